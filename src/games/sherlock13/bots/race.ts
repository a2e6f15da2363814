import { itemAt, sum } from '../../../core/lists.ts';
import type { Odds } from '../deduction/outcomes.ts';
import { entropyOf, totalOf } from '../deduction/weigh.ts';
import { NERVES } from './rivals.ts';
import { favourites, reaches } from './sharp.ts';

/** Each question that a player hears before their turn multiplies the culprit's chance, for them, by about this. */
const GROWTH = 1.3;
/** In the long run, each bit of doubt divides a player's pace by 2 to this power. */
const STEEPNESS = 1.2;
/** A rival's pace beside the master's, with the same doubt. The master moves next, and reads their questions. */
const RIVAL_PACE = 0.3;

/** How near one player is to naming the culprit. */
export interface Standing {
  readonly odds: Odds;
  readonly total: number;
  readonly cards: readonly number[];
  readonly chance: number;
  readonly pace: number;
}

export function standingOf(odds: Odds): Standing {
  return {
    odds,
    total: totalOf(odds),
    ...favourites(odds),
    pace: 2 ** (-STEEPNESS * entropyOf(odds)),
  };
}

export interface Rival {
  readonly standing: Standing;
  /** The chance of each of `NERVES`. */
  readonly nerves: readonly number[];
}

/** The chances that a rival accuses rightly and wrongly, on a turn that comes after `heard` more questions. */
function threatOf(
  { standing, nerves }: Rival,
  heard: number,
  culprit: number,
): [right: number, wrong: number] {
  const { odds, total, cards, chance } = standing;
  if (heard === 0) {
    const accuses = sum(NERVES.map((oneIn, nerve) => (reaches(chance, oneIn) ? itemAt(nerves, nerve) : 0)));
    const right = cards.includes(culprit) ? 1 / cards.length : 0;
    return [accuses * right, accuses * (1 - right)];
  }
  const growth = GROWTH ** heard;
  const best = Math.min(1, chance * growth);
  let [right, wrong] = [0, 0];
  NERVES.forEach((oneIn, nerve) => {
    const accuses = itemAt(nerves, nerve) * Math.min(1, (best * oneIn) ** 3) * (oneIn === 1 ? 0.8 : 1);
    const hit = Math.min(
      1,
      Math.max(1 / oneIn, best) * (oneIn === 1 ? 1 : (odds[culprit] ?? 0) / total / chance),
    );
    right += accuses * hit;
    wrong += accuses * (1 - hit);
  });
  return [right, wrong];
}

/** An estimate of the master's chance to win once its turn is over. `rivals` are in the order in which they play. */
export function chanceToWin(own: Standing, rivals: readonly Rival[], culprit: number): number {
  let survives = 1;
  let field = 0;
  rivals.forEach((rival, heard) => {
    const [right, wrong] = threatOf(rival, heard, culprit);
    survives *= 1 - right;
    if (right < 1) field += (1 - wrong / (1 - right)) * rival.standing.pace * RIVAL_PACE;
  });
  return survives * Math.max(own.chance, own.pace / (own.pace + field));
}
