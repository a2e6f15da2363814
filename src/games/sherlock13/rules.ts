import type { Game, Move, Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { below, type Random, shuffled } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { countSymbol, handSize, type Side, SUSPECTS, type Suspect, type SymbolId } from './cards.ts';
import { type RefusalCode, refuse } from './refusals.ts';
import type { Action, Hand, Options, Setup, Sherlock13, State, Turn } from './types.ts';
import { actions, sideCard, view } from './view.ts';

type Played = Result<State, RefusalCode>;

/** The expert rules' start of a turn: the first card moves to the end. */
export const rotated = <Card>(hand: readonly Card[]): Card[] => [...hand.slice(1), ...hand.slice(0, 1)];

/** The cards that answers are about: under the expert rules, the last is silent. */
export const speakingCards = (hand: Hand, { expert }: Options): Hand => (expert ? hand.slice(0, -1) : hand);

function deal({ players }: Options, random: Random): Setup {
  const cards = shuffled(random, SUSPECTS);
  const size = handSize(players);
  return {
    first: below(random, players),
    culprit: itemAt(cards, 12),
    ...(players === 2 && { sides: { left: itemAt(cards, 10), right: itemAt(cards, 11) } }),
    hands: range(players).map((seat) => cards.slice(seat * size, (seat + 1) * size)),
  };
}

function start(options: Options, setup: Setup): State {
  const dealt: State = {
    options,
    setup,
    hands: setup.hands,
    faceUp: { left: null, right: null },
    swapping: null,
    turn: setup.first,
    out: [],
    turns: [],
    winner: null,
  };
  return beginTurn(dealt, setup.first);
}

/** Players who are out still rotate their hands as the turn passes over them. */
function beginTurn(state: State, seat: Seat): State {
  const { expert, players } = state.options;
  const hands = expert ? state.hands.with(seat, rotated(itemAt(state.hands, seat))) : state.hands;
  const begun = { ...state, hands, turn: seat };
  return state.out.includes(seat) ? beginTurn(begun, (seat + 1) % players) : begun;
}

const logged = (state: State, turn: Turn): State => ({ ...state, turns: [...state.turns, turn] });

const endTurn = (state: State, turn: Turn): Played =>
  ok(beginTurn(logged(state, turn), (state.turn + 1) % state.options.players));

const answer = (state: State, seat: Seat, symbol: SymbolId): number =>
  countSymbol(speakingCards(itemAt(state.hands, seat), state.options), symbol);

function askAll(state: State, seat: Seat, symbol: SymbolId): Played {
  const { players } = state.options;
  if (players === 2) return refuse('no-ask-all');
  const raised = range(players).filter((other) => other !== seat && answer(state, other, symbol) > 0);
  return endTurn(state, { seat, type: 'ask-all', symbol, raised });
}

function askOne(state: State, seat: Seat, target: Seat, symbol: SymbolId): Played {
  if (target === seat || state.hands[target] === undefined) return refuse('bad-target');
  return endTurn(state, { seat, type: 'ask-one', target, symbol, count: answer(state, target, symbol) });
}

function accuse(state: State, seat: Seat, suspect: Suspect): Played {
  const correct = suspect === state.setup.culprit;
  const turn: Turn = { seat, type: 'accuse', suspect, correct };
  if (correct) return ok({ ...logged(state, turn), winner: seat });
  const out = [...state.out, seat];
  const left = range(state.options.players).filter((other) => !out.includes(other));
  if (left.length === 1) return ok({ ...logged(state, turn), out, winner: itemAt(left, 0) });
  return endTurn({ ...state, out }, turn);
}

function take(state: State, seat: Seat, side: Side): Played {
  if (state.options.players !== 2) return refuse('no-swap');
  if (state.faceUp[side] !== null) return refuse('side-face-up');
  return ok({ ...logged(state, { seat, type: 'take', side }), swapping: side });
}

function discard(state: State, seat: Seat, card: Suspect): Played {
  if (state.swapping === null) return refuse('nothing-taken');
  const taken = sideCard(state.setup, state.swapping);
  if (card === taken) return refuse('same-card');
  const hand = itemAt(state.hands, seat);
  if (!hand.includes(card)) return refuse('not-in-hand');
  const hands = state.hands.with(seat, hand.with(hand.indexOf(card), taken));
  const faceUp = { ...state.faceUp, [state.swapping]: card };
  return endTurn({ ...state, hands, faceUp, swapping: null }, { seat, type: 'discard', card });
}

function play(state: State, move: Move<Action>): Played {
  if (state.winner !== null) return refuse('match-over');
  if (move.seat !== state.turn) return refuse('not-your-turn');
  if (state.swapping !== null && move.type !== 'discard') return refuse('must-discard');
  switch (move.type) {
    case 'ask-all':
      return askAll(state, move.seat, move.symbol);
    case 'ask-one':
      return askOne(state, move.seat, move.target, move.symbol);
    case 'accuse':
      return accuse(state, move.seat, move.suspect);
    case 'take':
      return take(state, move.seat, move.side);
    case 'discard':
      return discard(state, move.seat, move.card);
  }
}

export const rules: Game<Sherlock13> = {
  deal,
  start,
  play,
  deadline: () => null,
  expire: (state) => state,
  view,
  actions,
  winner: (state) => state.winner,
  history: { of: ({ turns }) => turns, replace: (state, turns: readonly Turn[]) => ({ ...state, turns }) },
};
