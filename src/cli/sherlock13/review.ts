import { Command } from 'commander';
import { itemAt } from '../../core/lists.ts';
import { InputError } from '../../core/result.ts';
import { percent } from '../../core/statistics.ts';
import { printJson, printLines } from '../terminal.ts';

export const review = new Command('review')
  .summary('grade the moves of a Sherlock 13 record')
  .description(
    "Grade each move by what its player knew then, and give every seat's chance of winning after it.",
  )
  .argument('<file>', 'a record, or - for standard input')
  .option('--json', 'print the result as one JSON object')
  .action(async (file: string, { json }: { json?: boolean }) => {
    const reviewer = await import('../../games/sherlock13/review.ts');
    const { MOST_REVIEWED } = await import('../../games/sherlock13/engine/grades.ts');
    const { readRecord } = await import('../../games/sherlock13/record.ts');
    const { describeMove } = await import('../../games/sherlock13/report.ts');
    const { readJsonFile } = await import('../files.ts');
    const record = readRecord(await readJsonFile(file));
    if (record.moves.length > MOST_REVIEWED)
      throw new InputError(
        `This match has ${record.moves.length} moves, and a review takes at most ${MOST_REVIEWED}.`,
      );
    const { chances, moves, accuracy } = reviewer.review(record);
    const chancesAfter = (made: number) =>
      `${String(made).padStart(3)}.${itemAt(chances, made)
        .map((share) => percent(share).padStart(8))
        .join('')}`;
    const lines = moves.map(({ seat, move, grade, chance, best, better }, index) => {
      const advice = better ? ` (${percent(chance)}; better: ${describeMove(better)}, ${percent(best)})` : '';
      return `${chancesAfter(index + 1)}  Seat ${seat}, ${describeMove(move)}: ${grade}${advice}`;
    });
    const totals = accuracy.flatMap((share, seat) =>
      share === null ? [] : `Seat ${seat}'s accuracy: ${percent(share)}`,
    );
    if (json) printJson({ chances, moves, accuracy });
    else
      printLines([
        "Each seat's chance of winning after each move, and the move's grade:",
        `    ${accuracy.map((_, seat) => `Seat ${seat}`.padStart(8)).join('')}`,
        `${chancesAfter(0)}  The deal`,
        ...lines,
        '',
        ...totals,
      ]);
  });
