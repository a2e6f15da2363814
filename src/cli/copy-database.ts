import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../core/result.ts';
import { databaseOption, dataOption } from './serve.ts';
import { printLines } from './terminal.ts';

export const copyDatabase = new Command('copy-database')
  .summary('copy a SQLite installation into PostgreSQL')
  .description(
    'Copy every room, move and record into an empty PostgreSQL database. Stop the server first. The SQLite file stays.',
  )
  .addOption(dataOption())
  .addOption(databaseOption().makeOptionMandatory())
  .action(async ({ data, databaseUrl }: { data: string; databaseUrl: string }) => {
    const { openDatabase, sqlitePath } = await import('../server/storage/open.ts');
    const { copyAll } = await import('../server/storage/copy.ts');
    if (!existsSync(sqlitePath(data)))
      throw new InputError(`There is no database at ${sqlitePath(data)}. Name its folder with --data.`);
    const [source, target] = [await openDatabase({ data }), await openDatabase({ data, databaseUrl })];
    const { rooms, moves, matches } = await copyAll(source, target);
    await Promise.all([source.db.destroy(), target.db.destroy()]);
    printLines([`Copied rooms: ${rooms}, moves: ${moves}, records: ${matches}.`]);
  });
