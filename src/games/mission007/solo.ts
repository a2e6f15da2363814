import { seededRandom } from '../../core/random.ts';
import { rules } from './rules.ts';
import { DEFAULT_OPTIONS } from './schemas.ts';
import type { Options } from './types.ts';

// The two ways of playing alone whose rules are fixed.

export const LADDER_OPTIONS: Options = { ...DEFAULT_OPTIONS, players: 2, cardsEach: 25 };

const DAILY_OPTIONS: Options = { ...DEFAULT_OPTIONS, players: 3, cardsEach: 15 };

/** A day's match, the same for everyone: the deck, and the seed of the rivals' slips. It must never change. */
export function dailyMatch(date: string) {
  const random = seededRandom('mission007 daily', date);
  const setup = { ...rules.deal(DAILY_OPTIONS, random), first: 0 };
  return { options: DAILY_OPTIONS, setup, botSeed: random(), level: 'rookie' };
}
