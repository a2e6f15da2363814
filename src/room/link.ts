import type { Ms } from '../core/game.ts';
import { diff } from './patch.ts';
import type { Send } from './ports.ts';
import type { CloseReason, Hello, Reply, ServerMessage, Snapshot } from './protocol.ts';

/** A player whose ping has gone unanswered for this long shows as absent. */
const SILENCE_MS = 3000;
const REMEMBERED_PINGS = 8;

/** The lag quota refills by this much a move: the measured round trip, with room for jitter and for drawing. */
const refillMs = (roundTripMs: Ms): Ms => roundTripMs * 1.5 + 40;

const REACTION_EVERY_MS = 2000;
const REACTION_BURST = 3;

/** The room's end of one connection: what it has been sent, and how well its network is doing. */
export class Link {
  readonly hello: Hello;
  /** Set when the room has decided to close it, which it hears once that is stored. */
  closing: CloseReason | null = null;
  readonly #send: Send;
  readonly #openedAt: Ms;
  #sent: Snapshot | null = null;
  #replies: (Reply & { id: number })[] = [];
  #nextPing = 0;
  /** Unanswered, oldest first. */
  readonly #pings: { n: number; sentAt: Ms }[] = [];
  readonly #answered: { sentAt: Ms; roundTripMs: Ms }[] = [];
  #roundTripMs: Ms | null = null;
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

  /** The message that brings this client up to `snapshot`, if one is needed. The caller must deliver it. */
  updateTo(snapshot: Snapshot, now: Ms): ServerMessage | null {
    const patch = diff(this.#sent, snapshot);
    const replies = this.#replies;
    this.#sent = snapshot;
    if (replies.length === 0) return patch ? { type: 'update', now, patch } : null;
    this.#replies = [];
    return patch ? { type: 'update', now, patch, replies } : { type: 'update', now, replies };
  }

  ping(now: Ms): void {
    const n = this.#nextPing++;
    // The oldest says how long the silence has been; the newest are the ones that may yet be answered.
    if (this.#pings.length === REMEMBERED_PINGS) this.#pings.splice(1, 1);
    this.#pings.push({ n, sentAt: now });
    this.#send({ type: 'ping', n });
  }

  pong(n: number, now: Ms): void {
    const index = this.#pings.findIndex((ping) => ping.n === n);
    const ping = this.#pings[index];
    if (!ping) return;
    // In place: a new list at each heartbeat would live just long enough to burden the old generation.
    this.#pings.splice(0, index + 1);
    const roundTripMs = now - ping.sentAt;
    if (this.#answered.push({ sentAt: ping.sentAt, roundTripMs }) > REMEMBERED_PINGS) this.#answered.shift();
    if (roundTripMs < SILENCE_MS)
      this.#roundTripMs = 0.7 * (this.#roundTripMs ?? roundTripMs) + 0.3 * roundTripMs;
  }

  isAlive(now: Ms): boolean {
    return now - (this.#pings[0]?.sentAt ?? now) < SILENCE_MS;
  }

  /** Whether it has answered a ping sent at this time or later. */
  answeredSince(time: Ms): boolean {
    return (this.#answered.at(-1)?.sentAt ?? -Infinity) >= time;
  }

  /** Whether it has been open since this time, with no round trip longer than `stallMs`. */
  wasSteadySince(time: Ms, stallMs: Ms): boolean {
    const stalled = this.#answered.some(
      ({ sentAt, roundTripMs }) => roundTripMs > stallMs && sentAt + roundTripMs > time,
    );
    return this.#openedAt <= time && !stalled;
  }

  /** How much of the lag that a move claims is believed. */
  creditLag(claimedMs: Ms, maxLagMs: Ms): Ms {
    const quota = Math.min(maxLagMs, this.#lagQuotaMs + refillMs(this.#roundTripMs ?? 0));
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
