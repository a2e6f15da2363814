// The enumerator of deals. A deal gives every other seat one of its possible hands, with no card in two places.
// What is left over is the culprit and, with two players, any side cards that are still face down.

import type { Seat } from '../../../core/game.ts';
import { itemAt } from '../../../core/lists.ts';
import {
  ALL_CARDS,
  type Card,
  type CardSet,
  complement,
  firstOf,
  intersect,
  NO_CARDS,
  only,
  overlaps,
  without,
  withoutFirst,
} from '../card-set.ts';
import { SUSPECTS } from '../cards.ts';
import type { Notes } from '../types.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { handsDealtAs, type PossibleHand, possibleHands } from './hands.ts';

/** What one player knows. */
export interface Viewpoint {
  readonly seat: Seat;
  /** The cards that they were dealt or have taken. */
  readonly seen: CardSet;
  /** By seat, and empty for their own. Any that has a card which they have seen is skipped. */
  readonly hands: readonly (readonly PossibleHand[])[];
  readonly culprits: CardSet;
  /** A weight for each hand, for a player who infers something from the others' moves. */
  readonly likelihood?: (hand: PossibleHand) => number;
}

export function viewpointWith(evidence: Evidence, { seat, seen }: PossibleHand): Viewpoint {
  const hands = evidence.clues.map((_, other) =>
    other === seat ? [] : possibleHands(evidence, other, complement(seen)),
  );
  return { seat, seen, hands, culprits: evidence.table.culprit };
}

/** Some deal must fit the notes. */
export function viewpointOf(notes: Notes): Viewpoint {
  const evidence = gatherEvidence(notes);
  return viewpointWith(evidence, itemAt(handsDealtAs(evidence, notes.seat, notes.hand), 0));
}

/** `picks` has an index in `Deals.hands` for each other seat, and is overwritten after the call. */
type Visitor = (culprit: Card, picks: readonly number[], weight: number, faceDown: CardSet) => void;

export class Deals {
  /** The other seats' hands, seat after seat. */
  readonly hands: PossibleHand[] = [];
  private readonly weights: number[] = [];
  /** Where each of those seats' hands start, and then where the last one's end. */
  private readonly starts = [0];
  private readonly viewpoint: Viewpoint;

  constructor(viewpoint: Viewpoint) {
    const { seat, seen, likelihood } = viewpoint;
    this.viewpoint = viewpoint;
    for (const [other, hands] of viewpoint.hands.entries()) {
      if (other === seat) continue;
      for (const hand of hands) {
        const weight = overlaps(hand.seen, seen) ? 0 : hand.orders * (likelihood ? likelihood(hand) : 1);
        if (weight === 0) continue;
        this.hands.push(hand);
        this.weights.push(weight);
      }
      this.starts.push(this.hands.length);
    }
  }

  /** A deal's weight is the number of orders of its hands that fit, times their likelihoods. */
  forEach(visit: Visitor): void {
    const [weights, starts, { seen, culprits }] = [this.weights, this.starts, this.viewpoint];
    const cards = this.hands.map((hand) => hand.seen);
    const picks = starts.slice(1);
    const last = picks.length - 1;
    // With three or four players, the last hand is whatever is left, so it is looked up. 0 stands for none.
    const lastByCards = new Uint16Array(last === 0 ? 0 : ALL_CARDS + 1);
    for (let index = starts[last] as number; last > 0 && index < cards.length; index++)
      lastByCards[cards[index] as CardSet] = index + 1;

    const pickCulprit = (free: CardSet, weight: number) => {
      for (let rest = intersect(free, culprits); rest !== NO_CARDS; rest = withoutFirst(rest)) {
        const culprit = firstOf(rest);
        const left = without(free, only(culprit));
        if (last === 0) visit(culprit, picks, weight, left);
        else if (lastByCards[left] !== 0) {
          const index = (lastByCards[left] as number) - 1;
          picks[last] = index;
          visit(culprit, picks, weight * (weights[index] as number), NO_CARDS);
        }
      }
    };
    const pickHand = (depth: number, free: CardSet, weight: number) => {
      for (let index = starts[depth] as number, end = starts[depth + 1] as number; index < end; index++) {
        if (without(cards[index] as CardSet, free) !== NO_CARDS) continue;
        picks[depth] = index;
        const left = without(free, cards[index] as CardSet);
        if (depth + 1 < last) pickHand(depth + 1, left, weight * (weights[index] as number));
        else pickCulprit(left, weight * (weights[index] as number));
      }
    };
    pickHand(0, complement(seen), 1);
  }

  /** The weight of the deals with each culprit, the weight of those with each of `hands`, and how many there are. */
  totals(): { odds: number[]; byHand: number[]; count: number } {
    const totals = { odds: SUSPECTS.map(() => 0), byHand: this.hands.map(() => 0), count: 0 };
    const { odds, byHand } = totals;
    this.forEach((culprit, picks, weight) => {
      totals.count++;
      odds[culprit] = (odds[culprit] as number) + weight;
      for (const index of picks) byHand[index] = (byHand[index] as number) + weight;
    });
    return totals;
  }
}
