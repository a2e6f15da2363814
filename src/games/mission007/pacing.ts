import type { Pacing } from '../../core/definition.ts';
import type { Ms } from '../../core/game.ts';
import { race } from './clock.ts';
import { latestCall } from './count.ts';
import type { Action, Mission007, Round, State } from './types.ts';

const LEADER_PATIENCE_MS = 10_000;
export const BLAME_CORRECTION_MS = 3000;

/** How long a recount takes to lay its cards out. A big pile goes faster, card for card. */
export const layOutMs = (cards: number): Ms => Math.min(400 + cards * 300, 4000);

/** How long the table stays on a round that has stopped. Under `aloud` its recount has been seen already. */
export const recountMs = ({ reason, pile }: Round): Ms =>
  reason === 'blamed' ? 1500 : layOutMs(pile.length) + 3500;

function isOutdated(seen: State, state: State, action: Action): boolean {
  if (seen.rounds.length !== state.rounds.length) return true;
  const sameCard = seen.pile.length === state.pile.length;
  switch (action.type) {
    case 'flip':
      return !sameCard || seen.phase.kind !== state.phase.kind;
    case 'call':
      return !sameCard;
    case 'challenge':
      // It stands across other moves, unless the call that it was aimed at has become safe.
      return (
        action.target !== undefined &&
        latestCall(seen.pile, action.target)[0] !== latestCall(state.pile, action.target)[0]
      );
    case 'blame':
      return false;
  }
}

export const pacing: Pacing<Mission007> = {
  // Under `aloud`, whose turn it is in mid-round is for the players to remember.
  awaited: (state) => (state.phase.kind === 'lead' ? state.phase.seat : (race(state)?.seat ?? null)),
  isOutdated,
  patienceMs: ({ phase, options }) =>
    phase.kind === 'lead' && options.judge !== 'aloud' ? LEADER_PATIENCE_MS : null,
  forcedAction: () => ({ type: 'flip' }),
  confirmMs: ({ type }) => (type === 'blame' ? BLAME_CORRECTION_MS : 0),
  timing: {
    maxLagMs: (options) => options.maxLagMs,
    race,
    canPause: ({ phase }) => phase.kind === 'lead' || phase.kind === 'flip',
    interludeMs(before, after) {
      const stopped = after.rounds[before.rounds.length];
      return stopped ? recountMs(stopped) : 0;
    },
  },
};
