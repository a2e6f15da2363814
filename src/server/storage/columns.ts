import { type Kysely, sql } from 'kysely';
import { UnreadableError } from '../../room/state/read.ts';
import { migrationsBetween, type Tables } from './schema.ts';
import { openFile } from './sqlite.ts';

const COLUMNS = `select tables.name || '.' || columns.name || ' ' || columns.type || ' ' || columns.pk as definition
  from sqlite_master as tables join pragma_table_info(tables.name) as columns where tables.type = 'table'`;

type Column = { definition: string };

/**
 * SQLite keeps its tables' definitions as text, with no checksum. After a changed letter there it still
 * opens the file, and fails only the queries that name that column. So they are compared with new ones.
 */
export async function checkColumns(db: Kysely<Tables>, version: number): Promise<void> {
  const model = await openFile(':memory:');
  for (const statement of migrationsBetween(0, version, 'sqlite')) model.exec(statement);
  const expected = model.prepare(COLUMNS).all() as Column[];
  model.close();
  const found = new Set((await sql.raw<Column>(COLUMNS).execute(db)).rows.map((row) => row.definition));
  const lost = expected.find(({ definition }) => !found.has(definition));
  if (lost) throw new UnreadableError(`the column ${lost.definition.split(' ')[0]} is missing or changed`);
}
