import type { Ms } from '../core/game.ts';
import { ok } from '../core/result.ts';
import { games } from '../games/index.ts';
import { HEARTBEAT_MS } from '../protocol/constants.ts';
import {
  addressSchema,
  type Command,
  commandSchema,
  type Hello,
  isSignal,
  type Reply,
  type Signal,
} from '../protocol/messages.ts';
import { refuse } from '../protocol/refusals.ts';
import { advance, openRoom } from './advance.ts';
import { carryOut } from './commands.ts';
import { admit, applyKeyChange, type KeyChange } from './connections/admission.ts';
import { disconnect } from './connections/closing.ts';
import type { Connection } from './connections/connection.ts';
import { isAlive, pingAnswered } from './connections/pings.ts';
import { findConnection, heartbeat, isAttended, isInUse, notePresence } from './connections/presence.ts';
import { Journal } from './journal.ts';
import { wakesAt } from './match/absences.ts';
import { botDecided, isAwaited } from './match/bot-seats.ts';
import { awaitsPong, nextDueAt } from './match/due.ts';
import { notificationDueAt } from './match/notifications.ts';
import { followStorage, noteShown } from './match/pauses.ts';
import { Outbox } from './outbox.ts';
import type { Inbox, RoomPorts, Send } from './ports.ts';
import { isAboutSound, SoundRelay } from './sound-relay.ts';
import {
  type BotRequest,
  type Effect,
  isPlaying,
  type RoomState,
  sendToAll,
  type Transition,
  withConnection,
} from './state/room-state.ts';
import type { StoredRoom } from './state/saved.ts';

/** Heartbeats fall on shared instants, so that a full server wakes once for many rooms. */
const HEARTBEAT_GRID_MS = 40;
const SLOW_CHECK_MS = 600_000;

/**
 * The one owner of a room's state, on a server or in a browser. Every event takes the same path:
 * a pure transition makes a new state, the room keeps it, stores what changed, and only then shows it.
 */
export class Room {
  #state: RoomState;
  readonly #ports: RoomPorts;
  readonly #journal: Journal;
  readonly #outbox = new Outbox();
  readonly #sound = new SoundRelay(this.#outbox);
  /** A client in the same thread may answer from inside `send`, so events wait their turn here. */
  readonly #events: (() => void)[] = [];
  /** When the moves that have yet to be stored arrived. */
  readonly #movesArrivedAt: Ms[] = [];
  #nextConnectionId = 0;
  #isClosed = false;
  /** Something happened during the write in hand, and has yet to be published. */
  #isBehind = false;
  #heartbeatAt = 0;
  #timer: { readonly at: Ms; readonly cancel: () => void } | null = null;

  constructor(stored: StoredRoom, ports: RoomPorts) {
    this.#ports = ports;
    this.#state = openRoom(stored, Math.floor(ports.now()), ports.date(), ports.mayDeal);
    this.#journal = new Journal(this.#state, ports, (failing) =>
      this.#update((before) => {
        const state = sendToAll({ ...before, isStorageFailing: failing }, { type: 'storage', failing });
        return isPlaying(state) ? followStorage(state) : state;
      }),
    );
    if (wakesAt(stored.table) !== null) this.#update((state) => state);
  }

  get isInUse(): boolean {
    return isInUse(this.#stateNow());
  }

  get isAttended(): boolean {
    return isAttended(this.#stateNow());
  }

  get isLearning(): boolean {
    return this.#state.guide !== null;
  }

  /** For when a member's profile has been merged with another, or has signed browsers out. */
  changeKeys(change: KeyChange): void {
    this.#update((state) => applyKeyChange(state, change));
  }

  connect(hello: Hello, send: Send): Inbox {
    const id = this.#nextConnectionId++;
    this.#outbox.add(id, send);
    this.#sound.add(id);
    this.#update((state) => admit(state, id, hello));
    return {
      receive: (message) => this.#isClosed || this.#enqueue(() => this.#receive(id, message)),
      disconnect: () => {
        this.#outbox.remove(id);
        this.#sound.remove(id);
        this.#update((state) => disconnect(state, id));
      },
    };
  }

  /** Takes no more input, and resolves once what it had taken is stored, or storage has failed. */
  close(): Promise<void> {
    this.#isClosed = true;
    this.#timer?.cancel();
    return this.#journal.close();
  }

  #stateNow(): RoomState {
    return { ...this.#state, now: Math.floor(this.#ports.now()), date: this.#ports.date() };
  }

  /** The only place where the state changes. A transition that is refused, or that throws, changes nothing. */
  #apply(transition: (state: RoomState) => Transition): Reply {
    let outcome: Transition;
    try {
      outcome = transition(this.#stateNow());
    } catch (error) {
      this.#ports.onError(error);
      outcome = refuse('internal-error');
    }
    if (!outcome.ok) return { refusal: outcome.error };
    this.#state = { ...outcome.value, effects: [] };
    for (const effect of outcome.value.effects) this.#perform(effect);
    return outcome.reply ?? {};
  }

  #advance(): void {
    if (!this.#isClosed) this.#apply((state) => ok(advance(state, this.#ports.random)));
  }

  /** For an event that nobody waits to have answered. */
  #update(transition: (state: RoomState) => RoomState): void {
    if (this.#isClosed) return;
    this.#enqueue(() => {
      this.#apply((state) => ok(transition(state)));
      this.#advance();
      this.#publish();
    });
  }

  #enqueue(event: () => void): void {
    if (this.#events.push(event) > 1) return;
    while (this.#events.length > 0) {
      try {
        this.#events[0]?.();
        this.#setTimer();
      } catch (error) {
        this.#ports.onError(error);
      }
      this.#events.shift();
    }
  }

  #receive(from: number, message: unknown): void {
    const sender = findConnection(this.#state, from);
    if (!sender) return;
    if (isAboutSound(message)) {
      this.#sound.receive(this.#state, sender, message, Math.floor(this.#ports.now()));
      return;
    }
    if (isSignal(message)) {
      this.#signal(sender, message);
      return;
    }
    const { data } = addressSchema.safeParse(message);
    const { data: command } = commandSchema.safeParse(message);
    if (data && command && !this.#state.isStorageFailing) {
      this.#command(from, data.id, command);
      return;
    }
    const { error: refusal } = refuse(data && command ? 'storage-failing' : 'bad-message');
    this.#ports.onRefusal?.(refusal.code);
    if (data)
      this.#outbox.sendNow(from, {
        type: 'update',
        now: this.#stateNow().now,
        replies: [{ id: data.id, refusal }],
      });
  }

  #command(from: number, id: number, command: Command): void {
    const { random } = this.#ports;
    this.#advance();
    const reply = this.#apply((state) => {
      const sender = findConnection(state, from);
      const outcome = sender ? carryOut(state, sender, command, random) : refuse('offline');
      // What follows from a command, such as the deal, stands or falls with it.
      return outcome.ok ? { ...outcome, value: advance(outcome.value, random) } : outcome;
    });
    this.#outbox.reply(from, id, reply);
    if (reply.refusal) this.#ports.onRefusal?.(reply.refusal.code);
    else if (command.type === 'move') this.#movesArrivedAt.push(this.#ports.now());
    this.#publish();
  }

  #signal(sender: Connection, signal: Signal): void {
    const before = this.#stateNow();
    if (signal.type === 'visibility') {
      this.#apply((state) =>
        ok(withConnection(notePresence(state), { ...sender, isVisible: signal.isVisible })),
      );
    } else {
      const pings = pingAnswered(sender.pings, signal.n, before.now);
      this.#apply((state) => ok(withConnection(state, { ...sender, pings })));
      // Most pongs change nothing that anyone sees, and there are many.
      if (isAlive(sender.pings, before.now) && !(isPlaying(before) && awaitsPong(before))) return;
    }
    this.#advance();
    this.#publish();
  }

  #perform(effect: Effect): void {
    if (effect.type === 'send') this.#outbox.sendNow(effect.to, effect.message);
    else if (effect.type === 'close') this.#outbox.close(effect.to, effect.reason);
    else if (effect.type === 'think') void this.#think(effect.request);
    else if (effect.type === 'guide-begun') this.#ports.onGuide?.(effect.game);
    else this.#journal.add(effect);
  }

  async #think(request: BotRequest): Promise<void> {
    const { game, view, brain } = request.thought;
    const isWanted = () => !this.#isClosed && isAwaited(this.#state, request);
    const plan = await this.#ports.think(request.thought, isWanted).catch((error) => {
      // A bot that fails must not hold the table up.
      this.#ports.onError(error);
      return { action: games[game].pacing.forcedAction(view, this.#ports.random), at: brain.now };
    });
    if (plan) this.#update((state) => botDecided(state, request, plan));
  }

  /** Takes what to store and what to send from the same state, so that nobody is ever ahead of storage. */
  #publish(): void {
    this.#isBehind = this.#journal.isBusy;
    if (this.#isBehind) return;
    const published = this.#state;
    const send = this.#outbox.prepare(published);
    const movesArrivedAt = this.#movesArrivedAt.splice(0);
    const onStored = () => {
      send();
      for (const arrivedAt of movesArrivedAt) this.#ports.onMove?.(this.#ports.now() - arrivedAt);
      this.#apply((state) => {
        const shown = published.match;
        const isSameMatch = shown && isPlaying(state) && state.match.id === shown.id;
        return ok(isSameMatch ? noteShown(state, shown.log.position) : state);
      });
      const noted = this.#state;
      this.#advance();
      // Most moves lead to nothing further, and there are many.
      const { saved, match } = this.#state;
      const isSettled =
        saved === noted.saved && match === noted.match && match?.clock === published.match?.clock;
      if (this.#isBehind || !isSettled) this.#publish();
    };
    if (!this.#journal.write(published, () => this.#enqueue(onStored))) send();
  }

  /** Waking early is harmless, so the timer is replaced only by an earlier one. */
  #setTimer(): void {
    const state = this.#state;
    const isEmpty = state.connections.length === 0;
    const notifyAt = isPlaying(state) ? notificationDueAt(state) : Infinity;
    if (this.#isClosed || (isEmpty && wakesAt(state.saved) === null && notifyAt === Infinity)) return;
    // An empty slow room has nothing to do before its turn runs out, which may be days away.
    const at = Math.min(
      isEmpty && state.saved.slowTurn ? state.now + SLOW_CHECK_MS : this.#heartbeatAt,
      isPlaying(state) ? nextDueAt(state) : (state.startsAt ?? Infinity),
      notifyAt > state.now ? notifyAt : Infinity,
    );
    if (this.#timer && this.#timer.at <= at) return;
    this.#timer?.cancel();
    this.#timer = { at, cancel: this.#ports.setTimer(() => this.#wake(), Math.max(0, at - state.now)) };
  }

  #wake(): void {
    this.#timer = null;
    const { now } = this.#stateNow();
    if (now < this.#heartbeatAt) {
      this.#update((state) => state);
      return;
    }
    // A late beat keeps its schedule. Otherwise one stall would put all of a server's rooms in step for good.
    const lateMs =
      this.#heartbeatAt === 0 ? now % HEARTBEAT_GRID_MS : (now - this.#heartbeatAt) % HEARTBEAT_MS;
    this.#heartbeatAt = now + HEARTBEAT_MS - lateMs;
    this.#journal.checkSpeed(now);
    this.#update(heartbeat);
  }
}
