import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Side, Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Hand, Setup, Turn } from '../../../../games/sherlock13/types.ts';
import { sideCard } from '../../../../games/sherlock13/view.ts';

export interface Swap {
  /** The index of the turn that took the card. */
  readonly index: number;
  readonly seat: Seat;
  readonly side: Side;
  readonly taken: Suspect;
  readonly laid: Suspect;
}

/** The swaps that were finished, oldest first. */
export const swapsIn = (setup: Setup, turns: readonly Turn[]): Swap[] =>
  turns.flatMap((turn, index) => {
    const next = turns[index + 1];
    if (turn.type !== 'take' || next?.type !== 'discard') return [];
    return { index, seat: turn.seat, side: turn.side, taken: sideCard(setup, turn.side), laid: next.card };
  });

/** A hand once the turn at `index` is over, in the order dealt. A card taken stands where the card laid down did. */
export const handAfter = (setup: Setup, turns: readonly Turn[], seat: Seat, index: number): Hand =>
  swapsIn(setup, turns)
    .filter((swap) => swap.index <= index)
    .reduce(
      (hand, { seat: taker, taken, laid }) =>
        hand.map((card) => (taker === seat && card === laid ? taken : card)),
      itemAt(setup.hands, seat),
    );
