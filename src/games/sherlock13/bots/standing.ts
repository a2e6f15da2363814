import { type Mask, sizeOf } from '../deduction/masks.ts';
import { TIE } from '../deduction/weigh.ts';

/** How near one player is to naming the culprit. */
export interface Standing {
  readonly odds: readonly number[];
  readonly total: number;
  /** The likeliest suspects, and the chance of each. */
  readonly favourites: Mask;
  readonly chance: number;
  readonly entropy: number;
}

/** In plain loops, as `master` makes tens of thousands a move. */
export function standingOf(odds: readonly number[]): Standing {
  let total = 0;
  let most = 0;
  for (const count of odds) {
    total += count;
    if (count > most) most = count;
  }
  let favourites = 0;
  let entropy = 0;
  for (let card = 0; card < odds.length; card++) {
    const count = odds[card] as number;
    if (count >= most * (1 - TIE)) favourites |= 1 << card;
    if (count > 0) entropy -= (count / total) * Math.log2(count / total);
  }
  return { odds, total, favourites, chance: most / total, entropy };
}

export const beliefIn = ({ odds, total }: Standing, card: number): number => (odds[card] as number) / total;

/** The chance that a player who accuses one of their favourites names this card. */
export const chanceToName = ({ favourites }: Standing, card: number): number =>
  ((favourites >> card) & 1) / sizeOf(favourites);
