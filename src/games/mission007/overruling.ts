// A player whom Parlour misheard may say so. The pile that they were given leaves the game, since nobody has erred.

import type { Ms, Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { latestCall, recount } from './count.ts';
import type { Options, Round, State } from './types.ts';

/** Where on the pile the spoken cards are that cost this seat the round. Empty if it was anything else. */
export function disputableCards(round: Round, seat: Seat, options: Options): number[] {
  const { reason, takers, pile, stoppedIn } = round;
  if (takers[0] !== seat) return [];
  // They spoke in time, and it was taken for no call.
  if (reason === 'too-slow' && stoppedIn.kind === 'call')
    return itemAt(pile, -1).begunAt === undefined ? [] : [pile.length - 1];
  if (reason !== 'wrong-call') return [];
  const cards = recount(pile, options);
  const slips = latestCall(pile, seat).filter((index) => itemAt(cards, index).wrong);
  return slips.every((index) => itemAt(pile, index).heard) ? slips : [];
}

export function overrule(state: State, seat: Seat, at: Ms): State {
  const { options, rounds, stacks } = state;
  const round = itemAt(rounds, -1);
  const disputed = disputableCards(round, seat, options);
  const cards = recount(round.pile, options);
  const pile = round.pile.map((flipped, index) =>
    disputed.includes(index)
      ? { ...flipped, words: itemAt(cards, index).right, heard: 'overruled' as const }
      : flipped,
  );
  const stack = itemAt(stacks, seat).slice(0, -pile.length);
  return {
    ...state,
    stacks: stacks.with(seat, stack),
    rounds: rounds.with(-1, { ...round, reason: 'overruled', takers: [], pile }),
    phase: stack.length === 0 ? { kind: 'over', winner: seat, since: at } : state.phase,
  };
}
