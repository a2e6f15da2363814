import { itemAt } from '../../../core/lists.ts';
import type { Side } from '../cards.ts';
import type { Notes } from '../types.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { addHoldings, type Holding } from './holdings.ts';
import { ALL_CARDS, bitOf, bitsOf, type Mask, maskOf, subsetsOf } from './masks.ts';

/** One choice of side cards (none, with three or four players), and the holdings that then fit each seat. */
export interface Layout {
  readonly sides: Readonly<Record<Side, Mask>>;
  readonly holdings: readonly (readonly Holding[])[];
  /** The cards that may be the culprit. */
  readonly culprits: Mask;
}

function sideChoices({ options }: Notes, { table }: Evidence, unseen: Mask): Layout['sides'][] {
  if (options.players !== 2) return [{ left: 0, right: 0 }];
  return bitsOf(unseen & table.left).flatMap((left) =>
    bitsOf(unseen & table.right & ~left).map((right) => ({ left, right })),
  );
}

export interface Assumptions {
  /**
   * Turns whose answers are left out; the turns themselves still happened. That covers the card that this seat
   * took, and a card that the other player laid down: a deal then counts once for each card that it may have been.
   */
  readonly ignore?: ReadonlySet<number>;
  /** The order of this seat's own hand is not known, as when one imagines a rival's notes. */
  readonly anyOrder?: boolean;
}

/** Every answer is about separate hands, so each seat's hands are filtered alone. */
export function layoutsOf(notes: Notes, { ignore, anyOrder }: Assumptions = {}): Layout[] {
  const evidence = gatherEvidence(notes, ignore);
  const own = maskOf(notes.hand);
  const inAnyOrder = (set: Mask) => notes.hand.map(() => set);
  return sideChoices(notes, evidence, ALL_CARDS ^ own).map((sides) => {
    const sets = subsetsOf(ALL_CARDS ^ own ^ sides.left ^ sides.right, notes.hand.length);
    const holdings = evidence.clues.map((clues, seat) => {
      const known = { clues, sides, expert: notes.options.expert, last: itemAt(evidence.last, seat) };
      const found: Holding[] = [];
      if (seat !== notes.seat) for (const set of sets) addHoldings(found, set, inAnyOrder(set), known);
      else addHoldings(found, own, anyOrder ? inAnyOrder(own) : notes.hand.map(bitOf), known);
      return found;
    });
    return { sides, holdings, culprits: evidence.table.culprit };
  });
}

/** `hands` is by seat, and is overwritten after the call. `count` is the number of orders of them that fit. */
type Visitor = (culprit: Mask, hands: readonly Holding[], count: number) => void;

/** Visits each way to give every seat one of its holdings, with no card in two places. */
export function forEachDeal({ sides, holdings, culprits }: Layout, visit: Visitor): void {
  if (holdings.some((fitting) => fitting.length === 0)) return;
  // The seats with the fewest holdings go first, and the last is looked up rather than searched.
  const seats = holdings.map((_, seat) => seat);
  seats.sort((a, b) => itemAt(holdings, a).length - itemAt(holdings, b).length);
  const lastSeat = itemAt(seats, -1);
  const byCards = new Map<Mask, Holding[]>();
  for (const holding of itemAt(holdings, lastSeat)) {
    byCards.set(holding.dealt, [...(byCards.get(holding.dealt) ?? []), holding]);
  }
  const hands: Holding[] = [];
  const dealLast = (free: Mask, count: number) => {
    for (let rest = free & culprits; rest !== 0; rest &= rest - 1) {
      const culprit = rest & -rest;
      const fitting = byCards.get(free ^ culprit);
      if (fitting === undefined) continue;
      for (const holding of fitting) {
        hands[lastSeat] = holding;
        visit(culprit, hands, count * holding.orders);
      }
    }
  };
  const dealFrom = (depth: number, free: Mask, count: number) => {
    const seat = itemAt(seats, depth);
    for (const holding of itemAt(holdings, seat)) {
      if ((holding.dealt & ~free) !== 0) continue;
      hands[seat] = holding;
      if (depth + 2 === seats.length) dealLast(free ^ holding.dealt, count * holding.orders);
      else dealFrom(depth + 1, free ^ holding.dealt, count * holding.orders);
    }
  };
  dealFrom(0, ALL_CARDS ^ sides.left ^ sides.right, 1);
}
