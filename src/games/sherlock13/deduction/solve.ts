import type { Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { type CardSet, cardsIn, intersect, NO_CARDS, SHOWING, sizeOf } from '../card-set.ts';
import { SIDES, type Side, SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import type { Notes } from '../types.ts';
import { Deals, viewpointWith } from './deals.ts';
import { gatherEvidence } from './evidence.ts';
import { handsDealtAs, type PossibleHand } from './hands.ts';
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

export interface SolveOptions {
  /** Turns whose answers are left out. */
  readonly ignore?: ReadonlySet<number>;
}

const bySuspect = <Value>(values: readonly Value[]) =>
  Object.fromEntries(SUSPECTS.map((card, index) => [card, values[index]])) as Record<Suspect, Value>;

/** Counts the deals that fit one seat's notes. It assumes nothing about why anyone asked. */
export function solve(notes: Notes, { ignore }: SolveOptions = {}): Solution {
  const { players } = notes.options;
  const evidence = gatherEvidence(notes, ignore);
  const { taken } = itemAt(timeline(notes), -1);
  const faceDown = players === 2 ? SIDES.filter((side) => !taken.includes(side)) : [];
  // Two side cards that are face down can lie either way round.
  const layouts = Math.max(1, faceDown.length);
  const places = SUSPECTS.map(
    (): Places => ({ culprit: 0, seats: range(players).fill(0), left: 0, right: 0 }),
  );
  const held = range(players).map(() => new Set<CardSet>());
  const addToSide = (side: Side, cards: CardSet, count: number) => {
    for (const card of cardsIn(cards)) itemAt(places, card)[side] += count;
  };
  const addHand = (hand: PossibleHand, count: number) => {
    if (count === 0) return;
    itemAt(held, hand.seat).add(hand.held);
    for (const { seats } of cardsIn(hand.held).map((card) => itemAt(places, card)))
      seats[hand.seat] = itemAt(seats, hand.seat) + count;
    for (const side of SIDES) addToSide(side, hand.swaps[side]?.laid ?? NO_CARDS, count);
  };

  for (const own of handsDealtAs(evidence, notes.seat, notes.hand)) {
    const deals = new Deals(viewpointWith(evidence, own));
    const { odds, byHand } = deals.totals();
    for (const [card, weight] of odds.entries()) itemAt(places, card).culprit += weight * layouts;
    for (const [index, hand] of deals.hands.entries()) addHand(hand, itemAt(byHand, index) * layouts);
    addHand(own, sum(odds) * layouts);
    if (faceDown.length === 0) continue;
    deals.forEach((_culprit, _picks, weight, cards) => {
      for (const side of faceDown) addToSide(side, cards, weight);
    });
  }
  const culprit = places.map((place) => place.culprit);
  return {
    deals: sum(culprit),
    culprit: bySuspect(culprit),
    places: bySuspect(places),
    countsOf: (seat, symbol) =>
      [...new Set([...itemAt(held, seat)].map((cards) => sizeOf(intersect(cards, SHOWING[symbol]))))].sort(),
  };
}

export const suspectsLeft = (notes: Notes): number =>
  Object.values(solve(notes).culprit).filter(Boolean).length;
