// Sets of cards. A set is one number, with a bit for each suspect, and only this file depends on that.

import { SUSPECTS, type Suspect, SYMBOLS, SYMBOLS_OF, type SymbolId } from './cards.ts';

export type CardSet = number & { readonly brand: 'CardSet' };

/** A card's index in `SUSPECTS`. */
export type Card = number;

export const NO_CARDS = 0 as CardSet;
export const ALL_CARDS = (2 ** SUSPECTS.length - 1) as CardSet;

export const only = (card: Card): CardSet => (1 << card) as CardSet;
export const union = (one: CardSet, other: CardSet): CardSet => (one | other) as CardSet;
export const intersect = (one: CardSet, other: CardSet): CardSet => (one & other) as CardSet;
export const without = (one: CardSet, other: CardSet): CardSet => (one & ~other) as CardSet;
export const complement = (set: CardSet): CardSet => without(ALL_CARDS, set);
export const overlaps = (one: CardSet, other: CardSet): boolean => (one & other) !== 0;
export const has = (set: CardSet, card: Card): boolean => overlaps(set, only(card));

/** With `withoutFirst`, it walks a set without making a list. */
export const firstOf = (set: CardSet): Card => 31 - Math.clz32(set & -set);
export const withoutFirst = (set: CardSet): CardSet => (set & (set - 1)) as CardSet;

export function cardsIn(set: CardSet): Card[] {
  const cards = [];
  for (let rest = set; rest !== NO_CARDS; rest = withoutFirst(rest)) cards.push(firstOf(rest));
  return cards;
}

const SIZES = Uint8Array.from({ length: ALL_CARDS + 1 }, (_, set) => cardsIn(set as CardSet).length);

export const sizeOf = (set: CardSet): number => SIZES[set] as number;

export const setOf = (...suspects: readonly Suspect[]): CardSet =>
  suspects.reduce((set, suspect) => union(set, only(SUSPECTS.indexOf(suspect))), NO_CARDS);

export const suspectsIn = (set: CardSet): Suspect[] => SUSPECTS.filter((_, card) => has(set, card));

export function subsetsOf(set: CardSet, size: number): CardSet[] {
  const subsets = [];
  for (let subset = set; subset !== NO_CARDS; subset = ((subset - 1) & set) as CardSet)
    if (sizeOf(subset) === size) subsets.push(subset);
  return subsets;
}

/** The cards that show each symbol. */
export const SHOWING = Object.fromEntries(
  SYMBOLS.map((symbol) => [symbol, setOf(...SUSPECTS.filter((card) => SYMBOLS_OF[card].includes(symbol)))]),
) as Readonly<Record<SymbolId, CardSet>>;
