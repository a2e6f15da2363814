// What members read of their club. A page takes a few rows through each index, however large the club has grown.

import { sql } from 'kysely';
import { GAME_IDS, type GameId } from '../../games/index.ts';
import {
  CLUB_LIMITS,
  type ClubDaily,
  type ClubMatch,
  type ClubPage,
  type MemberList,
  type Rivalry,
  type SeasonRow,
  SHOWN_LEADERS,
} from '../../protocol/club.ts';
import type { Db } from '../profiles/keys.ts';
import type { Database } from '../storage/schema.ts';
import type { Visit } from './clubs.ts';
import { membersOf, PRESENT } from './members.ts';
import { currentSeason } from './results.ts';

/** How many of each a page has. */
const SHOWN = { rivalries: 6, matches: 6, dailies: 20, rooms: 8, tournaments: 10, seasons: 200 };

const PERSON = ['club_members.id', 'club_members.name', 'club_members.face'] as const;

export class ClubPages {
  readonly #db: Db;
  readonly #now: () => number;

  constructor({ db }: Database, now = Date.now) {
    this.#db = db;
    this.#now = now;
  }

  #table(club: string, season: string, game: GameId) {
    return this.#db
      .selectFrom('club_standings')
      .where('club_standings.club_id', '=', club)
      .where('season', '=', season)
      .where('game', '=', game);
  }

  #rows(club: string, season: string, game: GameId) {
    return this.#table(club, season, game)
      .innerJoin('club_members', (join) =>
        join.on('club_members.club_id', '=', club).onRef('club_members.id', '=', 'member_id'),
      )
      .select([...PERSON, 'played', 'wins', 'points']);
  }

  /** By points, and then wins. Equals share a place. */
  async standings(
    club: string,
    season: string,
    game: GameId,
    most: number = CLUB_LIMITS.members,
  ): Promise<SeasonRow[]> {
    const rows = await this.#rows(club, season, game)
      .orderBy('points', 'desc')
      .orderBy('wins', 'desc')
      .limit(most)
      .execute();
    let place = 0;
    return rows.map((row, index) => {
      const above = rows[index - 1];
      if (above?.points !== row.points || above.wins !== row.wins) place = index + 1;
      return { ...row, place };
    });
  }

  async #leadersAnd(member: string, club: string, season: string, game: GameId): Promise<SeasonRow[]> {
    const leaders = await this.standings(club, season, game, SHOWN_LEADERS);
    if (leaders.length < SHOWN_LEADERS || leaders.some(({ id }) => id === member)) return leaders;
    const ahead = sql<number>`(select count(*) + 1 from club_standings as other where other.club_id = ${club} and other.season = ${season}
      and other.game = ${game} and (other.points, other.wins) > (club_standings.points, club_standings.wins))`;
    return [
      ...leaders,
      ...(await this.#rows(club, season, game)
        .select(ahead.as('place'))
        .where('member_id', '=', member)
        .execute()),
    ];
  }

  /** The members whom one has met most, over all seasons and both games. */
  rivalries(club: string, member: string, most: number = CLUB_LIMITS.members): Promise<Rivalry[]> {
    return this.#db
      .selectFrom('club_meetings')
      .innerJoin('club_members', (join) =>
        join.on('club_members.club_id', '=', club).onRef('club_members.id', '=', 'other_id'),
      )
      .select([...PERSON, 'played', 'ahead', 'behind'])
      .where('club_meetings.club_id', '=', club)
      .where('member_id', '=', member)
      .orderBy('played', 'desc')
      .limit(most)
      .execute();
  }

  async matches(club: string, most: number): Promise<ClubMatch[]> {
    const rows = await this.#db
      .selectFrom('club_matches')
      .select('json')
      .where('club_id', '=', club)
      .orderBy('finished_at', 'desc')
      .limit(most)
      .execute();
    return rows.map(({ json }) => JSON.parse(json));
  }

  /** Marks could tell how hard a daily is, so a member sees a game's only once they have their own. */
  async #dailies({ club, member }: Visit, date: string): Promise<ClubDaily[]> {
    const ofDay = this.#db
      .selectFrom('club_dailies')
      .innerJoin('club_members', (join) =>
        join.on('club_members.club_id', '=', club.id).onRef('club_members.id', '=', 'member_id'),
      )
      .select([...PERSON, 'game', 'marks'])
      .where('club_dailies.club_id', '=', club.id)
      .where('role', 'in', PRESENT)
      .where('date', '=', date);
    const own = await ofDay.where('game', 'in', GAME_IDS).where('member_id', '=', member.id).execute();
    const dailies: ClubDaily[] = [...own];
    for (const game of GAME_IDS) {
      const others = await ofDay
        .where('game', '=', game)
        .where('member_id', '!=', member.id)
        .limit(SHOWN.dailies / GAME_IDS.length)
        .execute();
      const hasPlayed = own.some((daily) => daily.game === game);
      dailies.push(...others.map((daily) => ({ ...daily, marks: hasPlayed ? daily.marks : null })));
    }
    return dailies;
  }

  /** The running one first. */
  async seasons({ club }: Visit): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('club_seasons')
      .select('season')
      .where('club_id', '=', club.id)
      .orderBy('season', 'desc')
      .limit(SHOWN.seasons)
      .execute();
    return [...new Set([currentSeason(club, this.#now()), ...rows.map(({ season }) => season)])];
  }

  async members(club: string): Promise<MemberList> {
    const rows = await membersOf(this.#db, club)
      .select(['id', 'name', 'face', 'role'])
      .where('role', 'in', PRESENT)
      .orderBy('name')
      .execute();
    return rows.map(({ role, ...member }) => ({ ...member, isStaff: role === 'staff' }));
  }

  /** The latest rooms that were opened from its page. */
  async roomCodes(club: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('club_rooms')
      .select('code')
      .where('club_id', '=', club)
      .where('table_id', '=', '')
      .orderBy('opened_at', 'desc')
      .limit(SHOWN.rooms)
      .execute();
    return rows.map(({ code }) => code);
  }

  async tournaments(club: string, most: number = SHOWN.tournaments): Promise<ClubPage['tournaments']> {
    const rows = await this.#db
      .selectFrom('tournaments')
      .select(['id', 'title', 'is_over', 'created_at'])
      .where('club_id', '=', club)
      .orderBy('is_over')
      .orderBy('created_at', 'desc')
      .limit(most)
      .execute();
    return rows.map(({ id, title, is_over, created_at }) => ({
      id,
      title,
      at: created_at,
      isOver: is_over === 1,
    }));
  }

  /** `today` is the member's own date, as their dailies are. */
  async page(visit: Visit, today: string): Promise<Omit<ClubPage, 'rooms'>> {
    const { club, member } = visit;
    const isStaff = member.role === 'staff';
    const season = currentSeason(club, this.#now());
    const standings = [];
    for (const game of GAME_IDS)
      standings.push([game, await this.#leadersAnd(member.id, club.id, season, game)]);
    const { members } = await membersOf(this.#db, club.id)
      .select(({ fn }) => fn.countAll<number>().as('members'))
      .where('role', 'in', PRESENT)
      .executeTakeFirstOrThrow();
    return {
      id: club.id,
      name: club.name,
      own: { id: member.id, name: member.name, face: member.face, isStaff },
      invitation: club.invitation,
      staffSecret: isStaff ? club.staff_secret : null,
      members,
      seasonLength: club.season_length,
      isCafe: club.cafe !== null,
      seasons: await this.seasons(visit),
      standings: Object.fromEntries(standings),
      rivalries: await this.rivalries(club.id, member.id, SHOWN.rivalries),
      matches: await this.matches(club.id, SHOWN.matches),
      dailies: await this.#dailies(visit, today),
      tournaments: await this.tournaments(club.id),
    };
  }

  /** All that a club has of its members and their play. It holds no secret and no key. */
  async exported(visit: Visit) {
    const { id, name, time_zone } = visit.club;
    const seasons = [];
    for (const season of await this.seasons(visit))
      for (const game of GAME_IDS)
        seasons.push({ season, game, standings: await this.standings(id, season, game) });
    const headToHead = await this.#db
      .selectFrom('club_meetings')
      .select(['member_id as member', 'other_id as other', 'played', 'ahead', 'behind'])
      .where('club_id', '=', id)
      .whereRef('member_id', '<', 'other_id')
      .execute();
    return {
      name,
      timeZone: time_zone,
      members: await this.members(id),
      seasons,
      headToHead,
      matches: await this.matches(id, CLUB_LIMITS.matches),
    };
  }
}
