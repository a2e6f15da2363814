import type { Kysely } from 'kysely';
import type { FinishedMatch, SavedRoom, StoredRoom } from '../../room/state/saved.ts';
import { keysOf } from '../../room/state/seats.ts';
import { readMatchRow, readRoomRow, readRoomRows, roomColumns } from './rows.ts';
import type { Database, Tables } from './schema.ts';
import { type Retention, sweep } from './sweep.ts';
import { setMembers, Writer } from './writer.ts';

export interface FoundRoom {
  readonly table: SavedRoom;
  readonly owner: string | null;
}

type Found<Value> = Value | 'expired' | null;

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
  readonly #db: Database['db'];
  readonly #retention: Retention;
  readonly #now: () => number;

  constructor(database: Database, retention: Retention, now = Date.now) {
    this.writer = new Writer(database, now);
    this.#db = database.db;
    this.#retention = retention;
    this.#now = now;
  }

  /** False if the code is taken. */
  createRoom(table: SavedRoom): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { code } = table;
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rooms')
        .values({ code, ...roomColumns(table, 0), touched_at: this.#now() })
        .onConflict((clash) => clash.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await db.insertInto('owners').values({ code, owner: null }).execute();
      await setMembers(db, code, keysOf(table));
      return true;
    });
  }

  async findRoom(code: string): Promise<Found<FoundRoom>> {
    const row = await this.#db
      .selectFrom('rooms')
      .leftJoin('owners', 'owners.code', 'rooms.code')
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
      .updateTable('owners')
      .set({ owner: to })
      .where('code', '=', code)
      .where('owner', from === null ? 'is' : '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Gives a room up, and notes how long its log is, so that the loss of its last moves would show. */
  releaseRoom(code: string, owner: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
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
    const rows = await this.#db.selectFrom('owners').selectAll().where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, owner }) => [code, owner]));
  }

  /** Notes that these rooms are in use. */
  async touchRooms(codes: readonly string[]): Promise<void> {
    await this.#db.updateTable('rooms').set({ touched_at: this.#now() }).where('code', 'in', codes).execute();
  }

  /** The slow matches that are to be woken, longest overdue first. */
  async dueRooms(most: number): Promise<string[]> {
    const due = this.#db.selectFrom('rooms').select('code').where('due_at', '<=', this.#now());
    return (await due.orderBy('due_at').limit(most).execute()).map(({ code }) => code);
  }

  /** For a room that cannot be opened. It then expires like any other. */
  async stopWaking(code: string): Promise<void> {
    await this.#db.updateTable('rooms').set({ due_at: null }).where('code', '=', code).execute();
  }

  /** The open rooms that some process has held within this time, latest first. */
  async listedRooms(withinMs: number, most: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('rooms')
      .innerJoin('owners', 'owners.code', 'rooms.code')
      .select('rooms.code')
      .where('is_listed', 'is not', null)
      .where('touched_at', '>', this.#now() - withinMs)
      .where('owner', 'is not', null)
      .orderBy('touched_at', 'desc')
      .limit(most)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** The rooms in which any of these keys has a seat: slow matches first, and then the latest. */
  async roomsOf(keys: readonly string[], most: number): Promise<{ key: string; code: string }[]> {
    return this.#db
      .selectFrom('members')
      .innerJoin('rooms', 'rooms.code', 'members.code')
      .select(['key', 'members.code'])
      .where('key', 'in', keys)
      .where((room) =>
        room('due_at', 'is not', null).or('touched_at', '>=', this.#now() - this.#retention.roomMs),
      )
      .orderBy((room) => room('due_at', 'is', null))
      .orderBy('touched_at', 'desc')
      .limit(most)
      .execute();
  }

  /** Which of these keys have seats in a room. */
  async seatedAmong(keys: readonly string[], code: string): Promise<string[]> {
    const rows = await this.#db.selectFrom('members').select('key').where('code', '=', code).execute();
    return keys.filter((key) => rows.some((row) => row.key === key));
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

  async roomAtTable(id: string): Promise<string | null> {
    return (
      (await this.#db.selectFrom('cafe_tables').select('code').where('id', '=', id).executeTakeFirst())
        ?.code ?? null
    );
  }

  /** Compare and swap, so that friends who scan a table's card at once get one room. Gives the room that it now has. */
  async moveTable(id: string, from: string | null, code: string): Promise<string> {
    await this.#db
      .insertInto('cafe_tables')
      .values({ id, code })
      .onConflict((clash) =>
        clash
          .column('id')
          .doUpdateSet({ code })
          .where('cafe_tables.code', '=', from ?? ''),
      )
      .execute();
    return (await this.roomAtTable(id)) ?? code;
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
    await this.#db.updateTable('health').set({ checked_at: this.#now() }).execute();
  }

  sweep(): Promise<void> {
    return sweep(this.#db, this.#retention, this.#now());
  }
}
