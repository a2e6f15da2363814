// A cafe's counts of parties, matches and guides, by the hour. Nothing in them says who.

import type { Selectable } from 'kysely';
import { localTime } from '../../club/seasons.ts';
import type { GameId } from '../../games/index.ts';
import { type TabletReport, tabletReportSchema } from '../../protocol/club.ts';
import type { Db } from '../profiles/keys.ts';
import type { Tables } from '../storage/schema.ts';
import { addedTo } from './results.ts';

export type TableRow = Selectable<Tables['club_tables']>;
export type Counted = 'matches' | 'guides';

/** A tablet reports every few seconds, and this often even if nothing has changed. */
export const HEARTBEAT_MS = 20_000;

/** A table's latest report. One that cannot be read is as good as none, since another soon follows. */
export function reportOf({ report }: TableRow): TabletReport | null {
  try {
    return tabletReportSchema.parse(JSON.parse(report ?? ''));
  } catch {
    return null;
  }
}

/** That report, if a party is at the tablet and the tablet has not fallen silent. */
export function liveReportOf(table: TableRow, now: number): TabletReport | null {
  const report = reportOf(table);
  return report && report.party > 0 && now - (table.reported_at ?? 0) < 4 * HEARTBEAT_MS ? report : null;
}

/** A party counts once, under the first game that it learns or plays. */
export async function count(
  db: Db,
  table: TableRow,
  party: string,
  event: { game: GameId; what: Counted; times: number },
  now: number,
): Promise<void> {
  const { club_id } = table;
  const club = await db
    .selectFrom('clubs')
    .select('time_zone')
    .where('id', '=', club_id)
    .executeTakeFirstOrThrow();
  const { numUpdatedRows: parties } = await db
    .updateTable('club_tables')
    .set({ counted_party: party })
    .where('id', '=', table.id)
    .where((row) => row('counted_party', 'is', null).or('counted_party', '!=', party))
    .executeTakeFirstOrThrow();
  const counts = { parties: Number(parties), matches: 0, guides: 0, [event.what]: event.times };
  await db
    .insertInto('club_figures')
    .values({ club_id, ...localTime(now, club.time_zone), game: event.game, ...counts })
    .onConflict((clash) =>
      clash
        .columns(['club_id', 'date', 'hour', 'game'])
        .doUpdateSet(addedTo('club_figures', Object.keys(counts))),
    )
    .execute();
}

/** It does nothing unless the card on a cafe's table opened the room. People who are also at its tablet are one party. */
export async function countInRoom(
  db: Db,
  code: string,
  game: GameId,
  what: Counted,
  now: number,
): Promise<void> {
  const table = await db
    .selectFrom('club_rooms')
    .innerJoin('club_tables', 'club_tables.id', 'table_id')
    .selectAll('club_tables')
    .where('code', '=', code)
    .executeTakeFirst();
  if (table)
    await count(db, table, `${liveReportOf(table, now)?.party ?? code}`, { game, what, times: 1 }, now);
}
