import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/result.ts';
import { plainText } from './terminal.ts';

const BAD_INPUT = 2;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serve],
  ['replay', async () => (await import('./replay.ts')).replay],
  ['solve', async () => (await import('./sherlock13/solve.ts')).solve],
  ['analyse', async () => (await import('./sherlock13/analyse.ts')).analyse],
  ['review', async () => (await import('./sherlock13/review.ts')).review],
  ['bot', async () => (await import('./bot.ts')).bot],
  ['arena', async () => (await import('./arena/command.ts')).arena],
  ['join', async () => (await import('./join.ts')).join],
  ['backup', async () => (await import('./backup.ts')).backup],
  ['check', async () => (await import('./check.ts')).check],
  ['copy-database', async () => (await import('./copy-database.ts')).copyDatabase],
]);

/** Runs the command that `args` name. Gives the status with which to exit at once, or null to let the command end by itself. */
export async function runCommand(args: readonly string[]): Promise<number | null> {
  const { version, description } = createRequire(import.meta.url)('../../package.json');
  const program = new Command('parlour').description(description).version(version).exitOverride();
  // To start quickly, only the command that is named is loaded. Help and suggestions need them all.
  const named = COMMANDS.get(args[0] ?? '');
  for (const load of named ? [named] : COMMANDS.values())
    program.addCommand((await load()).copyInheritedSettings(program));
  try {
    await program.parseAsync(args, { from: 'user' });
    return null;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    if (!(error instanceof InputError)) throw error;
    console.error(`parlour: ${plainText(error.message)}`);
    return BAD_INPUT;
  }
}
