import { UnreadableError } from '../../room/state/read.ts';
import type { Database } from '../storage/schema.ts';
import { cafeOf } from './cafes.ts';
import { findClub } from './members.ts';

/** Reads a club's cafe, and looks at its head-to-head records, in which each lead is someone else's deficit. */
export async function checkClub({ db }: Database, id: string): Promise<void> {
  const club = await findClub(db, id);
  if (club) cafeOf(club);
  const totals = await db
    .selectFrom('club_meetings')
    .select(({ fn }) => [fn.sum('ahead').as('ahead'), fn.sum('behind').as('behind')])
    .where('club_id', '=', id)
    .executeTakeFirstOrThrow();
  if (totals.ahead !== totals.behind) throw new UnreadableError('Its head-to-head records do not add up');
}
