import type { Seat } from '../../src/core/game.ts';
import { sum } from '../../src/core/lists.ts';
import { figures } from '../../src/games/mission007/cards.ts';
import { numberAt, rightCall } from '../../src/games/mission007/count.ts';
import type { Action, View } from '../../src/games/mission007/types.ts';
import { COUGH } from '../../src/games/mission007/words.ts';

const CARDS_A_ROUND = 20;

/** Every call is right, and every round ends with a flip out of turn. */
export function nextMove({ options, phase, pile }: View): { seat: Seat; action: Action } {
  if (phase.kind !== 'lead' && phase.kind !== 'flip' && phase.kind !== 'call')
    throw new Error('A match ended before its measurement did.');
  const top = pile.at(-1);
  if (phase.kind !== 'call' || !top) {
    const seat = pile.length < CARDS_A_ROUND ? phase.seat : (phase.seat + 1) % options.players;
    return { seat, action: { type: 'flip' } };
  }
  const used = sum(pile.slice(0, -1).map(({ card }) => figures(card)));
  const words = rightCall(top.card, [numberAt(used), numberAt(used + 1)].slice(0, figures(top.card)), COUGH);
  return { seat: phase.seat, action: { type: 'call', words } };
}
