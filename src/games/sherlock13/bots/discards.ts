import type { Seat } from '../../../core/game.ts';
import { itemAt } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import type { Mask } from '../deduction/masks.ts';
import type { Onlooker } from '../deduction/onlooker.ts';
import { oddsFrom } from '../deduction/survey.ts';
import { candidatesOf, forEachFit } from '../deduction/viewpoint.ts';
import { chanceToName, standingOf } from './standing.ts';

/** The cost of following one hand through every discard, beside visiting one deal. */
const WORK_PER_HAND = 20;

/** What a card laid down in a swap tells the other of two players, who watches it. */
export class Discards {
  readonly #onlooker: Onlooker;
  readonly #watcher: Seat;
  readonly #swapper: Seat;
  readonly #meter: { work: number };

  /** `onlooker` is from before the card is laid down. */
  constructor(onlooker: Onlooker, swapper: Seat, meter: { work: number }) {
    this.#onlooker = onlooker;
    this.#swapper = swapper;
    this.#watcher = 1 - swapper;
    this.#meter = meter;
  }

  /** Where a watcher who has seen these cards would stand after each discard. */
  readonly watchedWith = memoized((seen: Mask) => {
    const viewpoint = { ...this.#onlooker, seat: this.#watcher, seen };
    const { hands } = this.#candidatesOf(this.#watcher, seen);
    return memoized((laid: Mask) => {
      const holders = hands.filter(({ holding }) => holding.held & laid);
      return standingOf(oddsFrom({ ...viewpoint, hands: viewpoint.hands.with(this.#swapper, holders) }));
    });
  });

  /** The watcher's chance of naming the culprit after each discard, for a swapper who has seen these cards. */
  readonly giftsWith = memoized((seen: Mask) => {
    const candidates = this.#candidatesOf(this.#swapper, seen);
    return memoized((laid: Mask) => {
      let [hits, total] = [0, 0];
      forEachFit(candidates, (culprit, picks, weight) => {
        const watcher = itemAt(candidates.hands, itemAt(picks, 0));
        hits += weight * chanceToName(this.watchedWith(watcher.seen)(laid), culprit);
        total += weight;
      });
      return hits / total;
    });
  });

  #candidatesOf(seat: Seat, seen: Mask) {
    const candidates = candidatesOf({ ...this.#onlooker, seat, seen });
    this.#meter.work += WORK_PER_HAND * candidates.hands.length;
    return candidates;
  }
}
