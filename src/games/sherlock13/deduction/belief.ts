import { type Card, type CardSet, has, NO_CARDS, only, sizeOf, union } from '../card-set.ts';

/** Chances and entropies that are closer than this differ only by rounding. */
export const TIE = 1e-9;

/** One player's probability distribution over the culprit. */
export interface Belief {
  /** The weight of each card, of `total` in all. */
  readonly odds: readonly number[];
  readonly total: number;
  /** The cards with any weight. */
  readonly suspects: CardSet;
  /** The likeliest suspects, and the chance of each. */
  readonly favourites: CardSet;
  readonly confidence: number;
  /** In bits. */
  readonly entropy: number;
}

/** It uses plain loops, because a search makes tens of thousands. */
export function beliefOf(odds: readonly number[]): Belief {
  let total = 0;
  let most = 0;
  for (const weight of odds) {
    total += weight;
    if (weight > most) most = weight;
  }
  let suspects = NO_CARDS;
  let favourites = NO_CARDS;
  let entropy = 0;
  for (let card = 0; card < odds.length; card++) {
    const weight = odds[card] as number;
    if (weight === 0) continue;
    suspects = union(suspects, only(card));
    if (weight >= most * (1 - TIE)) favourites = union(favourites, only(card));
    entropy -= (weight / total) * Math.log2(weight / total);
  }
  return { odds, total, suspects, favourites, confidence: most / total, entropy };
}

export const isCertain = ({ suspects }: Belief): boolean => sizeOf(suspects) === 1;

export const probabilityOf = ({ odds, total }: Belief, card: Card): number => (odds[card] as number) / total;

/** The chance that a player who accuses one of their favourites names this card. */
export const chanceOfNaming = ({ favourites }: Belief, card: Card): number =>
  has(favourites, card) ? 1 / sizeOf(favourites) : 0;
