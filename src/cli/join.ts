import { Command } from 'commander';
import { InputError } from '../core/result.ts';
import { readRoomLink } from '../protocol/codes.ts';
import { wholeNumber } from './options.ts';
import { plainText, printJson, printLines } from './terminal.ts';

interface Flags {
  readonly name: string;
  readonly timeout: number;
  readonly matches?: number;
  readonly json?: boolean;
}

export const join = new Command('join')
  .summary('seat a program in a room')
  .description(
    'Seat a program in a room. It rejoins by itself after any outage, and ends with the match, or stays for rematches.',
  )
  .usage('<room-url> [options] -- <command...>')
  .argument('<room-url>', "the room's link")
  .argument('<command...>', 'a program that reads a line and writes a move')
  .option('--name <name>', 'what the table sees', 'Program')
  .option(
    '--timeout <ms>',
    "for the program's move, after which it resigns",
    wholeNumber(1, 3_600_000),
    60_000,
  )
  .option('--matches <n>', 'stay for rematches, until it has played this many', wholeNumber(1, 1_000_000))
  .option('--json', 'print the result as one JSON object')
  .addHelpText(
    'after',
    '\nExample:\n  parlour join http://localhost:2567/r/ABCDEF -- parlour bot sherlock13 --level master',
  )
  .action(async (url: string, command: string[], flags: Flags) => {
    const link = readRoomLink(url);
    if (!link) throw new InputError(`${url} is not a room's link, such as http://localhost:2567/r/ABCDEF.`);
    const { playInRoom } = await import('./seated-program.ts');
    const { Program } = await import('./program.ts');
    const { killGroupsAtExit } = await import('./process-groups.ts');
    const onStderr = (text: string) => process.stderr.write(text.split('\n').map(plainText).join('\n'));
    const program = new Program(command, {
      timeoutMs: flags.timeout,
      onStderr,
      onGroup: killGroupsAtExit(),
    });
    const say = (line: string) => flags.json || printLines([line]);
    const visit = { link, name: flags.name, matches: flags.matches ?? 1, program, say };
    const matches = await playInRoom(visit).finally(() => program.close());
    if (flags.json) printJson({ ...matches.at(-1), ...(flags.matches && { matches }) });
    // A socket to a server that has gone may take half a minute to give up.
    process.stdout.write('', () => process.exit());
  });
