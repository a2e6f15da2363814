import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, sql } from 'kysely';
import { InputError } from '../../core/result.ts';
import { checkColumns } from './columns.ts';
import { isDamage } from './damage.ts';
import { postgresDialect } from './postgres.ts';
import { type Database, migrate, readVersion, type Tables } from './schema.ts';
import { adapt, openFile } from './sqlite.ts';

const SQLITE_PRAGMAS = [
  // A move rewrites a whole page. This takes effect only in a new file; others work as they are.
  'page_size = 1024',
  'journal_mode = wal',
  'synchronous = full',
  // On macOS a plain fsync leaves the data in the drive's own cache. Other systems ignore this.
  'fullfsync = on',
  // In pages. Every live room has one of its own that is being written.
  'cache_size = 3000',
  // In pages. A checkpoint stops every room. Larger ones cost less in all, but each would be a stall that players feel.
  'wal_autocheckpoint = 1000',
];
/** How long a command waits for a lock. It has no rooms to hold up. */
export const READER_PATIENCE_MS = 5000;

/** PostgreSQL if it has an address, and otherwise SQLite in a folder. */
export interface Place {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const sqlitePath = (folder: string): string => join(folder, 'parlour.db');

export function existingSqlitePath(folder: string): string {
  const path = sqlitePath(folder);
  if (existsSync(path)) return path;
  throw new InputError(`There is no database at ${path}. Name its folder with --data.`);
}

/** For people. PostgreSQL's address may hold a password, so it is left out. */
export const nameOf = ({ data, databaseUrl }: Place): string =>
  databaseUrl ? 'the PostgreSQL database' : sqlitePath(data);

/** Any failure to open a database, as one message for its owner. */
export function cannotOpen(place: Place, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { message, code = '' } = error as NodeJS.ErrnoException;
  const what = nameOf(place);
  if (isDamage(error))
    return new InputError(
      `Cannot open ${what}: it is damaged (${message}). Restore a back-up into an empty folder: an old parlour.db-wal beside it would spoil it.`,
    );
  if (code.startsWith('SQLITE_BUSY'))
    return new InputError(`Cannot open ${what}: another program has locked it. Close that program first.`);
  return new InputError(`Cannot open ${what}: ${message || code}`);
}

/** Keeps other servers out of a data folder until the function that it gives is called. */
export async function claimFolder(folder: string): Promise<() => void> {
  makeFolder(folder);
  // An empty database, for its lock alone: the system frees that when the process ends, however it ends.
  const path = join(folder, 'parlour.lock');
  const lock = await openFile(path);
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === 'SQLITE_BUSY'
        ? `Another Parlour server is using the data folder ${folder}. Stop it, or choose another folder with --data.`
        : `Cannot lock ${path}: ${message}. It holds no data, and may be deleted.`,
    );
  }
  return () => lock.close();
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
}

async function connect({ data, databaseUrl }: Place, access: 'read' | 'write'): Promise<Database> {
  if (databaseUrl)
    return { db: new Kysely<Tables>({ dialect: await postgresDialect(databaseUrl) }), dialect: 'postgres' };
  if (access === 'write') makeFolder(data);
  const file = await (access === 'write'
    ? openFile(sqlitePath(data))
    : openFile(existingSqlitePath(data), READER_PATIENCE_MS));
  const dialect = new SqliteDialect({ database: adapt(file, access) });
  return { db: new Kysely<Tables>({ dialect }), dialect: 'sqlite' };
}

/**
 * Opens a database. To write, it is made if it is missing, and brought up to date; to read, it is left as it is.
 * Throws an `InputError` that says why it cannot.
 */
export async function openDatabase(place: Place, access: 'read' | 'write' = 'write'): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(place, access);
    const version = await readVersion(database);
    if (access === 'read' && version === 0) throw new InputError('That database holds nothing of Parlour’s.');
    if (version > 0 && database.dialect === 'sqlite') await checkColumns(database.db, version);
    if (access === 'read') return database;
    if (database.dialect === 'sqlite') {
      for (const pragma of SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(database.db);
    }
    await migrate(database);
    return database;
  } catch (error) {
    await database?.db.destroy();
    throw cannotOpen(place, error);
  }
}

/** Afterwards `parlour.db` alone holds everything. libsql would leave the latest commits in the write-ahead log. */
export async function closeDatabase({ db, dialect }: Database): Promise<void> {
  if (dialect === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
}
