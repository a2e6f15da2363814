import { createInterface } from 'node:readline';
import { Argument, Command, Option } from 'commander';
import { InputError } from '../core/result.ts';
import { DEFAULT_THINK_MS, LEVELS, type Level } from '../games/sherlock13/bots/levels.ts';
import { wholeNumber } from './options.ts';
import { CONTRADICTION } from './solve.ts';
import { printJson } from './terminal.ts';

export const thinkOption = () =>
  new Option('--think <ms>', "master's work for a move, as roughly this many milliseconds at most")
    .argParser(wholeNumber(0, 600_000))
    .default(DEFAULT_THINK_MS);

export const bot = new Command('bot')
  .summary('play Sherlock 13 as a program')
  .description('Read one line of notes at a time on standard input, and answer each with one line: a move.')
  .addArgument(new Argument('<game>').choices(['sherlock13']))
  .addOption(new Option('--level <level>', 'how well it plays').choices(LEVELS).default('sharp'))
  .addOption(thinkOption())
  .option('--seed <text>', 'the same seed and notes always give the same move (default: a fresh one)')
  .action(
    async (
      _game: string,
      { level, think, seed = crypto.randomUUID() }: { level: Level; think: number; seed?: string },
    ) => {
      const { seededRandom } = await import('../core/random.ts');
      const { parseFile } = await import('../files/json.ts');
      const { chooseMove } = await import('../games/sherlock13/bots/index.ts');
      const { findConflict } = await import('../games/sherlock13/deduction/index.ts');
      const { readNotes, requireTurn } = await import('../games/sherlock13/notes.ts');
      let lineNumber = 0;
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        lineNumber++;
        if (line.trim() === '') continue;
        try {
          const notes = requireTurn(readNotes(parseFile(Buffer.from(line))));
          const conflict = findConflict(notes);
          if (conflict.length > 0) {
            console.error(
              `parlour: line ${lineNumber}: no deal fits; turns ${conflict.join(', ')} cannot all be true.`,
            );
            process.exit(CONTRADICTION);
          }
          const random = seededRandom(seed, JSON.stringify(notes));
          printJson({ seat: notes.seat, ...chooseMove(notes, { level, thinkMs: think }, random) });
        } catch (error) {
          throw error instanceof InputError ? new InputError(`line ${lineNumber}: ${error.message}`) : error;
        }
      }
    },
  );
