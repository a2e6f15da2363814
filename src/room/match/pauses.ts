import type { Ms, Seat } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Hold } from '../../protocol/snapshot.ts';
import type { Seating } from '../connections/presence.ts';

const COUNTDOWN_MS = 3000;
/** This many rounds with no input from any person pause the game. */
const QUIET_ROUNDS = 3;

/** What keeps a timed game standing still, and what ends that. */
export class Holds {
  current: Hold | null = null;
  readonly #seating: Seating;
  #askedBy: Seat | null = null;
  #roundsSinceInput = 0;
  #pausedAt = 0;

  constructor(seating: Seating) {
    this.#seating = seating;
  }

  /** The round in which it comes is not a quiet one. */
  noteInput(): void {
    this.#roundsSinceInput = this.current ? 0 : -1;
  }

  interlude(endsAt: Ms): void {
    this.#roundsSinceInput++;
    this.current = { kind: 'interlude', endsAt, skippers: [] };
  }

  skip(seat: Seat): void {
    if (this.current?.kind !== 'interlude' || this.current.skippers.includes(seat)) return;
    this.current = { ...this.current, skippers: [...this.current.skippers, seat] };
  }

  pause(reason: 'idle' | 'empty' | 'restored'): void {
    if (this.current?.kind !== 'pause') this.current = { kind: 'pause', reason };
  }

  outage(seat: Seat, now: Ms): void {
    this.#seating.spendPause(seat);
    this.#pausedAt = now;
    this.current = { kind: 'pause', reason: 'outage', seat };
  }

  /** It starts once `update` is told that the game can pause. */
  ask(seat: Seat): Result<null> {
    if (this.#askedBy !== null || this.current?.kind === 'pause') return ok(null);
    if (this.#seating.pausesLeft(seat) === 0) return refuse('no-pauses-left');
    this.#seating.spendPause(seat);
    this.#askedBy = seat;
    return ok(null);
  }

  resume(now: Ms): Result<null> {
    if (this.current?.kind !== 'pause') return ok(null);
    if (this.current.reason === 'outage') return refuse('still-away');
    this.countDown(now);
    return ok(null);
  }

  countDown(now: Ms): void {
    this.current = { kind: 'countdown', endsAt: now + COUNTDOWN_MS };
  }

  update(now: Ms, canPause: boolean): void {
    const hold = this.current;
    if (hold?.kind === 'pause') {
      if (hold.reason === 'outage' && this.#isBack(hold.seat)) this.countDown(now);
      return;
    }
    if (hold && (now >= hold.endsAt || this.#allSkipped(now))) {
      this.current = null;
      if (hold.kind === 'interlude' && this.#roundsSinceInput >= QUIET_ROUNDS && this.#players().length > 0) {
        this.pause('idle');
      }
    }
    if (this.#askedBy !== null && this.current === null && canPause) {
      this.current = { kind: 'pause', reason: 'asked', seat: this.#askedBy };
      this.#askedBy = null;
    }
  }

  #isBack(seat: Seat): boolean {
    return (
      !this.#seating.isHeld(seat) ||
      (this.#seating.linkAt(seat)?.pings.answeredSince(this.#pausedAt) ?? false)
    );
  }

  #players(): Seat[] {
    return [...this.#seating.table.seats.keys()].filter((seat) => this.#seating.isHeld(seat));
  }

  #allSkipped(now: Ms): boolean {
    if (this.current?.kind !== 'interlude' || this.current.skippers.length === 0) return false;
    const { skippers } = this.current;
    return this.#players().every((seat) => skippers.includes(seat) || !this.#seating.isPresent(seat, now));
  }
}
