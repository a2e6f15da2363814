import type { Ms } from '../../core/game.ts';
import type { MatchClock } from '../../protocol/snapshot.ts';

// The match clock is a stopwatch on the room's clock.

export const reading = (clock: MatchClock, now: Ms): Ms =>
  'zero' in clock ? now - clock.zero : clock.stoppedAt;

/** The room time at which it reads this; never, while it is stopped. */
export const roomTimeOf = (clock: MatchClock, time: Ms): Ms =>
  'zero' in clock ? clock.zero + time : Infinity;

export const clockAt = (time: Ms, isRunning: boolean, now: Ms): MatchClock =>
  isRunning ? { zero: now - time } : { stoppedAt: time };

export const isRunning = (clock: MatchClock): boolean => 'zero' in clock;
