import type { Viewer } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { figures } from './cards.ts';
import { phoneWord } from './count.ts';
import { whyRefused } from './legality.ts';
import type { Action, State, View, Word } from './types.ts';
import { COUGH } from './words.ts';

export function view(state: State, viewer: Viewer): View {
  return {
    options: state.options,
    seat: viewer === 'public' ? null : viewer,
    stackSizes: state.stacks.map((stack) => stack.length),
    pile: state.pile,
    phase: state.phase,
    round: state.rounds.length,
    lastRound: state.rounds.at(-1) ?? null,
    reveal: state.phase.kind === 'over' ? state.stacks : null,
  };
}

/** The calls that the pad can make on the top card, without words that nobody has used yet. */
function padCalls({ pile, options }: View): Word[][] {
  const top = pile.at(-1);
  if (!top) return [];
  const words = [...range(10), ...new Set([COUGH, phoneWord(pile, options)])];
  if (figures(top.card) === 1) return words.map((word) => [word]);
  return words.flatMap((first) => words.map((second) => [first, second]));
}

export function actions(view: View): Action[] {
  const { seat, options } = view;
  if (seat === null) return [];
  const seats = range(options.players);
  const candidates: Action[] =
    options.judge === 'aloud'
      ? [{ type: 'challenge' }, ...seats.map((taker): Action => ({ type: 'blame', takers: [taker] }))]
      : [
          ...padCalls(view).map((words): Action => ({ type: 'call', words })),
          ...seats.map((target): Action => ({ type: 'challenge', target })),
        ];
  return [{ type: 'flip' } as const, ...candidates].filter((action) => !whyRefused(view, seat, action));
}
