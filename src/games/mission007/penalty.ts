import type { Ms, Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import type { Phase, Reason, Round, State } from './types.ts';

/** The player who took a pile of only their own cards, if that is what happened. */
function staller(round: Round | undefined): Seat | null {
  if (round?.takers.length !== 1) return null;
  const taker = itemAt(round.takers, 0);
  return round.pile.every(({ seat }) => seat === taker) ? taker : null;
}

function nextLeader({ rounds, options }: State, round: Round): Seat {
  const taker = itemAt(round.takers, 0);
  const stalledTwice = staller(round) === taker && staller(rounds.at(-1)) === taker;
  return stalledTwice ? (taker + 1) % options.players : taker;
}

/** Stops the round and deals the pile to its takers, one card at a time. */
export function takePile(state: State, reason: Reason, takers: readonly Seat[], at: Ms): State {
  const { pile } = state;
  const stacks = state.stacks.map((stack, seat) => {
    const share = pile.filter((_, index) => takers[index % takers.length] === seat);
    return share.length === 0 ? stack : [...stack, ...share.map(({ card }) => card)];
  });
  const round: Round = { reason, takers, pile, stoppedIn: state.phase, stoppedAt: at };
  const winner = stacks.findIndex((stack) => stack.length === 0);
  const phase: Phase =
    winner >= 0
      ? { kind: 'over', winner, since: at }
      : { kind: 'lead', seat: nextLeader(state, round), since: at };
  return { ...state, stacks, pile: [], phase, rounds: [...state.rounds, round] };
}
