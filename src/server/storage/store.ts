import { readFinishedMatch, readSavedRoom, readStoredRoom } from '../../room/state/read.ts';
import type { FinishedMatch, SavedRoom, StoredRoom } from '../../room/state/saved.ts';
import type { Database } from './schema.ts';
import { Writer } from './writer.ts';

export const DAY_MS = 86_400_000;
/** How long an expired link still says that it has expired. */
const REMEMBERED_MS = 365 * DAY_MS;

export interface Retention {
  /** Since a room was last in use. */
  readonly roomMs: number;
  /** Since a match ended. */
  readonly recordMs: number;
}

export interface FoundRoom {
  readonly table: SavedRoom;
  readonly owner: string | null;
}

type Found<Value> = Value | 'expired' | null;

/** Everything that a server keeps, on either database. */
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
        .values({ code, saved: JSON.stringify(table), touched_at: this.#now() })
        .onConflict((clash) => clash.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await db.insertInto('owners').values({ code, owner: null }).execute();
      return true;
    });
  }

  async findRoom(code: string): Promise<Found<FoundRoom>> {
    const row = await this.#db
      .selectFrom('rooms')
      .leftJoin('owners', 'owners.code', 'rooms.code')
      .select(['saved', 'touched_at', 'owner'])
      .where('rooms.code', '=', code)
      .executeTakeFirst();
    if (!row) return null;
    const idleMs = this.#now() - row.touched_at;
    if (row.saved === null || idleMs > this.#retention.roomMs) return 'expired';
    return { table: readSavedRoom(JSON.parse(row.saved)), owner: row.owner };
  }

  /** Compare and swap. Gives whether `from` still held the room. */
  async passRoom(code: string, from: string | null, to: string | null): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('owners')
      .set({ owner: to })
      .where('code', '=', code)
      .where('owner', from === null ? 'is' : '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** Only its owner may trust this: anyone else's copy may already be behind. */
  async loadRoom(code: string): Promise<StoredRoom> {
    const { saved } = await this.#db
      .selectFrom('rooms')
      .select('saved')
      .where('code', '=', code)
      .executeTakeFirstOrThrow();
    if (saved === null) throw new Error('The room expired while it was being opened');
    const moves = await this.#db
      .selectFrom('moves')
      .select('entry')
      .where('code', '=', code)
      .orderBy('position')
      .execute();
    return readStoredRoom({ table: JSON.parse(saved), log: moves.map(({ entry }) => JSON.parse(entry)) });
  }

  async ownersOf(codes: readonly string[]): Promise<Map<string, string | null>> {
    const rows = await this.#db.selectFrom('owners').selectAll().where('code', 'in', codes).execute();
    return new Map(rows.map(({ code, owner }) => [code, owner]));
  }

  /** Notes that these rooms are in use. */
  async touchRooms(codes: readonly string[]): Promise<void> {
    await this.#db.updateTable('rooms').set({ touched_at: this.#now() }).where('code', 'in', codes).execute();
  }

  /** A match by its id, or a room's last. */
  async findMatch(by: 'id' | 'code', value: string): Promise<Found<FinishedMatch>> {
    const row = await this.#db
      .selectFrom('matches')
      .select(['saved', 'finished_at'])
      .where(by, '=', value)
      .orderBy('finished_at', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!row) return null;
    return row.saved === null || this.#now() - row.finished_at > this.#retention.recordMs
      ? 'expired'
      : readFinishedMatch(JSON.parse(row.saved));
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

  /** Erases what has expired. */
  sweep(): Promise<void> {
    const rooms = this.#now() - this.#retention.roomMs;
    const records = this.#now() - this.#retention.recordMs;
    return this.#db.transaction().execute(async (db) => {
      const expired = db
        .selectFrom('rooms')
        .select('code')
        .where('touched_at', '<', rooms)
        .where('saved', 'is not', null);
      for (const table of ['owners', 'moves', 'cafe_tables'] as const)
        await db.deleteFrom(table).where('code', 'in', expired).execute();
      await db.updateTable('rooms').set({ saved: null }).where('code', 'in', expired).execute();
      await db
        .updateTable('matches')
        .set({ saved: null })
        .where('finished_at', '<', records)
        .where('saved', 'is not', null)
        .execute();
      await db
        .deleteFrom('rooms')
        .where('touched_at', '<', rooms - REMEMBERED_MS)
        .execute();
      await db
        .deleteFrom('matches')
        .where('finished_at', '<', records - REMEMBERED_MS)
        .execute();
    });
  }
}
