import type { Ms } from '../../core/game.ts';

/** A player whose ping has gone unanswered for this long shows as absent. */
const SILENCE_MS = 3000;
const REMEMBERED = 8;

/** What pings and their answers say about one connection. It allocates nothing, since a full server has thousands a second. */
export class Pings {
  /** Smoothed. Null before the first answer. */
  roundTripMs: Ms | null = null;
  /** Rings, by ping number. A round trip is 0 until it is known. */
  readonly #sentAt = Array<Ms>(REMEMBERED).fill(0);
  readonly #roundTripsMs = Array<Ms>(REMEMBERED).fill(0);
  #next = 0;
  #firstUnanswered = 0;
  /** When that first one was sent, which the ring may have forgotten. */
  #waitingSince = 0;
  #lastAnsweredSentAt = -Infinity;

  /** Gives the new ping's number. */
  send(now: Ms): number {
    if (this.#firstUnanswered === this.#next) this.#waitingSince = now;
    this.#sentAt[this.#next % REMEMBERED] = now;
    this.#roundTripsMs[this.#next % REMEMBERED] = 0;
    return this.#next++;
  }

  answer(n: number, now: Ms): void {
    if (n < Math.max(this.#firstUnanswered, this.#next - REMEMBERED) || n >= this.#next) return;
    this.#lastAnsweredSentAt = this.#timeOf(n);
    this.#firstUnanswered = n + 1;
    this.#waitingSince = this.#timeOf(n + 1);
    const roundTripMs = now - this.#timeOf(n);
    this.#roundTripsMs[n % REMEMBERED] = roundTripMs;
    if (roundTripMs < SILENCE_MS)
      this.roundTripMs = 0.7 * (this.roundTripMs ?? roundTripMs) + 0.3 * roundTripMs;
  }

  isAlive(now: Ms): boolean {
    return this.#firstUnanswered === this.#next || now - this.#waitingSince < SILENCE_MS;
  }

  /** Whether a ping sent at this time or later has been answered. */
  answeredSince(time: Ms): boolean {
    return this.#lastAnsweredSentAt >= time;
  }

  /** Whether a round trip longer than `stallMs` has ended since this time. */
  stalledSince(time: Ms, stallMs: Ms): boolean {
    return this.#roundTripsMs.some((tookMs, n) => tookMs > stallMs && this.#timeOf(n) + tookMs > time);
  }

  #timeOf(n: number): Ms {
    return this.#sentAt[n % REMEMBERED] ?? 0;
  }
}
