import { SUSPECTS, type Suspect, SYMBOLS, SYMBOLS_OF, type SymbolId } from '../cards.ts';

/** A set of cards: bit `n` stands for `SUSPECTS[n]`. */
export type Mask = number;

export const ALL_CARDS: Mask = 2 ** SUSPECTS.length - 1;

export const bitOf = (card: Suspect): Mask => 1 << SUSPECTS.indexOf(card);

export const maskOf = (cards: readonly Suspect[]): Mask =>
  cards.reduce((mask, card) => mask | bitOf(card), 0);

/** The place in `SUSPECTS` of a mask's only card. */
export const indexOf = (bit: Mask): number => 31 - Math.clz32(bit);

const SIZES = new Uint8Array(ALL_CARDS + 1);
for (let mask = 1; mask <= ALL_CARDS; mask++) SIZES[mask] = (SIZES[mask >> 1] ?? 0) + (mask & 1);

export const sizeOf = (mask: Mask): number => SIZES[mask] ?? 0;

/** Each card of a mask, as a mask of its own. */
export function bitsOf(mask: Mask): Mask[] {
  const bits = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

export const cardsOf = (mask: Mask): Suspect[] => SUSPECTS.filter((_, index) => (mask >> index) & 1);

export function subsetsOf(mask: Mask, size: number): Mask[] {
  const subsets = [];
  for (let subset = mask; subset !== 0; subset = (subset - 1) & mask) {
    if (sizeOf(subset) === size) subsets.push(subset);
  }
  return subsets;
}

/** The cards that show each symbol. */
export const BEARERS = Object.fromEntries(
  SYMBOLS.map((symbol) => [symbol, maskOf(SUSPECTS.filter((card) => SYMBOLS_OF[card].includes(symbol)))]),
) as Readonly<Record<SymbolId, Mask>>;
