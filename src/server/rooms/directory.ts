import { matchMaker } from '@colyseus/core';
import { secureRandom } from '../../core/random.ts';
import type { GameId } from '../../games/index.ts';
import { randomCode } from '../../protocol/codes.ts';
import type { Admission } from '../../protocol/http.ts';
import type { Hello } from '../../protocol/messages.ts';
import { createLobby, type RoomRequest } from '../../room/state/lobby.ts';
import type { SavedRoom } from '../../room/state/saved.ts';
import { keysOf } from '../../room/state/seats.ts';
import type { Capacity } from '../capacity.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import type { FoundRoom } from '../storage/store.ts';
import type { OpenRooms, Services } from './open-rooms.ts';
import type { SocketRoom } from './socket-room.ts';

/** An owner that takes longer than this to answer is taken for frozen. */
const OWNER_TIMEOUT_MS = 1500;
const ATTEMPTS = 4;
/** A process touches its rooms every minute. */
const HELD_WITHIN_MS = 120_000;
const MOST_LISTED = 20;
const WOKEN_AT_ONCE = 50;

/** No cafe table's id has a colon. */
const queueId = (game: GameId): string => `quick:${game}`;

/** Makes rooms, and finds the one process that holds each, or becomes it. */
export class Directory {
  readonly #services: Services;
  readonly #openRooms: OpenRooms;
  readonly #capacity: Capacity;
  readonly #random = secureRandom(crypto);
  readonly #takeovers = new Map<string, Promise<void>>();

  constructor(services: Services, openRooms: OpenRooms, capacity: Capacity) {
    this.#services = services;
    this.#openRooms = openRooms;
    this.#capacity = capacity;
  }

  async create(request: RoomRequest): Promise<string> {
    if (this.#capacity.isFull) throw new Refused('server-full');
    for (;;) {
      const table = createLobby({ ...request, code: randomCode(this.#random) });
      if (!table.ok) throw new Refused('bad-options', table.error.message);
      if (await this.#services.store.createRoom(table.value)) return table.value.code;
    }
  }

  async find(code: string): Promise<FoundRoom> {
    const { store, log } = this.#services;
    const found = await store.findRoom(code).catch(refuseDamage(log, 'room', code));
    if (found === null) throw new Refused('room-not-found');
    if (found === 'expired') throw new Refused('room-expired');
    return found;
  }

  /**
   * The room of the people at a cafe table now. `open` makes a new one once they have gone, or if the asker says
   * that the room `notOurs` is another party's. The old room is never touched, so its match can go on.
   */
  async atTable(id: string, notOurs: string | undefined, open: () => Promise<string>): Promise<string> {
    const { store } = this.#services;
    const code = await store.roomAtTable(id);
    const isTheirs = code !== null && code !== notOurs && (await this.#findIfInUse(code)) !== null;
    return isTheirs ? code : store.moveTable(id, code, await open());
  }

  /** Null between parties. */
  async partyAt(id: string): Promise<string | null> {
    const code = await this.#services.store.roomAtTable(id);
    return (await this.#findIfInUse(code)) && code;
  }

  async #findIfInUse(code: string | null): Promise<SavedRoom | null> {
    const room = code === null ? null : await this.#findIfOpenable(code);
    if (room === null) return null;
    // With no host, nobody has sat down yet, as when friends scan a card together.
    if (room.table.hostKey === null) return room.table;
    const isInUse = room.owner !== null && (await this.#askOwner<boolean>(room.owner, 'isInUse'));
    return isInUse ? room.table : null;
  }

  /** The lobby in which people are gathering for a game of quick play. It is kept as if it were a cafe table. */
  async gathering(game: GameId, open: () => Promise<string>): Promise<string> {
    const { store } = this.#services;
    const code = await store.roomAtTable(queueId(game));
    const room = code === null ? null : await this.#findIfOpenable(code);
    return room?.table.stage === 'lobby'
      ? room.table.code
      : store.moveTable(queueId(game), code, await open());
  }

  async peopleWaiting(game: GameId): Promise<number> {
    const table = await this.#findIfInUse(await this.#services.store.roomAtTable(queueId(game)));
    return table?.stage === 'lobby' ? keysOf(table).length : 0;
  }

  /** The open rooms that have someone in them. */
  async listed(): Promise<SavedRoom[]> {
    const codes = await this.#services.store.listedRooms(HELD_WITHIN_MS, MOST_LISTED);
    const tables = await Promise.all(codes.map((code) => this.#findIfInUse(code)));
    return tables.flatMap((table) => (table && table.hostKey !== null ? table : []));
  }

  /** Opens each slow match whose turn has run out, unless a process holds it. The room does the rest. */
  async wakeDue(): Promise<void> {
    const { store, log } = this.#services;
    for (const code of await store.dueRooms(WOKEN_AT_ONCE)) {
      try {
        const { owner } = await this.find(code);
        if (owner === null || (await this.#askOwner(owner, 'isInUse')) === null)
          await this.#takeOver(code, owner).catch(refuseDamage(log, 'room', code));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        await store.stopWaking(code);
      }
    }
  }

  #findIfOpenable(code: string): Promise<FoundRoom | null> {
    return this.find(code).catch((error) => (error instanceof Refused ? null : Promise.reject(error)));
  }

  async admit(code: string, hello: Hello): Promise<Admission> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { owner, table } = await this.find(code);
      const admission = owner === null ? null : await this.#askOwner<Admission>(owner, 'reserve', hello);
      if (admission) return admission;
      // A match in progress is always let back in.
      if (table.stage !== 'playing' && this.#capacity.isFull) throw new Refused('server-full');
      await this.#takeOver(code, owner).catch(refuseDamage(this.#services.log, 'room', code));
    }
    throw new Refused('unavailable');
  }

  /** Null if that process does not answer. */
  async #askOwner<Answer>(
    owner: string,
    method: 'reserve' | 'isInUse',
    ...args: unknown[]
  ): Promise<Answer | null> {
    if (!matchMaker.getLocalRoomById(owner) && !(await this.#services.cluster.isListening(owner)))
      return null;
    return matchMaker.remoteRoomCall<SocketRoom>(owner, method, args, OWNER_TIMEOUT_MS).catch(() => null);
  }

  /** Players who rejoin at once share one attempt. */
  #takeOver(code: string, from: string | null): Promise<void> {
    const takeover =
      this.#takeovers.get(code) ??
      this.#openRooms.takeOver(code, from).finally(() => this.#takeovers.delete(code));
    this.#takeovers.set(code, takeover);
    return takeover;
  }
}
