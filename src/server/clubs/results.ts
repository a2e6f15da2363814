// What a finished match adds to the clubs of its players.

import { sql } from 'kysely';
import { pointsFor } from '../../club/points.ts';
import { localTime, seasonOn } from '../../club/seasons.ts';
import type { ClubMatch } from '../../protocol/club.ts';
import { creditedWinner, type MatchResult } from '../../protocol/match-result.ts';
import type { Ending } from '../../room/state/saved.ts';
import { type Db, keysWith } from '../profiles/keys.ts';
import type { Tables } from '../storage/schema.ts';
import { type Club, findClub, lockClub, type Member, membersWith, PRESENT } from './members.ts';

export const currentSeason = (club: Club, now: number): string =>
  seasonOn(localTime(now, club.time_zone).date, club.season_length, club.kept_season);

/** For an insert that meets a row with its key: adds these columns to that row's. */
export const addedTo = (table: keyof Tables, columns: readonly string[]) =>
  Object.fromEntries(
    columns.map((column) => [
      column,
      sql`${sql.ref(`${table}.${column}`)} + ${sql.ref(`excluded.${column}`)}`,
    ]),
  );

const addStanding = (db: Db, row: Tables['club_standings']) =>
  db
    .insertInto('club_standings')
    .values(row)
    .onConflict((clash) =>
      clash
        .columns(['club_id', 'season', 'game', 'member_id'])
        .doUpdateSet(addedTo('club_standings', ['played', 'wins', 'points'])),
    )
    .execute();

const addMeeting = (db: Db, row: Tables['club_meetings']) =>
  db
    .insertInto('club_meetings')
    .values(row)
    .onConflict((clash) =>
      clash
        .columns(['club_id', 'member_id', 'other_id'])
        .doUpdateSet(addedTo('club_meetings', ['played', 'ahead', 'behind'])),
    )
    .execute();

/** The members who played, by seat. */
type Seats = Map<number, Pick<Member, 'id' | 'name'>>;

async function addMatch(db: Db, club: Club, seats: Seats, result: MatchResult, now: number): Promise<void> {
  const { id, game, players } = result;
  const [club_id, season] = [club.id, currentSeason(club, now)];
  const placeAt = (seat: number) => players[seat]?.place ?? 0;
  const peoplesPlaces = players.flatMap(({ kind, place }) => (kind === 'person' ? place : []));
  const listed = players
    .map(({ name, place }, seat) => ({ name: seats.get(seat)?.name ?? name, place }))
    .sort((one, other) => one.place - other.place);
  const json = JSON.stringify({ id, game, at: now, players: listed } satisfies ClubMatch);
  await db.insertInto('club_matches').values({ club_id, finished_at: now, id, json }).execute();
  await db
    .insertInto('club_seasons')
    .values({ club_id, season })
    .onConflict((clash) => clash.doNothing())
    .execute();
  for (const [seat, { id: member_id }] of seats) {
    const place = placeAt(seat);
    const wins = Number(seat === creditedWinner(result));
    await addStanding(db, {
      club_id,
      season,
      game,
      member_id,
      played: 1,
      wins,
      points: pointsFor(place, peoplesPlaces),
    });
    for (const [other, { id: other_id }] of seats)
      if (other !== seat)
        await addMeeting(db, {
          club_id,
          member_id,
          other_id,
          played: 1,
          ahead: Number(place < placeAt(other)),
          behind: Number(place > placeAt(other)),
        });
  }
}

/** Counts a match in each club that at least two of its players are in. Call it in the transaction that first stores the match. */
export async function countForClubs(db: Db, { match, keys }: Ending, now: number): Promise<void> {
  if (!match.counts || keys.filter(([first]) => first).length < 2) return;
  const byClub = new Map<string, Seats>();
  for (const [seat, [key]] of keys.entries()) {
    if (!key) continue;
    const members = await membersWith(db, await keysWith(db, key))
      .select(['club_id', 'id', 'name'])
      .where('role', 'in', PRESENT)
      .execute();
    for (const { club_id, ...member } of members) {
      const seats: Seats = byClub.get(club_id) ?? new Map();
      // Two devices of one person may have had a seat each.
      if (![...seats.values()].some(({ id }) => id === member.id))
        byClub.set(club_id, seats.set(seat, member));
    }
  }
  for (const [id, seats] of byClub) {
    const club = seats.size >= 2 && (await findClub(db, id));
    if (club) await addMatch(db, club, seats, match, now);
  }
}

/** Makes two members one, once their profiles have merged. Matches between the two leave the head-to-head records. */
export async function mergeMembers(db: Db, kept: Member, { club_id, id: spare }: Member): Promise<void> {
  const take = async <Table extends 'club_standings' | 'club_meetings' | 'club_dailies'>(table: Table) => {
    const owned = sql`from ${sql.table(table)} where club_id = ${club_id} and member_id = ${spare}`;
    const { rows } = await sql<Tables[Table]>`select * ${owned}`.execute(db);
    await sql`delete ${owned}`.execute(db);
    return rows;
  };
  await lockClub(db, club_id);
  const member_id = kept.id;
  await db.deleteFrom('club_meetings').where('club_id', '=', club_id).where('other_id', '=', spare).execute();
  for (const row of await take('club_standings')) await addStanding(db, { ...row, member_id });
  for (const row of await take('club_meetings')) {
    if (row.other_id === member_id) continue;
    await addMeeting(db, { ...row, member_id });
    await addMeeting(db, {
      ...row,
      member_id: row.other_id,
      other_id: member_id,
      ahead: row.behind,
      behind: row.ahead,
    });
  }
  for (const row of await take('club_dailies'))
    await db
      .insertInto('club_dailies')
      .values({ ...row, member_id })
      .onConflict((clash) => clash.doNothing())
      .execute();
  await db.deleteFrom('club_members').where('club_id', '=', club_id).where('id', '=', spare).execute();
}
