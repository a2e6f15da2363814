import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { type Card, figures } from '../../../../games/mission007/cards.ts';
import { type Recounted, recount } from '../../../../games/mission007/count.ts';

export interface PlayedCard extends Recounted {
  /** Whom it skips, if anyone. */
  readonly skipped: Seat | null;
  readonly next: Seat;
  /** How many numbers the cards before it have used. */
  readonly usedBefore: number;
}

/** A round of these cards in which nobody flips out of turn: who plays each, and what it calls for. */
export function playedInTurn(cards: readonly Card[], players: number, leader: Seat = 0): PlayedCard[] {
  let used = 0;
  const pile = cards.map((card) => {
    const [usedBefore, seat] = [used, (leader + used) % players];
    used += figures(card);
    const skipped = figures(card) === 2 ? (seat + 1) % players : null;
    return {
      card,
      seat,
      usedBefore,
      skipped,
      next: (leader + used) % players,
      flippedAt: 0,
      words: null,
      calledAt: null,
    };
  });
  const counted = recount(pile, { customWord: false });
  return pile.map((flipped, index) => ({ ...flipped, ...itemAt(counted, index) }));
}

/** Every kind of card, and the turn at seven. */
export const EXAMPLE: readonly Card[] = [
  'spy',
  'two-spies',
  'phone',
  'gun',
  'spy',
  'spy',
  'two-phones',
  'spy',
];
