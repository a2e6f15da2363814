import type { Ms } from '../core/game.ts';

export interface Rate {
  readonly everyMs: Ms;
  readonly burst: number;
}

/** A token bucket is kept as the time at which it is full again. Gives that after one more token, or null if there is none. */
export function spendToken(fullAt: Ms, now: Ms, { everyMs, burst }: Rate): Ms | null {
  const later = Math.max(now, fullAt) + everyMs;
  return later - now > burst * everyMs ? null : later;
}
