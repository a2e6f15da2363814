import { Command } from 'commander';
import type { Findings } from '../server/storage/check.ts';
import { databaseOption, databaseUrlOf, dataOption } from './options.ts';
import { printJson, printLines } from './terminal.ts';

const FOUND_DAMAGE = 1;

function describe({ rooms, matches, damaged }: Findings): string[] {
  const names = {
    room: 'Room',
    match: 'Match',
    profile: 'Profile',
    club: 'Club',
    tournament: 'Tournament',
    file: 'The file',
  };
  return [
    ...damaged.map(({ kind, id, reason }) => `${names[kind]}${id ? ` ${id}` : ''}: ${reason}`),
    `Checked rooms: ${rooms}, records: ${matches}. ${damaged.length === 0 ? 'Nothing is damaged.' : `Damaged: ${damaged.length}. Nothing was changed.`}`,
  ];
}

export const check = new Command('check')
  .summary('list damaged rooms, matches, profiles and clubs')
  .description(
    'Read and referee every stored room and record. It changes nothing, is safe while the server runs, and exits with 1 if any is damaged.',
  )
  .addOption(dataOption())
  .addOption(databaseOption())
  .option('--json', 'print the result as one JSON object')
  .action(async (flags: { data: string; databaseUrl?: string; json?: boolean }) => {
    const { cannotOpen, nameOf, openDatabase } = await import('../server/storage/open.ts');
    const { checkAll } = await import('../server/storage/check.ts');
    const place = { data: flags.data, databaseUrl: databaseUrlOf(flags) };
    const database = await openDatabase(place, 'read');
    const findings = await checkAll(database).catch((error) => Promise.reject(cannotOpen(place, error)));
    await database.db.destroy();
    if (flags.json) printJson(findings);
    else printLines([`In ${nameOf(place)}:`, ...describe(findings)]);
    if (findings.damaged.length > 0) process.exitCode = FOUND_DAMAGE;
  });
