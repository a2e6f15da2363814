// What other players would know, if they held given cards. It is built from the public answers alone.

import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { ALL_CARDS, type Card, type CardSet, has } from '../card-set.ts';
import { type Belief, beliefOf, chanceOfNaming } from '../deduction/belief.ts';
import { Deals, type Viewpoint } from '../deduction/deals.ts';
import { gatherEvidence } from '../deduction/evidence.ts';
import { Forecast } from '../deduction/forecast.ts';
import { type PossibleHand, possibleHands } from '../deduction/hands.ts';
import type { Notes } from '../types.ts';

/** The cost of following one hand through every discard, in deals visited. */
const WORK_PER_DISCARDER = 20;

/** The notes' player must still be in the match. A moment is the number of turns that had been made. */
export class PublicKnowledge {
  /** Roughly how much a search has done, in deals visited. It stands in for time, so that every machine gets the same result. */
  work = 0;
  readonly #notes: Notes;
  readonly #hands = new Map<string, readonly PossibleHand[]>();

  constructor(notes: Notes) {
    const turns = notes.turns.map((turn) => (turn.type === 'take' ? { ...turn, card: undefined } : turn));
    this.#notes = { ...notes, turns };
  }

  /** A swap counts once its card is laid down. */
  readonly #evidenceAt = memoized((moment: number) => {
    const { turns } = this.#notes;
    const settled = turns[moment - 1]?.type === 'take' ? moment - 1 : moment;
    return gatherEvidence({ ...this.#notes, turns: turns.slice(0, settled) });
  });

  /** Every hand that fits what a seat had said by then. */
  handsOf(seat: Seat, moment: number): readonly PossibleHand[] {
    const evidence = this.#evidenceAt(moment);
    const key = `${seat} ${itemAt(evidence.clues, seat).length} ${evidence.options.expert && evidence.last[seat]}`;
    const hands = this.#hands.get(key) ?? possibleHands(evidence, seat, ALL_CARDS);
    this.#hands.set(key, hands);
    return hands;
  }

  /** Gives a seat's viewpoint at that moment, for any cards that it may have seen. */
  viewpoints(seat: Seat, moment: number): (seen: CardSet) => Viewpoint {
    const hands = range(this.#notes.options.players).map((other) =>
      other === seat ? [] : this.handsOf(other, moment),
    );
    const culprits = this.#evidenceAt(moment).table.culprit;
    return (seen) => ({ seat, seen, hands, culprits });
  }

  forecast(viewpoint: Viewpoint): Forecast {
    const forecast = new Forecast(viewpoint);
    this.work += forecast.work;
    return forecast;
  }

  /** For the other of two players, by the cards that they have seen: what they believe after each discard. */
  afterDiscards(discarder: Seat, moment: number): (seen: CardSet) => (laid: Card) => Belief {
    const viewpointWith = this.viewpoints(1 - discarder, moment);
    return memoized((seen: CardSet) => {
      const viewpoint = viewpointWith(seen);
      const { hands } = new Deals(viewpoint);
      this.work += WORK_PER_DISCARDER * hands.length;
      return memoized((laid: Card) => {
        const holders = viewpoint.hands.with(
          discarder,
          hands.filter(({ held }) => has(held, laid)),
        );
        return beliefOf(new Deals({ ...viewpoint, hands: holders }).totals().odds);
      });
    });
  }

  /** By the cards that a discarder has seen: the other player's expected chance of naming the culprit after each discard. */
  leaksOfDiscards(discarder: Seat, moment: number): (seen: CardSet) => (laid: Card) => number {
    const [viewpointWith, watched] = [
      this.viewpoints(discarder, moment),
      this.afterDiscards(discarder, moment),
    ];
    return memoized((seen: CardSet) => {
      const deals = new Deals(viewpointWith(seen));
      this.work += WORK_PER_DISCARDER * deals.hands.length;
      return memoized((laid: Card) => {
        let [named, total] = [0, 0];
        deals.forEach((culprit, picks, weight) => {
          named +=
            weight * chanceOfNaming(watched(itemAt(deals.hands, itemAt(picks, 0)).seen)(laid), culprit);
          total += weight;
        });
        return named / total;
      });
    });
  }
}
