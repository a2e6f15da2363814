import { type Generated, type Kysely, sql } from 'kysely';
import { InputError } from '../../core/result.ts';

/** A checksum of the row's key and JSON. Rows from before version 2 have none. */
type Sum = number | null;

/** Times are milliseconds since 1970. A row whose JSON is null has expired, and stays so that its link can say so. */
export interface Tables {
  schema_version: { version: number };
  /** `log_length` is the fewest moves that it can have. It is noted when the room is saved or closed, not at each move. */
  rooms: {
    code: string;
    saved: string | null;
    touched_at: number;
    sum: Sum;
    log_length: number | null;
    /** When a slow match must next be woken. Such a room does not expire. */
    due_at: Generated<number | null>;
    /** 1 while it is on the list of open rooms. */
    is_listed: Generated<number | null>;
  };
  /** The Colyseus room that alone may write to a room. */
  owners: { code: string; owner: string | null };
  moves: { code: string; position: number; entry: string; sum: Sum };
  matches: { id: string; code: string; saved: string | null; finished_at: number; sum: Sum };
  cafe_tables: { id: string; code: string };
  servers: { url: string; seen_at: number };
  /** Who has a seat in which room. A key is the hash of a browser's secret. */
  members: { key: string; code: string };
  profiles: { id: string; version: number; parts: string; seen_at: number };
  /** A profile has the key of each browser that shares it. */
  profile_keys: { key: string; profile_id: string };
  ratings: {
    profile_id: string;
    game: string;
    mu: number;
    sigma: number;
    matches: number;
    last_match: string;
    last_mu: number;
  };
  /** Where to tell a browser that it is its player's turn, and in which words. */
  subscriptions: { key: string; endpoint: string; p256dh: string; auth: string; text: string };
  /** What the service makes once, and keeps. */
  secrets: { name: string; value: string };
  /** One row, which is written to see whether the database can be. */
  health: { checked_at: number };
}

export type Dialect = 'sqlite' | 'postgres';

export interface Database {
  readonly db: Kysely<Tables>;
  readonly dialect: Dialect;
}

/** The statements that bring each version to the next. Append only. */
const MIGRATIONS: readonly ((dialect: Dialect) => string[])[] = [
  (dialect) => {
    const compact = dialect === 'sqlite' ? ' without rowid' : '';
    return [
      'create table rooms (code text primary key, saved text, touched_at bigint not null)',
      `create table owners (code text primary key, owner text)${compact}`,
      `create table moves (code text, position integer, entry text not null, primary key (code, position))${compact}`,
      'create table matches (id text primary key, code text not null, saved text, finished_at bigint not null)',
      'create index matches_by_room on matches (code, finished_at)',
      'create table cafe_tables (id text primary key, code text not null)',
      'create table servers (url text primary key, seen_at bigint not null)',
    ];
  },
  () => [
    ...['rooms', 'moves', 'matches'].map((table) => `alter table ${table} add column sum integer`),
    'alter table rooms add column log_length integer',
    // The sweep finds its work through these, and never reads a row that stays.
    'create index live_rooms on rooms (touched_at) where saved is not null',
    'create index expired_rooms on rooms (touched_at) where saved is null',
    'create index live_matches on matches (finished_at) where saved is not null',
    'create index expired_matches on matches (finished_at) where saved is null',
    'create index cafe_tables_by_room on cafe_tables (code)',
    'create table health (checked_at bigint not null)',
    'insert into health values (0)',
  ],
  () => [
    'alter table rooms add column due_at bigint',
    'alter table rooms add column is_listed integer',
    'create index due_rooms on rooms (due_at) where due_at is not null',
    'create index listed_rooms on rooms (touched_at) where is_listed is not null',
    'create table members (key text, code text, primary key (key, code))',
    'create index members_by_room on members (code)',
    'create table profiles (id text primary key, version integer not null, seen_at bigint not null, parts text not null)',
    'create index profiles_by_age on profiles (seen_at)',
    'create table profile_keys (key text primary key, profile_id text not null)',
    'create index keys_by_profile on profile_keys (profile_id)',
    `create table ratings (profile_id text, game text, mu double precision not null, sigma double precision not null,
      matches integer not null, last_match text not null, last_mu double precision not null, primary key (profile_id, game))`,
    'create table subscriptions (key text primary key, endpoint text not null, p256dh text not null, auth text not null, text text not null)',
    'create table secrets (name text primary key, value text not null)',
  ],
];

export const migrationsBetween = (from: number, to: number, dialect: Dialect): string[] => [
  'create table if not exists schema_version (version integer not null)',
  ...MIGRATIONS.slice(from, to).flatMap((migration) => migration(dialect)),
  'delete from schema_version',
  `insert into schema_version values (${to})`,
];

const MIGRATION_LOCK = 13007;

/** 0 for an empty database. Throws for one from a later version. It writes nothing. */
export async function readVersion({ db, dialect }: Database): Promise<number> {
  const query =
    dialect === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'schema_version'`
      : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'schema_version'`;
  if ((await query.execute(db)).rows.length === 0) return 0;
  // With a cast, libsql does not read the column's declared type, which aborts the process if it is damaged.
  const { version } = await db
    .selectFrom('schema_version')
    .select(sql<number>`cast(version as integer)`.as('version'))
    .executeTakeFirstOrThrow();
  if (version <= MIGRATIONS.length) return version;
  throw new InputError(
    `The database has version ${version}, from a later Parlour; this one reads up to ${MIGRATIONS.length}. It was left untouched. Upgrade to open it.`,
  );
}

export async function migrate({ db, dialect }: Database): Promise<void> {
  if ((await readVersion({ db, dialect })) === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    // The processes of a cluster may all start at once.
    if (dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    const version = await readVersion({ db: transaction, dialect });
    if (version === MIGRATIONS.length) return;
    for (const statement of migrationsBetween(version, MIGRATIONS.length, dialect))
      await sql.raw(statement).execute(transaction);
  });
}
