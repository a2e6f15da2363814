import { matchMaker } from '@colyseus/core';
import { secureRandom } from '../../core/random.ts';
import { randomCode } from '../../protocol/codes.ts';
import type { Admission } from '../../protocol/http.ts';
import type { Hello } from '../../protocol/messages.ts';
import type { KeyChange } from '../../room/connections/admission.ts';
import { PASS_LIFE_MS } from '../../room/connections/passes.ts';
import { createLobby, type RoomRequest } from '../../room/state/lobby.ts';
import type { SavedRoom } from '../../room/state/saved.ts';
import type { Capacity } from '../capacity.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import type { DueRoom, FoundRoom, Succession } from '../storage/store.ts';
import type { OpenRooms, Services } from './open-rooms.ts';
import type { SocketRoom } from './socket-room.ts';

/** An owner that takes longer than this to answer is taken for frozen. */
const OWNER_TIMEOUT_MS = 1500;
const ATTEMPTS = 4;
const WOKEN_AT_ONCE = 50;

type Question = 'isInUse' | 'isAttended' | 'isLearning';
type Method = Question | 'reserve' | 'changeKeys';

/** Makes rooms, and finds the one process that holds each, or becomes it. */
export class Directory {
  readonly #services: Services;
  readonly #openRooms: OpenRooms;
  readonly #capacity: Capacity;
  readonly #random = secureRandom(crypto);
  readonly #takeovers = new Map<string, Promise<void>>();
  #lastWoken: DueRoom | undefined;

  constructor(services: Services, openRooms: OpenRooms, capacity: Capacity) {
    this.#services = services;
    this.#openRooms = openRooms;
    this.#capacity = capacity;
  }

  /** Null if it was to take a place that another room has just taken. */
  async create(request: RoomRequest, succession?: Succession): Promise<string | null> {
    if (this.#capacity.isFull) throw new Refused('server-full');
    for (;;) {
      const table = createLobby({ ...request, code: randomCode(this.#random) });
      if (!table.ok) throw new Refused('bad-options', table.error.message);
      const outcome = await this.#services.store.createRoom(table.value, succession);
      if (outcome !== 'code-taken') return outcome === 'created' ? table.value.code : null;
    }
  }

  async find(code: string): Promise<FoundRoom> {
    const { store, log } = this.#services;
    const found = await store.findRoom(code).catch(refuseDamage(log, 'room', code));
    if (found === null) throw new Refused('room-not-found');
    if (found === 'expired') throw new Refused('room-expired');
    return found;
  }

  /** False if no process holds the room, and true if one does that cannot be asked. */
  async ask({ owner }: FoundRoom, question: Question): Promise<boolean> {
    if (await this.#services.peers?.holding(owner)) return true;
    return owner !== null && (await this.#askOwner<boolean>(owner, question)) === true;
  }

  /** Tells the rooms that know a profile's keys of a change to them. A room that cannot be told learns of a merge at the next visit. */
  async changeKeys(change: KeyChange): Promise<void> {
    const { store, log } = this.#services;
    // A pass that a signed-out browser asked for may still be waiting in a room that has closed.
    for (const code of await store.roomsKnowing(change.keys, PASS_LIFE_MS))
      await this.#reach(code, () => {}, 'changeKeys', change).catch((error: Error) =>
        log.warn({ reason: error.message }, 'a room was not told of a change to a profile'),
      );
  }

  /** Opens some rooms that have fallen due. Each call goes on from the last, so rooms that stay due hold up no others. */
  async wakeDue(): Promise<void> {
    const { store, log } = this.#services;
    const due = await store.dueRooms(Date.now(), WOKEN_AT_ONCE, this.#lastWoken);
    this.#lastWoken = due[WOKEN_AT_ONCE - 1];
    for (const { code } of due)
      await this.#wake(code).catch((error: Error) =>
        error instanceof Refused
          ? store.stopWaking(code)
          : log.warn({ reason: error.message }, 'a room that is due was not opened'),
      );
  }

  /** Opens a room unless a process holds it. The room does the rest. */
  async #wake(code: string): Promise<void> {
    const { peers, log } = this.#services;
    const { owner } = await this.find(code);
    if (await peers?.holding(owner)) return;
    if (owner === null || (await this.#askOwner(owner, 'isInUse')) === null)
      await this.#takeOver(code, owner).catch(refuseDamage(log, 'room', code));
  }

  admit(code: string, hello: Hello, address: string): Promise<Admission> {
    const beforeOpening = (table: SavedRoom) => {
      // A match in progress is always let back in.
      if (table.stage !== 'playing' && this.#capacity.isFull) throw new Refused('server-full');
    };
    return this.#reach<Admission>(code, beforeOpening, 'reserve', hello, address);
  }

  /** Calls a room wherever it is held, and opens it here if it is held nowhere. `beforeOpening` may refuse that. */
  async #reach<Answer>(
    code: string,
    beforeOpening: (table: SavedRoom) => void,
    method: Method,
    ...args: unknown[]
  ): Promise<Answer> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { owner, table } = await this.find(code);
      const answer = owner === null ? null : await this.#askOwner<Answer>(owner, method, ...args);
      if (answer) return answer;
      await this.#refuseIfPeerKeeps(owner);
      beforeOpening(table);
      await this.#takeOver(code, owner).catch(refuseDamage(this.#services.log, 'room', code));
    }
    throw new Refused('unavailable');
  }

  async #refuseIfPeerKeeps(owner: string | null): Promise<void> {
    const { peers, log } = this.#services;
    if ((await peers?.holding(owner)) !== 'newer') return;
    const refusal = new Refused('held-elsewhere');
    log.warn(refusal.message);
    throw refusal;
  }

  /** Null if that process does not answer. */
  async #askOwner<Answer>(owner: string, method: Method, ...args: unknown[]): Promise<Answer | null> {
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
