import type { Seat } from '../../../core/game.ts';
import { ALL_CARDS, indexOf, type Mask } from './masks.ts';
import type { Hand, Onlooker } from './onlooker.ts';

/** What one player knows: what an onlooker does, and the cards that they have seen. */
export interface Viewpoint extends Pick<Onlooker, 'hands' | 'culprits'> {
  readonly seat: Seat;
  readonly seen: Mask;
  /** How much a hand counts, for a player who reads something into the others' moves. */
  readonly likelihood?: (hand: Hand) => number;
}

/** The other seats' hands that hold no card that the player has seen, in one list, seat after seat. */
export interface Candidates {
  readonly hands: readonly Hand[];
  readonly weights: readonly number[];
  /** Where each seat's hands start, and then where the last one's end. */
  readonly starts: readonly number[];
  readonly unseen: Mask;
  readonly culprits: Mask;
}

export function candidatesOf({ hands: bySeat, culprits, seat, seen, likelihood }: Viewpoint): Candidates {
  const hands: Hand[] = [];
  const weights: number[] = [];
  const starts = [0];
  bySeat.forEach((fitting, other) => {
    if (other === seat) return;
    for (const hand of fitting) {
      if (hand.seen & seen) continue;
      const weight = hand.holding.orders * (likelihood ? likelihood(hand) : 1);
      if (weight === 0) continue;
      hands.push(hand);
      weights.push(weight);
    }
    starts.push(hands.length);
  });
  return { hands, weights, starts, unseen: ALL_CARDS ^ seen, culprits };
}

/**
 * `picks` are places in the candidates, one for each other seat, and are overwritten after the call.
 * `faceDown` are the side cards that nobody has taken, in either order.
 */
type Visitor = (culprit: number, picks: readonly number[], weight: number, faceDown: Mask) => void;

/** The last seat's hands by their cards, and -1 elsewhere. Shared, since a bot walks thousands of views a move. */
const PLACES = new Int16Array(ALL_CARDS + 1).fill(-1);

/** Visits each way to give every other seat one of its candidates, with no card in two places. */
export function forEachFit({ hands, weights, starts, unseen, culprits }: Candidates, visit: Visitor): void {
  const last = starts.length - 2;
  const cards = hands.map(({ seen }) => seen);
  const picks = starts.slice(1);
  const pickFrom = (depth: number, free: Mask, weight: number) => {
    for (let place = starts[depth] as number, end = starts[depth + 1] as number; place < end; place++) {
      if ((cards[place] as Mask) & ~free) continue;
      picks[depth] = place;
      const left = free ^ (cards[place] as Mask);
      const soFar = weight * (weights[place] as number);
      if (depth + 1 < last) pickFrom(depth + 1, left, soFar);
      else pickCulprit(left, soFar);
    }
  };
  const pickCulprit = (free: Mask, weight: number) => {
    for (let rest = free & culprits; rest !== 0; rest &= rest - 1) {
      const culprit = rest & -rest;
      if (last === 0) {
        visit(indexOf(culprit), picks, weight, free ^ culprit);
        continue;
      }
      // With no side cards, all that is left is the last seat's hand.
      const place = PLACES[free ^ culprit] as number;
      if (place < 0) continue;
      picks[last] = place;
      visit(indexOf(culprit), picks, weight * (weights[place] as number), 0);
    }
  };
  const lastPlaces = starts[last] as number;
  for (let place = lastPlaces; place < cards.length; place++) PLACES[cards[place] as Mask] = place;
  pickFrom(0, unseen, 1);
  for (let place = lastPlaces; place < cards.length; place++) PLACES[cards[place] as Mask] = -1;
}
