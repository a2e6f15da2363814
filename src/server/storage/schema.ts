import { type Generated, type Kysely, sql } from 'kysely';
import { InputError } from '../../core/result.ts';
import { type ClubTables, CREATE_CLUB_TABLES } from './club-schema.ts';

/** A checksum of the row's key and JSON. Rows from before version 2 have none. */
type Sum = number | null;

/** Times are milliseconds since 1970. A row whose JSON is null has expired, and stays so that its link can say so. */
export interface Tables extends ClubTables {
  schema_version: { version: number };
  /** `log_length` is the fewest moves that it can have. It is noted when the room is saved or closed, not at each move. */
  rooms: {
    code: string;
    saved: string | null;
    touched_at: number;
    sum: Sum;
    log_length: number | null;
    /** When a match that goes on with nobody there must next be woken. Such a room does not expire. */
    due_at: Generated<number | null>;
    /** On the list of open rooms: 1 while someone is in it, and 2 even while nobody is. */
    is_listed: Generated<number | null>;
  };
  /** The Colyseus room that alone may write to a room. */
  room_owners: { code: string; owner: string | null };
  moves: { code: string; position: number; entry: string; sum: Sum };
  matches: { id: string; code: string; saved: string | null; finished_at: number; sum: Sum };
  cafe_tables: { id: string; code: string };
  /** The lobby in which people are gathering for quick play, by game. */
  queues: { id: string; code: string };
  servers: { url: string; seen_at: number };
  /** Who is in which room. A key is the hash of a secret, and `interest` is an index into `INTERESTS`. */
  members: { key: string; code: string; interest: number };
  profiles: {
    id: string;
    version: number;
    parts: string;
    seen_at: number;
    /** The number of its latest row, and the size of them all. */
    last_seq: Generated<number>;
    row_bytes: Generated<number>;
    /** 1 for an empty one that only holds a deleted profile's keys together, while rooms still know them. */
    is_deleted: Generated<number | null>;
  };
  /** Until version 4, a browser's own secret was also its profile's link. */
  profile_secrets: {
    key: string;
    profile_id: string;
    role: 'browser' | 'link' | 'browser-and-link' | 'revoked';
  };
  profile_rows: { profile_id: string; id: string; seq: number; json: string };
  profile_replays: { profile_id: string; id: string; finished_at: number; bytes: number; json: string };
  /** Results of matches in rooms, until a browser with that key syncs. */
  uncollected_results: { key: string; id: string; finished_at: number; json: string };
  ratings: { profile_id: string; game: string; mu: number; sigma: number; matches: number };
  /** Where to tell a browser that it is its player's turn, or that a match has ended, and in which words. */
  subscriptions: {
    key: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    text: string;
    end_text: string;
  };
  /** What the service makes once, and keeps. */
  secrets: { name: string; value: string };
  /** For `Peers`, in microseconds by PostgreSQL's clock. */
  processes: { started_at: number; seen_at: number };
  /** One row, for `Calendar`. `uptime` is how long the service has run in all, and adding an offset to it gives a date. */
  calendar: { uptime: number; trusted_offset: number | null; trial_offset: number; trial_since: number };
  /** One row, which is written to see whether the database can be. */
  health_checks: { checked_at: number };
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
  () => [
    // Earlier versions do not look at the version once they run. Without these three names, they cannot write.
    'alter table owners rename to room_owners',
    'alter table profile_keys rename to profile_secrets',
    'alter table health rename to health_checks',
    // Version 1 could rewrite a room beside a later one, and leave these stale. Only its JSON had no closing newline.
    "update rooms set sum = null, log_length = null where saved like '%}'",
    // Any of them may be slow. The directory drops those that are not.
    'update rooms set is_listed = 2 where is_listed is not null',

    'create table queues (id text primary key, code text not null)',
    "insert into queues select substr(id, 7), code from cafe_tables where id like 'quick:%'",
    "delete from cafe_tables where id like 'quick:%'",
    'alter table members add column interest integer not null default 1',
    'update members set interest = 0 where code in (select code from rooms where due_at is not null)',

    "alter table profile_secrets add column role text not null default 'browser-and-link'",
    'alter table profiles add column last_seq integer not null default 0',
    'alter table profiles add column row_bytes integer not null default 0',
    'alter table profiles add column is_deleted integer',
    'create index deleted_profiles on profiles (id) where is_deleted is not null',
    'alter table ratings drop column last_match',
    'alter table ratings drop column last_mu',
    'create table profile_rows (profile_id text, id text, seq integer not null, json text not null, primary key (profile_id, id))',
    'create index rows_in_order on profile_rows (profile_id, seq)',
    `create table profile_replays (profile_id text, id text, finished_at bigint not null, bytes integer not null,
      json text not null, primary key (profile_id, id))`,
    'create index replays_by_age on profile_replays (finished_at)',
    'create table uncollected_results (key text, id text, finished_at bigint not null, json text not null, primary key (key, id))',
    'create index uncollected_by_age on uncollected_results (finished_at)',

    'create table processes (started_at bigint primary key, seen_at bigint not null)',
    'create table calendar (uptime bigint not null, trusted_offset bigint, trial_offset bigint not null, trial_since bigint not null)',
    'insert into calendar values (0, null, 0, 0)',

    // Each browser puts its own language in place of this at its next visit.
    "alter table subscriptions add column end_text text not null default '게임이 끝났어요. The match has ended.'",
  ],
  () => CREATE_CLUB_TABLES,
];

export const VERSION = MIGRATIONS.length;

/** A later Parlour has migrated the database since this process opened it. */
export class Superseded extends Error {
  override readonly message =
    'A later Parlour has upgraded the database, so this process has stopped writing. Replace it.';
}

export async function requireOwnVersion(db: Kysely<Tables>): Promise<void> {
  const { version } = await db.selectFrom('schema_version').select('version').executeTakeFirstOrThrow();
  if (version !== VERSION) throw new Superseded();
}

/** PostgreSQL's codes for a deadlock, and for a key that another transaction has just taken. */
const LOST_RACE = ['40P01', '23505'];
const ATTEMPTS = 4;

/** A transaction that writes only to the version of the database that this process knows. It is run again if it loses a race. */
export async function inTransaction<Value>(
  { db, dialect }: Database,
  work: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(async (transaction) => {
        await requireOwnVersion(transaction);
        return work({ db: transaction, dialect });
      });
    } catch (error) {
      if (attempt === ATTEMPTS || !LOST_RACE.includes(Object(error).code)) throw error;
    }
  }
}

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
  if (version <= VERSION) return version;
  throw new InputError(
    `The database has version ${version}, from a later Parlour; this one reads up to ${VERSION}. It was left untouched. Upgrade to open it.`,
  );
}

export async function migrate({ db, dialect }: Database): Promise<void> {
  if ((await readVersion({ db, dialect })) === VERSION) return;
  await db.transaction().execute(async (transaction) => {
    // The processes of a cluster may all start at once.
    if (dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    const version = await readVersion({ db: transaction, dialect });
    if (version === VERSION) return;
    for (const statement of migrationsBetween(version, VERSION, dialect))
      await sql.raw(statement).execute(transaction);
  });
}
