import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../core/result.ts';
import { databaseOption, databaseUrlOf, dataOption } from './options.ts';
import { printLines } from './terminal.ts';

export const backup = new Command('backup')
  .summary('copy the SQLite database into one file')
  .description('Copy every room and record into one new file. It is safe while the server runs.')
  .argument('<file>', 'the file to make')
  .addOption(dataOption())
  .addOption(databaseOption().hideHelp())
  .addHelpText(
    'after',
    '\nTo restore, stop the server and put the file in an empty data folder, as parlour.db.',
  )
  .action(async (file: string, flags: { data: string; databaseUrl?: string }) => {
    if (databaseUrlOf(flags))
      throw new InputError('This installation is set to use PostgreSQL. Back that up with pg_dump.');
    if (existsSync(file))
      throw new InputError(`${file} already exists, and was left as it is. Name a new file.`);
    const { backUp } = await import('../server/storage/backup.ts');
    await backUp(flags.data, file);
    printLines([`Backed up to ${file}.`]);
  });
