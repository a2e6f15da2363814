import type { Game, Move, Ms, Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { below, type Random, shuffled } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { CARDS, type Card, figures } from './cards.ts';
import { deadline, inSilence, limitFor, race } from './clock.ts';
import { latestCallIsUnsure, latestCallIsWrong } from './count.ts';
import { whyRefused } from './legality.ts';
import { overrule } from './overruling.ts';
import { takePile } from './penalty.ts';
import { type RefusalCode, refuse } from './refusals.ts';
import type { Action, Flipped, Mission007, Options, Phase, Round, Setup, State } from './types.ts';
import { actions, view } from './view.ts';

function deal({ players, deck, cardsEach }: Options, random: Random): Setup {
  const cards = shuffled(
    random,
    CARDS.flatMap((card) => Array<Card>(deck[card]).fill(card)),
  );
  const size = Math.min(cardsEach ?? Infinity, Math.floor(cards.length / players));
  return {
    first: below(random, players),
    stacks: range(players).map((seat) => cards.slice(seat * size, (seat + 1) * size)),
  };
}

function start(options: Options, { first, stacks }: Setup): State {
  return {
    options,
    stacks,
    pile: [],
    phase: { kind: 'lead', seat: first, since: 0 },
    rounds: [],
    movedAt: 0,
  };
}

const flipPhaseAfter = ({ players }: Options, seat: Seat, card: Card, at: Ms): Phase => ({
  kind: 'flip',
  seat: (seat + figures(card)) % players,
  since: at,
});

function flip(state: State, seat: Seat, at: Ms): State {
  const { options } = state;
  if (state.phase.kind === 'flip' && state.phase.seat !== seat)
    return takePile(state, 'out-of-turn', [seat], at);
  const stack = itemAt(state.stacks, seat);
  const card = itemAt(stack, 0);
  const flipped = {
    ...state,
    stacks: state.stacks.with(seat, stack.slice(1)),
    pile: [...state.pile, { seat, card, flippedAt: at, words: null, calledAt: null }],
  };
  if (options.judge !== 'aloud') return { ...flipped, phase: { kind: 'call', seat, since: at } };
  if (stack.length === 1) return { ...flipped, phase: { kind: 'last-card', seat, since: at } };
  return { ...flipped, phase: flipPhaseAfter(options, seat, card, at) };
}

const withTop = (state: State, change: Partial<Flipped>): State => ({
  ...state,
  pile: state.pile.with(-1, { ...itemAt(state.pile, -1), ...change }),
});

/** The top card's call: words, a silence, or words that spoil a silence. */
function call(state: State, { words, heard }: Pick<Flipped, 'words' | 'heard'>, at: Ms): State {
  const { options } = state;
  const top = itemAt(state.pile, -1);
  const { seat } = top;
  const called = withTop(state, { words, calledAt: at, ...(heard && { heard }) });
  const lastCard = itemAt(state.stacks, seat).length === 0;
  if ((lastCard || options.judge === 'referee') && latestCallIsWrong(called.pile, seat, options)) {
    return takePile(called, 'wrong-call', [seat], at);
  }
  if (lastCard) return { ...called, phase: { kind: 'over', winner: seat, since: at } };
  // After a spoiled silence the next player's clock runs on.
  return state.phase.kind === 'flip'
    ? called
    : { ...called, phase: flipPhaseAfter(options, seat, top.card, at) };
}

/** Starts a challenge, or joins the one that has frozen the table. */
function challenge(state: State, seat: Seat, target: Seat | undefined, at: Ms): State {
  const { phase } = state;
  if ('challengers' in phase)
    return { ...state, phase: { ...phase, challengers: [...phase.challengers, seat] } };
  const started = { challengers: [seat], since: at };
  return state.options.judge === 'aloud' || target === undefined
    ? { ...state, phase: { kind: 'blame', target: null, ...started } }
    : { ...state, phase: { kind: 'challenge', target, ...started } };
}

function judgeChallenge(state: State, target: Seat, challengers: readonly Seat[], at: Ms): State {
  if (latestCallIsWrong(state.pile, target, state.options))
    return takePile(state, 'wrong-call', [target], at);
  return latestCallIsUnsure(state.pile, target)
    ? { ...state, phase: { kind: 'blame', target, challengers, since: at } }
    : takePile(state, 'false-challenge', challengers, at);
}

function play(before: State, move: Move<Action>): Result<State, RefusalCode> {
  const { seat, at = before.movedAt, lag = 0 } = move;
  if (at < before.movedAt) return refuse('time-went-back');
  if (lag > before.options.maxLagMs) return refuse('too-much-lag');
  const refusal = whyRefused({ ...before, lastRound: before.rounds.at(-1) ?? null }, seat, move);
  if (refusal) return refuse(refusal);

  const state = { ...before, movedAt: at };
  const racing = race(state);
  if (racing && seat !== racing.seat && at - racing.since > racing.limitMs) return refuse('time-ran-out');
  if (racing?.seat === seat && at - lag - racing.since > limitFor(state, racing, move))
    return ok(takePile(state, 'too-slow', [seat], at));
  switch (move.type) {
    case 'flip':
      return ok(flip(state, seat, at));
    case 'begin':
      return ok(withTop(state, { begunAt: at }));
    case 'call':
      return ok(call(state, move, at));
    case 'challenge':
      return ok(challenge(state, seat, move.target, at));
    case 'join':
      return ok(challenge(state, seat, undefined, at));
    case 'blame':
      return ok(takePile(state, 'blamed', move.takers, at));
    case 'overrule':
      return ok(overrule(state, seat, at));
  }
}

function expire(state: State): State {
  const { phase } = state;
  const at = deadline(state);
  if (at === null) return state;
  switch (phase.kind) {
    case 'challenge':
      return judgeChallenge(state, phase.target, phase.challengers, at);
    case 'blame':
      // Nobody has settled it, so the unsure call stands.
      return takePile(state, 'false-challenge', phase.challengers, at);
    case 'last-card':
      return { ...state, phase: { kind: 'over', winner: phase.seat, since: at } };
    case 'call':
    case 'flip':
      return inSilence(state)
        ? call(state, { words: [] }, at)
        : takePile(state, 'too-slow', [phase.seat], at);
    default:
      return state;
  }
}

export const rules: Game<Mission007> = {
  deal,
  start,
  play,
  deadline,
  expire,
  view,
  actions,
  winner: ({ phase }) => (phase.kind === 'over' ? phase.winner : null),
  history: {
    of: ({ rounds }) => rounds,
    replace: (state, rounds: readonly Round[]) => ({ ...state, rounds }),
  },
};
