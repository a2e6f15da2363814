// The hands that one seat may hold. Every answer is about separate hands, so each seat's are listed alone.
//
// Under the expert rules an answer also says which cards can have been the silent one. So a hand keeps, for each
// position in its row, the cards that may stand there. The orders that survive are counted once, at the end.

import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import {
  type CardSet,
  cardsIn,
  complement,
  firstOf,
  intersect,
  NO_CARDS,
  only,
  overlaps,
  setOf,
  sizeOf,
  subsetsOf,
  union,
  without,
  withoutFirst,
} from '../card-set.ts';
import { handSize, type Side, type Suspect } from '../cards.ts';
import type { Clue, Evidence } from './evidence.ts';
import { type Raising, raisingOf, type Speaking } from './raising.ts';

interface Cards {
  readonly dealt: CardSet;
  /** Dealt or taken. */
  readonly seen: CardSet;
  /** During a swap, it includes the card taken. */
  readonly held: CardSet;
  /** For each side that this seat has swapped with. */
  readonly swaps: Readonly<Partial<Record<Side, { readonly taken: CardSet; readonly laid: CardSet }>>>;
}

export interface PossibleHand extends Cards {
  readonly seat: Seat;
  /** How many orders of it fit the clues: 1 under the basic rules. */
  readonly orders: number;
  readonly speaking: readonly Speaking[];
  readonly raising: Raising;
}

/** The ways to give each position, from `position` on and apart from `filled`, a different card that it allows. */
function countOrders(row: readonly CardSet[], free: CardSet, filled: number, position = 0): number {
  if (position === row.length) return 1;
  if (position === filled) return countOrders(row, free, filled, position + 1);
  let orders = 0;
  for (let rest = intersect(row[position] as CardSet, free); rest !== NO_CARDS; rest = withoutFirst(rest))
    orders += countOrders(row, without(free, only(firstOf(rest))), filled, position + 1);
  return orders;
}

function speakingIn(row: readonly CardSet[], held: CardSet, last: number): Speaking[] {
  return cardsIn(itemAt(row, last))
    .map((silent) => without(held, only(silent)))
    .map((cards) => ({ cards, orders: countOrders(row, cards, last) }))
    .filter(({ orders }) => orders > 0);
}

/** Follows each deal to a seat through that seat's clues. `sideCards` are those that it may have taken. */
function follow(
  evidence: Evidence,
  seat: Seat,
  rows: readonly CardSet[][],
  sideCards: CardSet,
): PossibleHand[] {
  const { expert, players } = evidence.options;
  const clues = itemAt(evidence.clues, seat);
  const found: PossibleHand[] = [];

  function finish({ dealt, seen, held, swaps }: Cards, row: readonly CardSet[], lifted = NO_CARDS): void {
    const speaking = expert
      ? speakingIn(row, held, itemAt(evidence.last, seat))
      : [{ cards: held, orders: 1 }];
    const orders = speaking.reduce((count, one) => count + one.orders, 0);
    if (orders === 0) return;
    const raising = raisingOf(players, seat, speaking, orders);
    found.push({ seat, dealt, seen, held: union(held, lifted), swaps, orders, speaking, raising });
  }

  function swap(cards: Cards, row: readonly CardSet[], index: number, clue: Clue & { type: 'swap' }): void {
    const takeable = without(intersect(sideCards, evidence.table[clue.side]), cards.seen);
    for (const taken of cardsIn(takeable).map(only)) {
      const seen = union(cards.seen, taken);
      const swapsWith = (laid: CardSet) => ({ ...cards.swaps, [clue.side]: { taken, laid } });
      if (clue.laid === null) finish({ ...cards, seen, swaps: swapsWith(NO_CARDS) }, row, taken);
      for (const laid of cardsIn(intersect(cards.held, clue.laid ?? NO_CARDS)).map(only)) {
        const replace = (set: CardSet) => (overlaps(set, laid) ? union(without(set, laid), taken) : set);
        const swapped = { dealt: cards.dealt, seen, held: replace(cards.held), swaps: swapsWith(laid) };
        applyClues(swapped, row.map(replace), index + 1);
      }
    }
  }

  function applyClues(cards: Cards, row: CardSet[], from: number): void {
    for (let index = from; index < clues.length; index++) {
      const clue = clues[index] as Clue;
      if (clue.type === 'swap') {
        if (overlaps(cards.held, clue.laid ?? cards.held)) swap(cards, row, index, clue);
        return;
      }
      const { showing, min, max, last } = clue;
      const count = sizeOf(intersect(cards.held, showing));
      const fitsWhole = count >= min && count <= max;
      if (expert) {
        const fitsOneLess = count - 1 >= min && count - 1 <= max;
        const silent = union(fitsWhole ? complement(showing) : NO_CARDS, fitsOneLess ? showing : NO_CARDS);
        row[last] = intersect(row[last] as CardSet, silent);
      }
      if (expert ? row[last] === NO_CARDS : !fitsWhole) return;
    }
    finish(cards, row);
  }

  for (const row of rows) {
    const dealt = row.reduce(union);
    applyClues({ dealt, seen: dealt, held: dealt, swaps: {} }, row, 0);
  }
  return found;
}

/** Every hand of cards from `pool` that fits what a seat has said and done. */
export function possibleHands(evidence: Evidence, seat: Seat, pool: CardSet): PossibleHand[] {
  const positions = range(handSize(evidence.options.players));
  const rows = subsetsOf(pool, positions.length).map((dealt) => positions.map(() => dealt));
  return follow(evidence, seat, rows, pool);
}

/** What may have become of a hand that was dealt in this order. There is one at most, unless turns are ignored. */
export function handsDealtAs(evidence: Evidence, seat: Seat, hand: readonly Suspect[]): PossibleHand[] {
  return follow(evidence, seat, [hand.map((card) => setOf(card))], complement(setOf(...hand)));
}
