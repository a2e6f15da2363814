import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { SIDES, SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import type { Notes } from '../types.ts';
import { type Assumptions, forEachDeal, layoutsOf } from './deals.ts';
import { BEARERS, bitsOf, indexOf, type Mask, sizeOf } from './masks.ts';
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
  /** The numbers of a symbol that a seat may hold now, silent card included, ascending. */
  countsOf(seat: Seat, symbol: SymbolId): number[];
}

export type SolveOptions = Pick<Assumptions, 'ignore'>;

const bySuspect = <Value>(values: readonly Value[]) =>
  Object.fromEntries(SUSPECTS.map((card, index) => [card, values[index]])) as Record<Suspect, Value>;

/** Counts the deals that fit one seat's notes. It assumes nothing about why anyone asked. */
export function solve(notes: Notes, { ignore }: SolveOptions = {}): Solution {
  const { taken } = itemAt(timeline(notes), -1);
  const places = SUSPECTS.map((): Places => {
    return { culprit: 0, seats: range(notes.options.players).fill(0), left: 0, right: 0 };
  });
  const placesOf = (card: Mask) => places[indexOf(card)] as Places;
  const hands = range(notes.options.players).map(() => new Set<Mask>());
  let deals = 0;
  for (const layout of layoutsOf(notes, { ignore })) {
    let fitting = 0;
    forEachDeal(layout, (culprit, hands, count) => {
      fitting += count;
      placesOf(culprit).culprit += count;
      for (const holding of hands) holding.scratch += count;
    });
    deals += fitting;
    for (const side of SIDES) {
      if (layout.sides[side] !== 0 && !taken.includes(side)) placesOf(layout.sides[side])[side] += fitting;
    }
    layout.holdings.forEach((holdings, seat) => {
      for (const { held, laid, scratch: tally } of holdings) {
        if (tally === 0) continue;
        hands[seat]?.add(held);
        for (const { seats } of bitsOf(held).map(placesOf)) seats[seat] = (seats[seat] ?? 0) + tally;
        if (laid.left) placesOf(laid.left).left += tally;
        if (laid.right) placesOf(laid.right).right += tally;
      }
    });
  }
  return {
    deals,
    culprit: bySuspect(places.map(({ culprit }) => culprit)),
    places: bySuspect(places),
    countsOf: (seat, symbol) =>
      [...new Set([...itemAt(hands, seat)].map((held) => sizeOf(held & BEARERS[symbol])))].sort(),
  };
}
