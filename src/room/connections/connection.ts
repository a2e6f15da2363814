import type { Ms } from '../../core/game.ts';
import type { CloseReason, Hello, Reply, ServerMessage } from '../../protocol/snapshot.ts';
import type { Send } from '../ports.ts';
import type { Update, Updates } from '../recipient.ts';
import type { Place, Scene } from '../snapshots.ts';
import { Pings } from './pings.ts';

/** The lag quota refills by this much a move: the measured round trip, with room for jitter and for drawing. */
const refillMs = (roundTripMs: Ms): Ms => roundTripMs * 1.5 + 40;

const REACTION_EVERY_MS = 2000;
const REACTION_BURST = 3;

/** The room's end of one connection: what it has been sent, and how well its network is doing. */
export class Link {
  readonly hello: Hello;
  readonly pings = new Pings();
  /** Set when the room has decided to close it, which it hears once that is stored. */
  closing: CloseReason | null = null;
  /** Its player gave up their seat, and is not seated again unless they ask. */
  hasLeft = false;
  readonly #send: Send;
  readonly #openedAt: Ms;
  /** What it was last sent, and as whom. */
  #scene: Scene | null = null;
  #place: Place = null;
  readonly #replies: (Reply & { id: number })[] = [];
  #lagQuotaMs = 0;
  #reactionsFreeAt = 0;

  constructor(hello: Hello, send: Send, now: Ms) {
    this.hello = hello;
    this.#send = send;
    this.#openedAt = now;
  }

  /** For what needs no storing first. */
  sendNow(message: ServerMessage): void {
    this.#send(message);
  }

  reply(id: number, reply: Reply): void {
    this.#replies.push({ id, ...reply });
  }

  /** The message that brings this client up to date, if one is needed. The caller must deliver it. */
  takeUpdate(updates: Updates, place: Place): Update | null {
    const { scene, now } = updates;
    const update = updates.since(this.#scene, this.#place, place);
    this.#scene = scene;
    this.#place = place;
    if (this.#replies.length === 0) return update;
    const replies = this.#replies.splice(0);
    return update ? { type: 'update', now, patch: update.patch, replies } : { type: 'update', now, replies };
  }

  ping(now: Ms): void {
    this.#send({ type: 'ping', n: this.pings.send(now) });
  }

  /** Whether it has been open since this time, with no round trip longer than `stallMs`. */
  wasSteadySince(time: Ms, stallMs: Ms): boolean {
    return this.#openedAt <= time && !this.pings.stalledSince(time, stallMs);
  }

  /** How much of the lag that a move claims is believed. */
  creditLag(claimedMs: Ms, maxLagMs: Ms): Ms {
    const quota = Math.min(maxLagMs, this.#lagQuotaMs + refillMs(this.pings.roundTripMs ?? 0));
    const credit = Math.floor(Math.max(0, Math.min(claimedMs, quota)));
    this.#lagQuotaMs = quota - credit;
    return credit;
  }

  mayReact(now: Ms): boolean {
    const freeAt = Math.max(now, this.#reactionsFreeAt) + REACTION_EVERY_MS;
    if (freeAt - now > REACTION_BURST * REACTION_EVERY_MS) return false;
    this.#reactionsFreeAt = freeAt;
    return true;
  }
}
