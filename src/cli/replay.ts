import { Command } from 'commander';
import { printJson, printLines } from './terminal.ts';

export const replay = new Command('replay')
  .summary('referee a record of either game')
  .description('Referee a record and print its match. A move that the rules refuse ends it with status 2.')
  .argument('<file>', 'a record, or - for standard input')
  .option('--json', 'print the result as one JSON object')
  .action(async (file: string, { json }: { json?: boolean }) => {
    const { replayRecord } = await import('../core/record.ts');
    const { games, readRecord } = await import('../games/index.ts');
    const { readJsonFile } = await import('./files.ts');
    const record = readRecord(await readJsonFile(file));
    const game = games[record.game];
    if (json) printJson(game.report(replayRecord(game.rules, record)));
    else printLines(game.narrate(record));
  });
