import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, sql } from 'kysely';
import { InputError } from '../../core/result.ts';
import { type Database, migrate, readVersion, type Tables } from './schema.ts';
import { adapt } from './sqlite.ts';

/** A frozen process must not hold a room's row for longer than this. */
const STALLED_TRANSACTION_MS = 2000;
const POSTGRES_TIMEOUT_MS = 10_000;

const SQLITE_PRAGMAS = [
  // A move rewrites a whole page. This takes effect only in a new file; others work as they are.
  'page_size = 1024',
  'journal_mode = wal',
  'synchronous = full',
  // In pages. Every live room has one of its own that is being written.
  'cache_size = 3000',
  // In pages. A checkpoint stops every room. Larger ones cost less in all, but each would be a stall that players feel.
  'wal_autocheckpoint = 1000',
];

export const sqlitePath = (folder: string): string => join(folder, 'parlour.db');

async function connectSqlite(folder: string): Promise<Database> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
  const { default: Libsql } = await import('libsql');
  // Waiting for a lock would stop every room. They say so, and try again.
  const file = new Libsql(sqlitePath(folder), { timeout: 0 });
  const dialect = new SqliteDialect({ database: adapt(file) });
  return { db: new Kysely<Tables>({ dialect }), dialect: 'sqlite' };
}

async function connectPostgres(connectionString: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new InputError('--database-url must start with postgres://');
  const { default: pg } = await import('pg');
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: POSTGRES_TIMEOUT_MS,
    query_timeout: POSTGRES_TIMEOUT_MS,
    idle_in_transaction_session_timeout: STALLED_TRANSACTION_MS,
  });
  // A lost connection fails the query that meets it, and the pool then makes another.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return { db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), dialect: 'postgres' };
}

/** Opens a database and brings it up to date. Throws an `InputError` that says why it cannot. */
export async function openDatabase({
  data,
  databaseUrl,
}: {
  data: string;
  databaseUrl?: string;
}): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await (databaseUrl ? connectPostgres(databaseUrl) : connectSqlite(data));
    await readVersion(database);
    if (database.dialect === 'sqlite') {
      for (const pragma of SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(database.db);
    }
    await migrate(database);
    return database;
  } catch (error) {
    await database?.db.destroy();
    if (error instanceof InputError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    // The address may hold a password.
    throw new InputError(
      `Cannot open ${databaseUrl ? 'the PostgreSQL database' : sqlitePath(data)}: ${message || code}`,
    );
  }
}
