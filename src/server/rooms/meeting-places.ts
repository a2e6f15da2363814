import type { GameId } from '../../games/index.ts';
import { isSlow } from '../../room/policy.ts';
import type { SavedRoom } from '../../room/state/saved.ts';
import { seatedPeople } from '../../room/state/seats.ts';
import type { RoomActivity } from '../clubs/cafes.ts';
import { Refused } from '../refusals.ts';
import type { Pointer } from '../storage/current-rooms.ts';
import type { FoundRoom, Store, Succession } from '../storage/store.ts';
import type { Directory } from './directory.ts';

const MOST_LISTED = 50;
const MOST_FOLLOWED = 4;
/** A guest who has sat down may put their phone away for this long while their friends find theirs. */
const GATHERING_MS = 15 * 60_000;

const cafeTable = (id: string): Pointer => ({ table: 'cafe_tables', id });
const queue = (game: GameId): Pointer => ({ table: 'queues', id: game });

/** Makes a room for a place, and gives its code. Null if another was quicker. */
type Open = (succession: Succession) => Promise<string | null>;

/** `follows` is the room of the party that has the table until someone sits down in the new one. */
type OpenAtTable = (succession: Succession, follows: string | undefined) => Promise<string | null>;

interface TableRoom {
  readonly code: string;
  /** People sat down in it a short while ago, and none of their phones is awake. */
  readonly isAsleep: boolean;
}

const isGathering = (room: SavedRoom): boolean =>
  room.stage === 'lobby' && seatedPeople(room).length > 0 && Date.now() - room.waitingSince < GATHERING_MS;

/** Leads people to a room without its code: at a cafe table, in the queue for quick play, or from the list of open rooms. */
export class MeetingPlaces {
  readonly #store: Store;
  readonly #directory: Directory;

  constructor(store: Store, directory: Directory) {
    this.#store = store;
    this.#directory = directory;
  }

  /**
   * The room of the people at a cafe table now. `open` makes a new one once they have gone, or if the asker says
   * that the room `notOurs` is another party's. The old room is never touched, so its match can go on.
   */
  async atTable(id: string, notOurs: string | undefined, open: OpenAtTable): Promise<TableRoom> {
    const pointer = cafeTable(id);
    const from = await this.#store.currentRoom(pointer);
    const rooms = await this.#roomsBehind(from);
    const party = await this.#firstInUse(rooms);
    if (party && party.table.code !== notOurs) return { code: party.table.code, isAsleep: false };
    const latest = rooms[0]?.table;
    if (latest && latest.code !== notOurs) {
      // With no host, nobody has sat down yet, as when friends scan a card together.
      if (latest.host === null) return { code: latest.code, isAsleep: false };
      if (isGathering(latest)) return { code: latest.code, isAsleep: true };
    }
    const code = await this.#orWhoeverWasQuicker(pointer, open({ pointer, from }, party?.table.code));
    return { code, isAsleep: false };
  }

  /** Null between parties. */
  async partyAt(id: string): Promise<string | null> {
    return (await this.#roomInUseAt(id))?.table.code ?? null;
  }

  /** What the party at a cafe table is doing on its phones. Null between parties. */
  async activityAt(id: string): Promise<RoomActivity | null> {
    const room = await this.#roomInUseAt(id);
    if (!room) return null;
    const { code, game, stage } = room.table;
    if (stage !== 'lobby') return { code, game, activity: 'playing' };
    return {
      code,
      game,
      activity: (await this.#directory.ask(room, 'isLearning')) ? 'learning' : 'choosing',
    };
  }

  /** Those of these rooms that have someone in them, or that are slow and need nobody. */
  async stillOpen(codes: readonly string[]): Promise<SavedRoom[]> {
    const tables = await Promise.all(
      codes.map(async (code) => {
        const room = await this.#findIfOpenable(code);
        return room && (isSlow(room.table) || (await this.#directory.ask(room, 'isAttended')))
          ? [room.table]
          : [];
      }),
    );
    return tables.flat();
  }

  /** The lobby in which people are gathering for quick play. Those who arrive together all get the one that is made for the first. */
  async quickLobby(game: GameId, open: Open): Promise<string> {
    const pointer = queue(game);
    const from = await this.#store.currentRoom(pointer);
    const room = await this.#findIfOpenable(from);
    return room?.table.stage === 'lobby'
      ? room.table.code
      : this.#orWhoeverWasQuicker(pointer, open({ pointer, from }));
  }

  async peopleWaiting(game: GameId): Promise<number> {
    const room = await this.#findIfOpenable(await this.#store.currentRoom(queue(game)));
    return room?.table.stage === 'lobby' && (await this.#directory.ask(room, 'isAttended'))
      ? seatedPeople(room.table).length
      : 0;
  }

  async listed(): Promise<SavedRoom[]> {
    return this.stillOpen(await this.#store.listedRooms(MOST_LISTED));
  }

  async #orWhoeverWasQuicker(pointer: Pointer, opening: Promise<string | null>): Promise<string> {
    const code = (await opening) ?? (await this.#store.currentRoom(pointer));
    if (code === null) throw new Refused('unavailable');
    return code;
  }

  /** A table's latest room, and then each that it followed. A new room has the table only while someone sits in it. */
  async #roomsBehind(code: string | null, most = MOST_FOLLOWED): Promise<FoundRoom[]> {
    const room = most > 0 ? await this.#findIfOpenable(code) : null;
    return room ? [room, ...(await this.#roomsBehind(room.table.follows, most - 1))] : [];
  }

  async #roomInUseAt(id: string): Promise<FoundRoom | undefined> {
    return this.#firstInUse(await this.#roomsBehind(await this.#store.currentRoom(cafeTable(id))));
  }

  async #firstInUse(rooms: readonly FoundRoom[]): Promise<FoundRoom | undefined> {
    for (const room of rooms) if (await this.#directory.ask(room, 'isInUse')) return room;
    return undefined;
  }

  async #findIfOpenable(code: string | null): Promise<FoundRoom | null> {
    if (code === null) return null;
    return this.#directory
      .find(code)
      .catch((error) => (error instanceof Refused ? null : Promise.reject(error)));
  }
}
