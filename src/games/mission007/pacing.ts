import type { Pacing } from '../../core/definition.ts';
import type { Ms } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { race } from './clock.ts';
import { latestCall } from './count.ts';
import type { Action, Flipped, Mission007, Round, State } from './types.ts';

const LEADER_PATIENCE_MS = 10_000;
export const BLAME_CORRECTION_MS = 3000;

/** A recount stays on a spoken call long enough to play it back, for this many cards from the top of the pile. */
const PLAYBACK = { cards: 10, cardMs: 750 };
const FIRST_CARD_MS = 200;
/** How long the verdict stays. Whoever spoke needs time to hear their call again, and perhaps to overrule it. */
const VERDICT_MS = { tapped: 3500, spoken: 6500, blamed: 1500 };

const wasSpoken = ({ heard, begunAt }: Flipped): boolean => heard !== undefined || begunAt !== undefined;

/** Whether a recount plays this card's call back as it lays the card out. */
export const isPlayedBack = (pile: readonly Flipped[], index: number): boolean =>
  index >= pile.length - PLAYBACK.cards && wasSpoken(itemAt(pile, index));

/** When a recount turns each card over, and lastly when it gives the verdict. A big pile goes faster, card for card. */
export function layOutTimes(pile: readonly Flipped[]): Ms[] {
  const cardMs = Math.min(300, 3600 / pile.length);
  const times = [FIRST_CARD_MS];
  for (const index of pile.keys())
    times.push(itemAt(times, -1) + (isPlayedBack(pile, index) ? PLAYBACK.cardMs : cardMs));
  return times.with(-1, Math.round(itemAt(times, -1) + FIRST_CARD_MS));
}

/** How long the table stays on a round that has stopped. One that the players judged has had its recount already. */
export function recountMs({ pile, stoppedIn }: Round): Ms {
  if (stoppedIn.kind === 'blame') return VERDICT_MS.blamed;
  return itemAt(layOutTimes(pile), -1) + (pile.some(wasSpoken) ? VERDICT_MS.spoken : VERDICT_MS.tapped);
}

function isOutdated(seen: State, state: State, action: Action): boolean {
  if (seen.rounds.length !== state.rounds.length) return true;
  const sameCard = seen.pile.length === state.pile.length;
  switch (action.type) {
    case 'flip':
      return !sameCard || seen.phase.kind !== state.phase.kind;
    case 'begin':
      return !sameCard || state.phase.kind !== 'call';
    case 'call':
      return !sameCard;
    case 'challenge':
      // It stands across other moves, unless the call that it was aimed at has become safe.
      return (
        action.target !== undefined &&
        latestCall(seen.pile, action.target)[0] !== latestCall(state.pile, action.target)[0]
      );
    default:
      return false;
  }
}

/** Whoever challenges in the same moment as someone else joins them. */
const restated = (seen: State, state: State, action: Action): Action =>
  action.type === 'challenge' &&
  seen.phase.kind !== 'blame' &&
  state.phase.kind === 'blame' &&
  state.phase.target === null
    ? { type: 'join' }
    : action;

const merged = (first: Action, second: Action): Action =>
  first.type === 'blame' && second.type === 'blame'
    ? { type: 'blame', takers: [...new Set([...first.takers, ...second.takers])] }
    : second;

export const pacing: Pacing<Mission007> = {
  // Under `aloud`, whose turn it is in mid-round is for the players to remember.
  awaited: (state) => (state.phase.kind === 'lead' ? state.phase.seat : (race(state)?.seat ?? null)),
  isOutdated,
  restated,
  patienceMs: ({ phase, options }) =>
    phase.kind === 'lead' && options.judge !== 'aloud' ? LEADER_PATIENCE_MS : null,
  forcedAction: () => ({ type: 'flip' }),
  confirmMs: ({ type }) => (type === 'blame' ? BLAME_CORRECTION_MS : 0),
  merged,
  timing: {
    maxLagMs: (options) => options.maxLagMs,
    race,
    canPause: ({ phase }) => phase.kind === 'lead' || phase.kind === 'flip',
    interludeMs(before, after) {
      const stopped = after.rounds[before.rounds.length];
      return stopped ? recountMs(stopped) : 0;
    },
    isAllowedInInterlude: ({ type }) => type === 'overrule',
  },
};
