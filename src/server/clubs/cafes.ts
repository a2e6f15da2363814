import { firstDate, lastDate, localTime, periodAround } from '../../club/seasons.ts';
import { addDays } from '../../core/dates.ts';
import { GAME_IDS, type GameId } from '../../games/index.ts';
import {
  type Cafe,
  type CafeForGuests,
  type CafeSetup,
  cafeSchema,
  type LiveTable,
  type StaffCall,
  type TabletReport,
  type Week,
} from '../../protocol/club.ts';
import { UnreadableError } from '../../room/state/read.ts';
import type { Db } from '../profiles/keys.ts';
import { Refused } from '../refusals.ts';
import { checksum, parse } from '../storage/rows.ts';
import { type Database, inTransaction } from '../storage/schema.ts';
import { newId } from './clubs.ts';
import { count, countInRoom, HEARTBEAT_MS, liveReportOf, reportOf, type TableRow } from './figures.ts';
import { type Club, findClub, lockClub } from './members.ts';

/** How long a table is told that its call has been taken, and how long a call that nobody takes waits. */
const CALL_MS = { taken: 2 * 60_000, waiting: 60 * 60_000 };

/** What a party is doing in the room that a table's card opened. */
export interface RoomActivity extends Pick<LiveTable, 'activity' | 'game'> {
  readonly code: string;
}

/** Null for a club with no tables. Throws an `UnreadableError` if it is damaged. */
export function cafeOf({ id, cafe, sum }: Club): Cafe | null {
  if (cafe === null) return null;
  const { data } = cafeSchema.safeParse(parse('The cafe', id, cafe, sum));
  if (!data) throw new UnreadableError('The cafe is not in its format');
  return data;
}

/** A damaged cafe must not stop its guests from playing, or its staff from setting it up again. */
function readableCafeOf(club: Club): Cafe | null {
  try {
    return cafeOf(club);
  } catch {
    return null;
  }
}

function callAt({ called_at, taken_at }: TableRow, now: number): StaffCall {
  if (taken_at !== null) return now - taken_at < CALL_MS.taken ? 'taken' : 'none';
  return called_at !== null && now - called_at < CALL_MS.waiting ? 'waiting' : 'none';
}

const tablesOf = (db: Db, club: string) =>
  db.selectFrom('club_tables').selectAll().where('club_id', '=', club).orderBy('position').execute();

const tableOf = (db: Db, id: string) =>
  db.selectFrom('club_tables').selectAll().where('id', '=', id).executeTakeFirst();

const changeTable = (db: Db, id: string, change: Partial<TableRow>) =>
  db.updateTable('club_tables').set(change).where('id', '=', id).execute();

async function openingTimes(db: Db, codes: readonly string[]): Promise<Map<string, number>> {
  if (codes.length === 0) return new Map();
  const rooms = await db
    .selectFrom('club_rooms')
    .select(['code', 'opened_at'])
    .where('code', 'in', codes)
    .execute();
  return new Map(rooms.map(({ code, opened_at }) => [code, opened_at]));
}

/** Clubs' tables. The server makes every table's id, so knowing a card that is already printed gives no way to claim it. */
export class Cafes {
  readonly #database: Database;
  readonly #db: Db;
  readonly #now: () => number;

  constructor(database: Database, now = Date.now) {
    this.#database = database;
    this.#db = database.db;
    this.#now = now;
  }

  async setup(club: Club): Promise<CafeSetup> {
    const tables = (await tablesOf(this.#db, club.id)).map(({ id, name, secret }) => ({ id, name, secret }));
    return { name: club.name, cafe: readableCafeOf(club), tables };
  }

  /** `known` are the tables that the sender started from. A table with no id is new, and one that is left out goes. */
  save(
    club: Club,
    name: string,
    cafe: Cafe,
    tables: readonly { id?: string; name: string }[],
    known: readonly string[],
  ): Promise<void> {
    return inTransaction(this.#database, async ({ db }) => {
      await lockClub(db, club.id);
      const ids = (await tablesOf(db, club.id)).map(({ id }) => id);
      if (ids.join() !== known.join() || tables.some(({ id }) => id !== undefined && !ids.includes(id)))
        throw new Refused('cafe-changed');
      const json = tables.length > 0 ? JSON.stringify(cafe) : null;
      await db
        .updateTable('clubs')
        .set({ name, cafe: json, sum: json === null ? null : checksum(club.id, json) })
        .where('id', '=', club.id)
        .execute();
      for (const id of ids)
        if (!tables.some((table) => table.id === id))
          await db.deleteFrom('club_tables').where('id', '=', id).execute();
      for (const [position, table] of tables.entries()) {
        const columns = { position, name: table.name };
        if (table.id) await changeTable(db, table.id, columns);
        else
          await db
            .insertInto('club_tables')
            .values({ id: newId(), club_id: club.id, secret: newId(), ...columns })
            .execute();
      }
    });
  }

  /** Null for a card that is no club's. */
  async find(id: string): Promise<{ table: TableRow; club: Club; cafe: Cafe } | null> {
    const table = await tableOf(this.#db, id);
    const club = table && (await findClub(this.#db, table.club_id));
    const cafe = club && readableCafeOf(club);
    return table && club && cafe ? { table, club, cafe } : null;
  }

  async forGuests(id: string): Promise<CafeForGuests | null> {
    const found = await this.find(id);
    if (!found) return null;
    const {
      table,
      club,
      cafe: { language, shelves },
    } = found;
    return {
      name: club.name,
      table: table.name,
      language,
      shelves,
      call: callAt(table, this.#now()),
      resets: table.resets,
    };
  }

  /** A call that is already waiting keeps its place. */
  async call(id: string, isWanted: boolean): Promise<void> {
    const table = (await this.find(id))?.table;
    if (!table) throw new Refused('table-not-found');
    if (isWanted && callAt(table, this.#now()) === 'waiting') return;
    await changeTable(this.#db, id, { called_at: isWanted ? this.#now() : null, taken_at: null });
  }

  /** Keeps a tablet's report, and counts whatever it has that the last did not. */
  async report(id: string, secret: string, report: TabletReport): Promise<void> {
    const [now, json, seen] = [this.#now(), JSON.stringify(report), await tableOf(this.#db, id)];
    if (seen?.secret !== secret) throw new Refused('table-not-found');
    if (seen.report === json && now - (seen.reported_at ?? 0) < HEARTBEAT_MS) return;
    await inTransaction(this.#database, async ({ db }) => {
      // Writing first holds the row, so that a report which comes twice at once is counted once.
      await changeTable(db, id, { reported_at: now });
      const table = await tableOf(db, id);
      if (!table) return;
      const last = reportOf(table);
      const before = last?.party === report.party ? last : null;
      await changeTable(db, id, { report: json, ...(!before && { party_at: now }) });
      for (const what of ['guides', 'matches'] as const)
        for (const game of GAME_IDS) {
          const times = (report[what][game] ?? 0) - (before?.[what][game] ?? 0);
          if (times > 0) await count(db, table, `${report.party}`, { game, what, times }, now);
        }
    });
  }

  countGuide(code: string, game: GameId): Promise<void> {
    return inTransaction(this.#database, ({ db }) => countInRoom(db, code, game, 'guides', this.#now()));
  }

  /** A party that is on its phones is shown by its room, and any other by its tablet. */
  async live(club: Club, activityAt: (table: string) => Promise<RoomActivity | null>): Promise<LiveTable[]> {
    const now = this.#now();
    const tables = await tablesOf(this.#db, club.id);
    const rooms = await Promise.all(tables.map(({ id }) => activityAt(id)));
    const openedAt = await openingTimes(
      this.#db,
      rooms.flatMap((room) => room?.code ?? []),
    );
    return tables.map((table, index) => {
      const [room, report] = [rooms[index], liveReportOf(table, now)];
      const since = Math.min((room && openedAt.get(room.code)) ?? now, (report && table.party_at) ?? now);
      const { activity, game } = room ?? report ?? ({ activity: 'free', game: null } as const);
      const call = callAt(table, now);
      return {
        id: table.id,
        name: table.name,
        activity,
        game,
        forMs: now - since,
        call,
        callWaitedMs: call === 'waiting' ? now - (table.called_at ?? now) : 0,
      };
    });
  }

  /** A reset leaves the party's room as it is. The table's card just stops leading to it. */
  attend(club: Club, id: string, action: 'take-call' | 'reset'): Promise<void> {
    return inTransaction(this.#database, async ({ db }) => {
      const table = await tableOf(db, id);
      if (table?.club_id !== club.id) throw new Refused('table-not-found');
      if (action === 'take-call') {
        if (callAt(table, this.#now()) === 'waiting') await changeTable(db, id, { taken_at: this.#now() });
        return;
      }
      await changeTable(db, id, {
        resets: table.resets + 1,
        called_at: null,
        taken_at: null,
        reported_at: null,
      });
      await db.deleteFrom('cafe_tables').where('id', '=', id).execute();
    });
  }

  async week(club: Club, weeksAgo: number): Promise<Week> {
    const period = periodAround(addDays(localTime(this.#now(), club.time_zone).date, -7 * weeksAgo), 'week');
    const figures = await this.#db
      .selectFrom('club_figures')
      .select(['date', 'hour', 'game', 'parties', 'matches', 'guides'])
      .where('club_id', '=', club.id)
      .where((row) => row.between('date', firstDate(period), lastDate(period)))
      .orderBy('date')
      .orderBy('hour')
      .execute();
    return { period, figures };
  }
}
