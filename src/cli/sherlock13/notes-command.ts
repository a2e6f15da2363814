import { Command } from 'commander';
import type { Solution } from '../../games/sherlock13/deduction/index.ts';
import type { Notes } from '../../games/sherlock13/types.ts';
import { CONTRADICTION, printJson, printLines } from '../terminal.ts';

interface NotesCommand {
  readonly summary: string;
  readonly description: string;
  /** What to print for notes that some deal fits. */
  answer(notes: Notes, solution: Solution): Promise<{ readonly data: object; readonly lines: string[] }>;
  /** The JSON that goes beside `conflict`, when none fits. */
  withoutDeals(solution: Solution): object;
}

/** A command that reads one player's Sherlock 13 notes, and names the answers that clash if no deal fits them. */
export const notesCommand = (name: string, { summary, description, answer, withoutDeals }: NotesCommand) =>
  new Command(name)
    .summary(summary)
    .description(
      `${description} Notes that contradict each other end it with status 1 and the answers that clash.`,
    )
    .argument('<file>', 'notes, or - for standard input')
    .option('--json', 'print the result as one JSON object')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { findConflict, solve } = await import('../../games/sherlock13/deduction/index.ts');
      const { readNotes } = await import('../../games/sherlock13/notes.ts');
      const { conflictLines } = await import('./odds-table.ts');
      const { readJsonFile } = await import('../files.ts');
      const notes = readNotes(await readJsonFile(file));
      const solution = solve(notes);
      if (solution.deals > 0) {
        const { data, lines } = await answer(notes, solution);
        return json ? printJson(data) : printLines(lines);
      }
      const conflict = findConflict(notes);
      process.exitCode = CONTRADICTION;
      return json
        ? printJson({ ...withoutDeals(solution), conflict })
        : printLines(conflictLines(notes, conflict));
    });
