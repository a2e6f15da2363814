import { itemAt, range } from '../../../core/lists.ts';
import { SIDES, SUSPECTS, type Suspect } from '../cards.ts';
import type { Notes } from '../types.ts';
import { forEachDeal, layoutsOf } from './deals.ts';
import { bitsOf, indexOf, type Mask } from './masks.ts';
import { timeline } from './timeline.ts';

/** In how many deals a card is in each place now. A card taken in an unfinished swap is with its taker. */
export interface Places {
  culprit: number;
  seats: number[];
  /** Face up or face down. Both are 0 with three or four players. */
  left: number;
  right: number;
}

export interface Solution {
  /** How many starting deals fit. The order of a hand counts only under the expert rules. */
  readonly deals: number;
  readonly culprit: Readonly<Record<Suspect, number>>;
  readonly places: Readonly<Record<Suspect, Readonly<Places>>>;
}

export interface SolveOptions {
  /**
   * Turns whose answers are left out; the turns themselves still happened. That covers the card that this seat
   * took, and a card that the other player laid down: a deal then counts once for each card that it may have been.
   */
  readonly ignore?: ReadonlySet<number>;
}

const bySuspect = <Value>(values: readonly Value[]) =>
  Object.fromEntries(SUSPECTS.map((card, index) => [card, values[index]])) as Record<Suspect, Value>;

/** Counts the deals that fit one seat's notes. It assumes nothing about why anyone asked. */
export function solve(notes: Notes, { ignore }: SolveOptions = {}): Solution {
  const { taken } = itemAt(timeline(notes), -1);
  const places = SUSPECTS.map((): Places => {
    return { culprit: 0, seats: range(notes.options.players).fill(0), left: 0, right: 0 };
  });
  const placesOf = (card: Mask) => places[indexOf(card)] as Places;
  let deals = 0;
  for (const layout of layoutsOf(notes, ignore)) {
    let fitting = 0;
    forEachDeal(layout, (culprit, hands, count) => {
      fitting += count;
      placesOf(culprit).culprit += count;
      for (const holding of hands) holding.tally += count;
    });
    deals += fitting;
    for (const side of SIDES) {
      if (layout.sides[side] !== 0 && !taken.includes(side)) placesOf(layout.sides[side])[side] += fitting;
    }
    layout.holdings.forEach((holdings, seat) => {
      for (const { held, laid, tally } of holdings) {
        for (const { seats } of bitsOf(held).map(placesOf)) seats[seat] = (seats[seat] ?? 0) + tally;
        if (laid.left) placesOf(laid.left).left += tally;
        if (laid.right) placesOf(laid.right).right += tally;
      }
    });
  }
  return { deals, culprit: bySuspect(places.map(({ culprit }) => culprit)), places: bySuspect(places) };
}

/**
 * The indexes of turns whose answers cannot all be true, none of them spare, in order.
 * Empty if some deal fits.
 */
export function findConflict(notes: Notes, { ignore }: SolveOptions = {}): number[] {
  const indexes = range(notes.turns.length);
  const clash = (kept: readonly number[]) => {
    const keptSet = new Set(kept);
    return solve(notes, { ignore: new Set(indexes.filter((index) => !keptSet.has(index))) }).deals === 0;
  };
  let candidates = indexes.filter((index) => !ignore?.has(index));
  if (!clash(candidates)) return [];
  // The shortest run of candidates that clashes with those already found must end in a needed one.
  const needed: number[] = [];
  while (!clash(needed)) {
    let [fits, clashes] = [0, candidates.length];
    while (clashes - fits > 1) {
      const middle = (fits + clashes) >> 1;
      if (clash([...candidates.slice(0, middle), ...needed])) clashes = middle;
      else fits = middle;
    }
    needed.unshift(itemAt(candidates, fits));
    candidates = candidates.slice(0, fits);
  }
  return needed;
}
