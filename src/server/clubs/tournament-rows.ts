import { type Tournament, tournamentSchema } from '../../club/tournament.ts';
import { UnreadableError } from '../../room/state/read.ts';
import type { Db } from '../profiles/keys.ts';
import { checksum, parse } from '../storage/rows.ts';

export interface StoredTournament {
  readonly id: string;
  readonly club: string;
  readonly version: number;
  readonly tournament: Tournament;
}

export function tournamentColumns(id: string, tournament: Tournament) {
  const saved = JSON.stringify(tournament);
  return {
    title: tournament.setup.title,
    is_over: Number(tournament.isOver),
    saved,
    sum: checksum(id, saved),
  };
}

/** Throws an `UnreadableError` if it is damaged. */
export async function loadTournament(db: Db, id: string): Promise<StoredTournament | null> {
  const row = await db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  const { data } = tournamentSchema.safeParse(parse('The tournament', id, row.saved, row.sum));
  if (!data) throw new UnreadableError('The tournament is not in its format');
  return { id, club: row.club_id, version: row.version, tournament: data };
}

/** Compare and swap. Null if it has changed since it was loaded. */
export async function saveTournament(
  db: Db,
  from: StoredTournament,
  tournament: Tournament,
): Promise<StoredTournament | null> {
  const version = from.version + 1;
  const { numUpdatedRows } = await db
    .updateTable('tournaments')
    .set({ ...tournamentColumns(from.id, tournament), version })
    .where('id', '=', from.id)
    .where('version', '=', from.version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? { ...from, version, tournament } : null;
}
