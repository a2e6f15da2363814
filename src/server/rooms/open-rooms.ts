import { CloseCode, matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { secureRandom } from '../../core/random.ts';
import type { RoomPorts } from '../../room/ports.ts';
import { Room } from '../../room/room.ts';
import { setTimer } from '../../room/timer.ts';
import type { Cafes } from '../clubs/cafes.ts';
import type { Cluster } from '../cluster.ts';
import type { Metrics } from '../metrics.ts';
import type { Peers } from '../peers.ts';
import type { Links } from '../profiles/links.ts';
import type { Profiles } from '../profiles/profiles.ts';
import type { Replays } from '../profiles/replays.ts';
import type { Rows } from '../profiles/rows.ts';
import type { Subscriptions } from '../profiles/subscriptions.ts';
import type { Notifier } from '../push/notifier.ts';
import { bytesOf, type Quotas } from '../quotas.ts';
import { isDamage } from '../storage/damage.ts';
import type { Store } from '../storage/store.ts';
import { NotTheOwner } from '../storage/writer.ts';
import { SocketRoom } from './socket-room.ts';
import { Thinkers, threadPool } from './thinkers.ts';

const ROOM_TYPE = 'table';

export interface Services {
  readonly store: Store;
  readonly profiles: Profiles;
  readonly links: Links;
  readonly rows: Rows;
  readonly replays: Replays;
  readonly subscriptions: Subscriptions;
  readonly notifier: Notifier;
  readonly cafes: Cafes;
  readonly cluster: Cluster;
  /** Only on PostgreSQL without Redis. */
  readonly peers: Peers | null;
  readonly quotas: Quotas;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** The rooms that this process holds. The database says who holds which, because Colyseus does not keep a room unique. */
export class OpenRooms {
  readonly #services: Services;
  readonly #held = new Map<string, SocketRoom>();
  /** Rooms that can be read, but whose changes meet a damaged page. Opening one again would only hang its players. */
  readonly #unwritable = new Map<string, Error>();
  readonly #random = secureRandom(crypto);
  readonly #threads = threadPool();
  readonly #thinkers = new Thinkers(this.#threads);

  constructor(services: Services) {
    this.#services = services;
    matchMaker.defineRoomType(ROOM_TYPE, SocketRoom);
  }

  get rooms(): number {
    return this.#held.size;
  }

  get players(): number {
    return [...this.#held.values()].reduce((total, { clients }) => total + clients.length, 0);
  }

  /** Takes a room from the owner that it was seen to have. It does nothing if another process was quicker. */
  async takeOver(code: string, from: string | null): Promise<void> {
    const { store, cluster, peers, log } = this.#services;
    if (this.#unwritable.has(code)) throw this.#unwritable.get(code);
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, { idPrefix: peers?.prefix ?? '' });
    const sockets = matchMaker.getLocalRoomById(listing.roomId) as SocketRoom;
    const addresses = new Set<string>();
    const open = async () => {
      if (!(await store.passRoom(code, from, sockets.roomId))) return false;
      // Only now can nobody else add to the log.
      const room = new Room(await store.loadRoom(code), this.#ports(code, sockets, addresses));
      await store.touchRooms([code]);
      const stale = this.#held.get(code);
      this.#held.set(code, sockets);
      if (stale) void this.#close(code, stale);
      sockets.attach({
        room,
        admit: async (hello, address) => {
          addresses.add(address);
          const { name, sessionId, roomId, processId } = await matchMaker.reserveSeatFor(listing, hello);
          return {
            reservation: { name, sessionId, roomId, processId },
            server: cluster.ownUrl,
            servers: cluster.servers,
          };
        },
        onIdle: () => void this.#close(code, sockets),
        onError: (err) => log.error({ err, room: sockets.roomId }, 'a message handler failed'),
      });
      log.debug({ room: sockets.roomId, from }, 'room opened');
      return true;
    };
    const opened = open();
    sockets.ready = opened.catch(() => false);
    if (!(await sockets.ready)) void this.#close(code, sockets);
    await opened;
  }

  /** Closes the rooms that others took while this process was frozen, cut off or being replaced. */
  async dropLost(): Promise<void> {
    const held = [...this.#held];
    if (held.length === 0) return;
    const owners = await this.#services.store.ownersOf(held.map(([code]) => code));
    for (const [code, sockets] of held)
      if (owners.get(code) !== sockets.roomId) void this.#close(code, sockets);
  }

  /** A room that is open does not expire. */
  async touchAll(): Promise<void> {
    if (this.#held.size > 0) await this.#services.store.touchRooms([...this.#held.keys()]);
  }

  /** Hands every room back. Their players then rejoin wherever they can. */
  async closeAll(): Promise<void> {
    await Promise.all([...this.#held].map(([code, sockets]) => this.#close(code, sockets)));
    await this.#threads.destroy();
  }

  async #close(code: string, sockets: SocketRoom): Promise<void> {
    const { store, log } = this.#services;
    if (this.#held.get(code) === sockets) this.#held.delete(code);
    await sockets.detach();
    // If this fails, the next process finds that nobody answers for the room, and takes it all the same.
    await store.releaseRoom(code, sockets.roomId).catch(() => {});
    void sockets.disconnect(CloseCode.SERVER_SHUTDOWN);
    log.debug({ room: sockets.roomId }, 'room closed');
  }

  #ports(code: string, sockets: SocketRoom, addresses: ReadonlySet<string>): RoomPorts {
    const { store, quotas, notifier, cafes, metrics, log } = this.#services;
    const owner = sockets.roomId;
    return {
      now: () => performance.now(),
      date: Date.now,
      setTimer,
      random: this.#random,
      async store(commit) {
        await store.writer.write({ code, owner, commit });
        for (const notification of commit.notifications ?? []) void notifier.notify(notification, code);
        quotas.chargeRoom(code, addresses, bytesOf(commit));
      },
      mayDeal: () => quotas.mayDeal(code, addresses),
      think: this.#thinkers.think,
      onError: (error) => {
        if (isDamage(error)) this.#unwritable.set(code, error);
        if (error instanceof NotTheOwner || isDamage(error)) void this.#close(code, sockets);
        // The message alone: a database's error may quote the row, cards and all.
        else log.error({ room: owner, reason: (error as Error).message }, 'a room met a failure');
      },
      onGuide: (game) =>
        void cafes
          .countGuide(code, game)
          .catch((error: Error) => log.warn({ reason: error.message }, 'a guide was not counted')),
      onMove: (latencyMs) => metrics.moveSeconds.observe(latencyMs / 1000),
      onRefusal: (refusal) => metrics.refusals.inc({ code: refusal }),
    };
  }
}
