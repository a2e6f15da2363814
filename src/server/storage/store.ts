import type { Kysely } from 'kysely';
import { DAY_MS } from '../../core/dates.ts';
import type { FinishedMatch } from '../../protocol/match-result.ts';
import { membershipsOf } from '../../room/members/memberships.ts';
import { INTERESTS, type SavedRoom, type StoredRoom } from '../../room/state/saved.ts';
import { currentRoom, type Pointer, repoint } from './current-rooms.ts';
import { readMatchRow, readRoomRow, readRoomRows, roomColumns } from './rows.ts';
import { type Database, inTransaction, requireOwnVersion, type Tables } from './schema.ts';
import { type Retention, sweep } from './sweep.ts';
import { setMembers, Writer } from './writer.ts';

export interface FoundRoom {
  readonly table: SavedRoom;
  readonly owner: string | null;
}

export interface DueRoom {
  readonly code: string;
  readonly due_at: number;
}

type Found<Value> = Value | 'expired' | null;

/** A process touches its rooms every minute, so one that has gone untouched for this long is held by none. */
const HELD_WITHIN_MS = 120_000;
/** The longest turn of a slow match is a week. */
const BEYOND_ANY_TURN_MS = 8 * DAY_MS;
/** Nobody can keep up with more slow matches than this. */
const MOST_WAITING = 500;

/** A new room is to take the place of `from` at a cafe table or in a queue. */
export interface Succession {
  readonly pointer: Pointer;
  readonly from: string | null;
}

/** A room with its moves. Null if it has expired. */
export async function selectRoom(db: Kysely<Tables>, code: string): Promise<StoredRoom | null> {
  const room = await db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  if (!room || room.saved === null) return null;
  const moves = await db
    .selectFrom('moves')
    .selectAll()
    .where('code', '=', code)
    .orderBy('position')
    .execute();
  return readRoomRows(room, moves);
}

/** Everything that a server keeps, on either database. Reading what is damaged throws: see `isDamage`. */
export class Store {
  readonly writer: Writer;
  readonly #database: Database;
  readonly #db: Database['db'];
  readonly #retention: Retention;
  readonly #now: () => number;

  constructor(database: Database, retention: Retention, now = Date.now) {
    this.writer = new Writer(database, now);
    this.#database = database;
    this.#db = database.db;
    this.#retention = retention;
    this.#now = now;
  }

  /** It stores nothing if the code is taken, or if another room has been quicker to take the place that it was for. */
  createRoom(table: SavedRoom, succession?: Succession): Promise<'created' | 'code-taken' | 'overtaken'> {
    return inTransaction(this.#database, async ({ db }) => {
      const { code } = table;
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rooms')
        .values({ code, ...roomColumns(table, 0), touched_at: this.#now() })
        .onConflict((clash) => clash.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return 'code-taken';
      if (succession && !(await repoint(db, succession.pointer, succession.from, code))) {
        await db.deleteFrom('rooms').where('code', '=', code).execute();
        return 'overtaken';
      }
      await db.insertInto('room_owners').values({ code, owner: null }).execute();
      await setMembers(db, code, membershipsOf(table, null));
      return 'created';
    });
  }

  async findRoom(code: string): Promise<Found<FoundRoom>> {
    const row = await this.#db
      .selectFrom('rooms')
      .leftJoin('room_owners', 'room_owners.code', 'rooms.code')
      .selectAll('rooms')
      .select('owner')
      .where('rooms.code', '=', code)
      .executeTakeFirst();
    if (!row) return null;
    const idleMs = this.#now() - row.touched_at;
    if (row.saved === null || (idleMs > this.#retention.roomMs && row.due_at === null)) return 'expired';
    return { table: readRoomRow(row), owner: row.owner };
  }

  /** Compare and swap. Gives whether `from` still held the room. */
  async passRoom(code: string, from: string | null, to: string | null, db = this.#db): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable('room_owners')
      .set({ owner: to })
      .where('code', '=', code)
      .where('owner', from === null ? 'is' : '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Gives a room up, and notes how long its log is, so that the loss of its last moves would show. */
  releaseRoom(code: string, owner: string): Promise<void> {
    return inTransaction(this.#database, async ({ db }) => {
      if (!(await this.passRoom(code, owner, null, db))) return;
      const length = db
        .selectFrom('moves')
        .select(({ fn }) => fn.countAll<number>().as('length'))
        .where('code', '=', code);
      await db
        .updateTable('rooms')
        .set({ log_length: length })
        .where('code', '=', code)
        .where('log_length', '<', length)
        .execute();
    });
  }

  /** Only its owner may trust this: anyone else's copy may already be behind. */
  async loadRoom(code: string): Promise<StoredRoom> {
    const stored = await selectRoom(this.#db, code);
    if (!stored) throw new Error('The room expired while it was being opened');
    return stored;
  }

  async ownersOf(codes: readonly string[]): Promise<Map<string, string | null>> {
    const rows = await this.#db.selectFrom('room_owners').selectAll().where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, owner }) => [code, owner]));
  }

  /** Notes that these rooms are in use. */
  async touchRooms(codes: readonly string[]): Promise<void> {
    await this.#db.updateTable('rooms').set({ touched_at: this.#now() }).where('code', 'in', codes).execute();
  }

  /** The rooms that are due on this date, and that no process has shown that it holds since. A page of them, longest overdue first. */
  async dueRooms(date: number, most: number, after?: DueRoom): Promise<DueRoom[]> {
    const now = this.#now();
    const { due_at, code } = after ?? { due_at: -1, code: '' };
    return (
      this.#db
        .selectFrom('rooms')
        .innerJoin('room_owners', 'room_owners.code', 'rooms.code')
        .select(['rooms.code', 'due_at'])
        // A date beyond the longest turn was set by a wrong clock, and the room corrects it when it opens.
        .where((room) => room('due_at', '<=', date).or('due_at', '>', now + BEYOND_ANY_TURN_MS))
        .where((room) => room(room.refTuple('due_at', 'rooms.code'), '>', room.tuple(due_at, code)))
        .where((room) =>
          room.or([
            room('owner', 'is', null),
            room('touched_at', '<', room.ref('due_at')),
            room.not(room.between('touched_at', now - HELD_WITHIN_MS, now + HELD_WITHIN_MS)),
          ]),
        )
        .orderBy('due_at')
        .orderBy('rooms.code')
        .limit(most)
        .$narrowType<{ due_at: number }>()
        .execute()
    );
  }

  /** For a room that cannot be opened. It then expires like any other. */
  async stopWaking(code: string): Promise<void> {
    await this.#db.updateTable('rooms').set({ due_at: null }).where('code', '=', code).execute();
  }

  /** The open rooms that a process holds, and the slow ones, which need nobody in them. Latest first. */
  async listedRooms(most: number): Promise<string[]> {
    const now = this.#now();
    const rows = await this.#db
      .selectFrom('rooms')
      .innerJoin('room_owners', 'room_owners.code', 'rooms.code')
      .select('rooms.code')
      .where('is_listed', 'is not', null)
      .where((room) =>
        room.or([
          room('is_listed', '=', 2).and('touched_at', '>', now - this.#retention.roomMs),
          room('owner', 'is not', null).and('touched_at', '>', now - HELD_WITHIN_MS),
        ]),
      )
      .orderBy('touched_at', 'desc')
      .limit(most)
      .execute();
    return rows.map(({ code }) => code);
  }

  #membersAmong(keys: readonly string[]) {
    return this.#db
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.code', 'members.code')
      .where('key', 'in', keys)
      .where((room) =>
        room('due_at', 'is not', null).or('touched_at', '>=', this.#now() - this.#retention.roomMs),
      );
  }

  /** The rooms that any of these keys plays in: every slow match that waits for them, and `most` of the others. */
  async roomsOf(keys: readonly string[], most: number): Promise<{ key: string; code: string }[]> {
    const rooms = this.#membersAmong(keys)
      .select(['key', 'members.code'])
      .orderBy('interest')
      .orderBy('touched_at', 'desc');
    const waiting = INTERESTS.indexOf('their-slow-turn');
    return [
      ...(await rooms.where('interest', '=', waiting).limit(MOST_WAITING).execute()),
      ...(await rooms
        .where('interest', '>', waiting)
        .where('interest', '<', INTERESTS.indexOf('none'))
        .limit(most)
        .execute()),
    ];
  }

  /** The rooms that a change to these keys matters to: those that know several of them, or were in use within this time. */
  async roomsKnowing(keys: readonly string[], withinMs: number): Promise<string[]> {
    const rows = await this.#membersAmong(keys)
      .select('members.code')
      .groupBy('members.code')
      .having((room) =>
        room(room.fn.countAll(), '>', 1).or(room.fn.max('touched_at'), '>', this.#now() - withinMs),
      )
      .execute();
    return rows.map(({ code }) => code);
  }

  /** A match by its id, or a room's last. */
  async findMatch(by: 'id' | 'code', value: string): Promise<Found<FinishedMatch>> {
    const row = await this.#db
      .selectFrom('matches')
      .selectAll()
      .where(by, '=', value)
      .orderBy('finished_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!row) return null;
    return row.saved === null || this.#now() - row.finished_at > this.#retention.recordMs
      ? 'expired'
      : readMatchRow(row);
  }

  currentRoom(pointer: Pointer): Promise<string | null> {
    return currentRoom(this.#db, pointer);
  }

  /** Notes that a process is there, and lists those seen within `withinMs`. */
  async meetServers(url: string, withinMs: number): Promise<string[]> {
    const seen_at = this.#now();
    await this.#db
      .insertInto('servers')
      .values({ url, seen_at })
      .onConflict((clash) => clash.column('url').doUpdateSet({ seen_at }))
      .execute();
    const rows = await this.#db
      .selectFrom('servers')
      .select('url')
      .where('seen_at', '>', seen_at - withinMs)
      .orderBy('url')
      .execute();
    return rows.map((row) => row.url);
  }

  /** Throws if the database cannot be written. */
  async tryWriting(): Promise<void> {
    await inTransaction(this.#database, ({ db }) =>
      db.updateTable('health_checks').set({ checked_at: this.#now() }).execute(),
    );
  }

  /** Throws `Superseded` once a later Parlour has migrated the database. */
  checkVersion(): Promise<void> {
    return requireOwnVersion(this.#db);
  }

  sweep(date = this.#now()): Promise<void> {
    return sweep(this.#database, this.#retention, date);
  }
}
