import { sql } from 'kysely';
import { InputError } from '../../core/result.ts';
import { CLUB_KEYS } from './club-schema.ts';
import type { Database, Tables } from './schema.ts';

/** These describe a running server, and stay behind. */
type Passing = 'schema_version' | 'room_owners' | 'servers' | 'processes' | 'calendar' | 'health_checks';

/** Each table that holds users' data, and the columns that order it. */
const TABLES = {
  rooms: ['code'],
  moves: ['code', 'position'],
  matches: ['id'],
  cafe_tables: ['id'],
  queues: ['id'],
  members: ['key', 'code'],
  profiles: ['id'],
  profile_secrets: ['key'],
  profile_rows: ['profile_id', 'id'],
  profile_replays: ['profile_id', 'id'],
  uncollected_results: ['key', 'id'],
  ratings: ['profile_id', 'game'],
  subscriptions: ['key'],
  secrets: ['name'],
  ...CLUB_KEYS,
} as const satisfies Record<Exclude<keyof Tables, Passing>, readonly string[]>;
const ROWS_AT_ONCE = 500;

/** Copies everything into an empty database, or nothing. Gives the rows copied, by table. */
export function copyAll(source: Database, target: Database): Promise<Record<string, number>> {
  return source.db.transaction().execute((from) =>
    target.db.transaction().execute(async (to) => {
      if (await to.selectFrom('rooms').select('code').limit(1).executeTakeFirst())
        throw new InputError(
          'The PostgreSQL database already holds rooms. Nothing was copied; use an empty one.',
        );
      // A server that was started on it once has made keys of its own, which nobody uses yet.
      await to.deleteFrom('secrets').execute();
      const copied: Record<string, number> = {};
      for (const table of Object.keys(TABLES) as (keyof typeof TABLES)[]) {
        const order = sql.raw(TABLES[table].join());
        const first = from.selectFrom(table).selectAll().orderBy(order).limit(ROWS_AT_ONCE);
        let count = 0;
        for (let rows = await first.execute(); rows.length > 0; ) {
          await to.insertInto(table).values(rows).execute();
          count += rows.length;
          // An offset would read all earlier rows again for every page.
          const last = TABLES[table].map((column) => Object(rows.at(-1))[column]);
          rows = await first.where(sql<boolean>`(${order}) > (${sql.join(last)})`).execute();
        }
        copied[table] = count;
      }
      await to
        .insertInto('room_owners')
        .columns(['code'])
        .expression(to.selectFrom('rooms').select('code').where('saved', 'is not', null))
        .execute();
      return copied;
    }),
  );
}
