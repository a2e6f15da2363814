import { sql } from 'kysely';
import { DAY_MS, dateAt } from '../../core/dates.ts';
import type { Db } from '../profiles/keys.ts';
import { CLUB_KEYS, type ClubTables } from '../storage/club-schema.ts';

const DAILIES_MS = 7 * DAY_MS;
const ROWS_AT_ONCE = 200;

type Table = keyof ClubTables;

/** Gives whether it erased any. */
async function eraseSome(
  db: Db,
  table: Table,
  column: string,
  test: '=' | '<',
  value: string | number,
): Promise<boolean> {
  const key = sql.raw(CLUB_KEYS[table].join());
  const some = sql`select ${key} from ${sql.table(table)} where ${sql.ref(column)} ${sql.raw(test)} ${value} limit ${ROWS_AT_ONCE}`;
  const { numAffectedRows } = await sql`delete from ${sql.table(table)} where (${key}) in (${some})`.execute(
    db,
  );
  return Boolean(numAffectedRows);
}

/** Erases a little of a club, starting with the ways into it. Gives false once nothing is left. */
export async function eraseSomeOfClub(db: Db, id: string): Promise<boolean> {
  const first: Table[] = ['club_members', 'club_tables', 'tournaments'];
  const rest = (Object.keys(CLUB_KEYS) as Table[]).filter(
    (table) => table !== 'clubs' && !first.includes(table),
  );
  for (const table of [...first, ...rest]) if (await eraseSome(db, table, 'club_id', '=', id)) return true;
  return eraseSome(db, 'clubs', 'id', '=', id);
}

/** The sweep's steps. Each erases a little, and gives whether it found anything. */
export function clubSweeps(
  now: number,
  { clubMs, recordMs }: { readonly clubMs: number; readonly recordMs: number },
) {
  const dateBefore = (ms: number) => dateAt(Math.max(0, now - ms));
  const timeBefore = (ms: number) => Math.max(0, Math.floor(now - ms));
  return [
    async (db: Db) => {
      const club = await db
        .selectFrom('clubs')
        .select('id')
        .where('seen_at', '<', timeBefore(clubMs))
        .limit(1)
        .executeTakeFirst();
      return club !== undefined && eraseSomeOfClub(db, club.id);
    },
    (db: Db) => eraseSome(db, 'club_matches', 'finished_at', '<', timeBefore(recordMs)),
    (db: Db) => eraseSome(db, 'tournaments', 'created_at', '<', timeBefore(recordMs)),
    (db: Db) => eraseSome(db, 'club_figures', 'date', '<', dateBefore(recordMs)),
    (db: Db) => eraseSome(db, 'club_dailies', 'date', '<', dateBefore(DAILIES_MS)),
  ];
}
