import type { Ms } from '../core/game.ts';
import { addressedSchema, clientMessageSchema } from '../protocol/messages.ts';
import { refuse } from '../protocol/refusals.ts';
import { HEARTBEAT_MS, type Hello, type ServerMessage } from '../protocol/snapshot.ts';
import { Session } from './advance.ts';
import { carryOut } from './commands.ts';
import { Door } from './connections/admission.ts';
import { Link } from './connections/connection.ts';
import { Journal } from './journal.ts';
import type { Connection, RoomPorts, Send } from './ports.ts';
import { Updates } from './recipient.ts';
import { Scenes } from './snapshots.ts';
import type { FinishedMatch, SavedRoom } from './state/saved.ts';

/** Heartbeats fall on shared instants, so that a full server wakes once for many rooms. */
const HEARTBEAT_GRID_MS = 40;

/** A tab that has sent nothing for this long has been forgotten. */
const FORGOTTEN_MS = 10 * 60_000;

type Event = (now: Ms) => void;

/**
 * A table and all that goes on at it, on a server or in a browser.
 * Every event takes the same path: catch up with the clock, apply it, store what changed, and only then show it.
 */
export class Room {
  readonly #ports: RoomPorts;
  readonly #session: Session;
  readonly #door: Door;
  readonly #journal: Journal;
  readonly #scenes: Scenes;
  /** A client in the same thread may answer from inside `send`, so events wait their turn here. */
  readonly #events: Event[] = [];
  #handling = false;
  #closed = false;
  /** When the moves that have yet to be stored arrived. */
  readonly #movesArrivedAt: Ms[] = [];
  #commandedAt: Ms;
  #heartbeatAt = 0;
  #timer: { readonly at: Ms; readonly cancel: () => void } | null = null;

  constructor(saved: SavedRoom, ports: RoomPorts) {
    this.#ports = ports;
    this.#commandedAt = this.#now();
    const listener = {
      wake: () => this.#handle(() => {}),
      finished: (match: FinishedMatch) => this.#journal.archive(match),
    };
    this.#session = new Session(saved, ports, listener, this.#now());
    this.#scenes = new Scenes(this.#session);
    this.#door = new Door(this.#session, ports);
    this.#journal = new Journal(saved.table, this.#session.runner?.match ?? null, ports, (failing) =>
      this.#handle((now) => {
        this.#session.playing?.setFrozen(failing, now);
        for (const link of this.#session.seating.links()) link.sendNow({ type: 'storage', failing });
      }),
    );
  }

  get connections(): number {
    return this.#session.seating.size;
  }

  /** Whether its own players are there. Watchers, displays and forgotten tabs do not count. */
  get isInUse(): boolean {
    const now = this.#now();
    return this.#session.seating.peopleAround(now).length > 0 && now - this.#commandedAt < FORGOTTEN_MS;
  }

  connect(hello: Hello, send: Send): Connection {
    const link = new Link(hello, send, this.#now());
    this.#handle((now) => {
      this.#door.admit(link, now);
      if (link.closing) return;
      this.#session.seating.notePresence(now);
      if (this.#journal.failing) link.sendNow({ type: 'storage', failing: true });
      link.ping(now);
    });
    return {
      receive: (message) => this.#receive(link, message),
      disconnect: () => this.#handle(() => this.#session.seating.remove(link)),
    };
  }

  /** Takes no more input, and resolves once what it had taken is stored, or storage has failed. */
  close(): Promise<void> {
    this.#closed = true;
    this.#timer?.cancel();
    return this.#journal.close();
  }

  #now(): Ms {
    return Math.floor(this.#ports.now());
  }

  #receive(link: Link, message: unknown): void {
    if (this.#closed || !this.#session.seating.has(link)) return;
    const { data } = clientMessageSchema.safeParse(message);
    if (data?.type === 'pong') {
      this.#receivePong(link, data.n);
      return;
    }
    const id = data?.id ?? addressedSchema.safeParse(message).data?.id;
    if (!data || this.#journal.failing) {
      const { error: refusal } = refuse(data ? 'storage-failing' : 'bad-message');
      this.#ports.onRefusal?.(refusal.code);
      if (id !== undefined) link.sendNow({ type: 'update', now: this.#now(), replies: [{ id, refusal }] });
      return;
    }
    this.#handle((now) => {
      if (!this.#session.seating.has(link)) return;
      this.#session.update(now);
      if (this.#session.seating.seatOf(link) !== null) this.#commandedAt = now;
      const reply = carryOut({ session: this.#session, door: this.#door, link, now }, data);
      link.reply(data.id, reply);
      if (reply.refusal) this.#ports.onRefusal?.(reply.refusal.code);
      else if (data.type === 'move') this.#movesArrivedAt.push(this.#ports.now());
    });
  }

  /** Most pongs change nothing that anyone sees, and there are many. */
  #receivePong(link: Link, n: number): void {
    const now = this.#now();
    const wasAlive = link.pings.isAlive(now);
    link.pings.answer(n, now);
    if (!wasAlive || this.#session.playing?.awaitsPong(now)) this.#handle(() => {});
  }

  #handle(event: Event): void {
    if (!this.#closed) this.#enqueue(event);
  }

  #enqueue(event: Event): void {
    if (this.#handling) {
      this.#events.push(event);
      return;
    }
    this.#handling = true;
    for (let next: Event | undefined = event; next; next = this.#events.shift()) {
      const now = this.#now();
      try {
        next(now);
        if (!this.#closed) this.#session.update(now);
        this.#publish(now);
      } catch (error) {
        this.#ports.onError(error);
      }
      if (!this.#closed) this.#setTimer(now);
    }
    this.#handling = false;
  }

  /** Cuts what to store and what to send at the same instant, so that nobody is ever ahead of storage. */
  #publish(now: Ms): void {
    if (this.#journal.busy) return;
    const { seating, runner } = this.#session;
    const position = runner?.match.position ?? 0;
    const messages = this.#outgoing(now);
    const movesArrivedAt = this.#movesArrivedAt.splice(0);
    const deliver = (sentAt: Ms) => {
      runner?.shown(position, sentAt);
      for (const [link, message] of messages) link.sendNow(message);
      for (const arrivedAt of movesArrivedAt) this.#ports.onMove?.(this.#ports.now() - arrivedAt);
    };
    if (!this.#journal.write(seating.table, runner?.match ?? null, now, () => this.#enqueue(deliver)))
      deliver(now);
  }

  #outgoing(now: Ms): [Link, ServerMessage][] {
    const { seating } = this.#session;
    const updates = new Updates(this.#scenes.at(now), now);
    const messages: [Link, ServerMessage][] = [];
    for (const link of seating.links()) {
      const update = link.takeUpdate(updates, seating.placeOf(link));
      if (update) messages.push([link, update]);
    }
    for (const link of this.#door.leaving.splice(0)) {
      if (link.closing) messages.push([link, { type: 'closed', reason: link.closing }]);
    }
    return messages;
  }

  /** Waking early is harmless, so the timer is replaced only by an earlier one. */
  #setTimer(now: Ms): void {
    if (this.connections === 0) return;
    const at = Math.min(this.#heartbeatAt, this.#session.playing?.wakeAt(now) ?? Infinity);
    if (this.#timer && this.#timer.at <= at) return;
    this.#timer?.cancel();
    const ring = () => {
      this.#timer = null;
      this.#handle((rungAt) => this.#heartbeat(rungAt));
    };
    this.#timer = { at, cancel: this.#ports.setTimer(ring, Math.max(0, at - now)) };
  }

  #heartbeat(now: Ms): void {
    if (now < this.#heartbeatAt) return;
    // A late beat keeps its schedule. Otherwise one stall would put all of a server's rooms in step for good.
    const lateMs =
      this.#heartbeatAt === 0 ? now % HEARTBEAT_GRID_MS : (now - this.#heartbeatAt) % HEARTBEAT_MS;
    this.#heartbeatAt = now + HEARTBEAT_MS - lateMs;
    this.#journal.checkSpeed(now);
    this.#session.seating.notePresence(now);
    for (const link of this.#session.seating.links()) link.ping(now);
  }
}
