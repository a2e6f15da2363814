import type { Bots } from '../../../core/definition.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import type { Sherlock13 } from '../types.ts';
import { actions } from '../view.ts';

export const LEVELS = ['novice', 'casual', 'sharp', 'master'] as const;

/** Every level plays a random legal move until deduction exists. */
export const bots: Bots<Sherlock13> = {
  levels: LEVELS,
  defaultLevel: 'casual',
  slow: true,
  plan(view, { seed, now }) {
    const legal = actions(view);
    if (legal.length === 0) return null;
    return { action: pick(seededRandom(seed, view.turns.length), legal), at: now + 1500 };
  },
};
