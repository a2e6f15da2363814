import type { Race } from '../../core/definition.ts';
import type { Ms } from '../../core/game.ts';
import type { Link } from '../connections/connection.ts';
import type { MatchClock } from './clock.ts';

/** A round trip this much longer than the most lag that can be credited is an outage. */
const STALL_MARGIN_MS = 500;

/** Tells hesitation from an outage for one race, by a heartbeat sent once its limit has run out. */
export class OutageCheck {
  readonly race: Race;
  readonly #stallMs: Ms;
  readonly #clock: MatchClock;
  #probedAt: Ms | null = null;

  constructor(race: Race, maxLagMs: Ms, clock: MatchClock) {
    this.race = race;
    this.#stallMs = maxLagMs + STALL_MARGIN_MS;
    this.#clock = clock;
  }

  /** When it next has something to do, on the room's clock. */
  wakeAt(): Ms {
    if (this.#probedAt !== null) return this.#probedAt + this.#stallMs;
    return this.#clock.roomTimeOf(this.race.since + this.race.limitMs + 1);
  }

  probeIfDue(link: Link | undefined, now: Ms): void {
    if (this.#probedAt !== null || now < this.wakeAt()) return;
    this.#probedAt = now;
    link?.ping(now);
  }

  /** Once the deadline has come. */
  verdict(link: Link | undefined, now: Ms): 'too-slow' | 'outage' | 'undecided' {
    if (!link) return 'outage';
    if (link.pings.answeredSince(this.#probedAt ?? Infinity)) {
      return link.wasSteadySince(this.#clock.roomTimeOf(this.race.since), this.#stallMs)
        ? 'too-slow'
        : 'outage';
    }
    return now >= this.wakeAt() ? 'outage' : 'undecided';
  }
}
