import { Command } from 'commander';
import { databaseOption, dataOption } from './options.ts';
import { printLines } from './terminal.ts';

export const copyDatabase = new Command('copy-database')
  .summary('copy a SQLite installation into PostgreSQL')
  .description(
    'Copy every room, move, record and profile into an empty PostgreSQL database. Stop the server first. The SQLite file stays.',
  )
  .addOption(dataOption())
  .addOption(databaseOption().makeOptionMandatory())
  .action(async ({ data, databaseUrl }: { data: string; databaseUrl: string }) => {
    const { existingSqlitePath, openDatabase } = await import('../server/storage/open.ts');
    const { copyAll } = await import('../server/storage/copy.ts');
    existingSqlitePath(data);
    const [source, target] = [await openDatabase({ data }), await openDatabase({ data, databaseUrl })];
    const { rooms, moves, matches } = await copyAll(source, target);
    await Promise.all([source.db.destroy(), target.db.destroy()]);
    printLines([`Copied rooms: ${rooms}, moves: ${moves}, records: ${matches}.`]);
  });
