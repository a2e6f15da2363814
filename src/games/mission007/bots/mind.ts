import type { Brain } from '../../../core/definition.ts';
import type { Ms, Seat } from '../../../core/game.ts';
import { fraction, type Random, seededRandom } from '../../../core/random.ts';
import { race } from '../clock.ts';
import { type Recounted, recount } from '../count.ts';
import type { View } from '../types.ts';
import { type Temper, temperOf } from './levels.ts';

const USUAL_LIMIT_MS = 3000;
/** Longer limits are chosen by people who need time to follow the table, so rivals slow down too, this far. */
const SLOWEST = 2.5;
/** The share of a limit that a rival uses at most, unless it freezes. */
const SAFE_SHARE = 0.9;
/** Each this many cards on the pile add a small pile's chance of a slip again. */
const CARDS_PER_STRAIN = 20;
const MOST_STRAIN = 3;
/** A referee misses nothing, so everyone takes more care. */
const CARE_UNDER_REFEREE = 0.55;

/** One rival, looking at the table. */
export interface Mind {
  readonly view: View;
  readonly seat: Seat;
  readonly temper: Temper;
  readonly cards: readonly Recounted[];
  /** The chance of a slip now, for a trap with a pull of 1. */
  readonly slipChance: number;
  /** Always the same for one matter and one card, so that being asked again changes no decision. */
  dice(matter: string, cardIndex: number): Random;
}

export function mindOf(view: View, seat: Seat, { level, seed }: Brain): Mind {
  const { pile, options, round } = view;
  const temper = temperOf(level);
  const strain = Math.min(1 + pile.length / CARDS_PER_STRAIN, MOST_STRAIN);
  return {
    view,
    seat,
    temper,
    cards: recount(pile, options),
    slipChance: temper.slips * strain * (options.judge === 'referee' ? CARE_UNDER_REFEREE : 1),
    dice: (matter, cardIndex) => seededRandom(seed, round, cardIndex, matter),
  };
}

export const happens = (dice: Random, chance: number): boolean => fraction(dice) < chance;

/** A reaction time near `typicalMs`: seldom much quicker, now and then a good deal slower. */
export function reactionMs(dice: Random, typicalMs: Ms, limitMs: Ms): Ms {
  const spread = Math.exp(0.5 * (fraction(dice) + fraction(dice) - 1));
  return Math.round(typicalMs * spread * Math.min(limitMs / USUAL_LIMIT_MS, SLOWEST));
}

/** `at`, or sooner if the rival's own time would run out. */
export function inTime({ view, seat }: Mind, at: Ms): Ms {
  const racing = race(view);
  return racing?.seat === seat ? Math.min(at, racing.since + Math.floor(racing.limitMs * SAFE_SHARE)) : at;
}
