import type { Seat, Viewer } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { FORMAT } from '../../core/record.ts';
import { SIDES, type Side, SUSPECTS, type Suspect, SYMBOLS } from './cards.ts';
import type { Action, Notes, Setup, State, Turn, View } from './types.ts';

export function sideCard({ sides }: Setup, side: Side): Suspect {
  if (!sides) throw new Error('Only a two-player deal has side cards');
  return sides[side];
}

/** Adds what a player saw on their own turn. */
function asSeenBy(seat: Seat, turn: Turn, setup: Setup): Turn {
  if (turn.seat !== seat) return turn;
  if (turn.type === 'take') return { seat, type: 'take', side: turn.side, card: sideCard(setup, turn.side) };
  if (turn.type === 'accuse' && !turn.correct)
    return { seat, type: 'accuse', suspect: turn.suspect, correct: false, culprit: setup.culprit };
  return turn;
}

export function view(state: State, viewer: Viewer): View {
  const { setup, swapping } = state;
  const seat = viewer === 'public' ? null : viewer;
  return {
    options: state.options,
    seat,
    first: setup.first,
    dealt: seat === null ? [] : itemAt(setup.hands, seat),
    hand: seat === null ? [] : itemAt(state.hands, seat),
    taken: swapping !== null && seat === state.turn ? sideCard(setup, swapping) : null,
    faceUp: state.faceUp,
    swapping,
    turn: state.turn,
    out: state.out,
    turns: seat === null ? state.turns : state.turns.map((turn) => asSeenBy(seat, turn, setup)),
    winner: state.winner,
    reveal: state.winner === null ? null : { setup, hands: state.hands },
  };
}

export function actions({ options, seat, turn, winner, swapping, hand, faceUp }: View): Action[] {
  if (winner !== null || seat !== turn) return [];
  if (swapping !== null) return hand.map((card) => ({ type: 'discard', card }));
  const targets = range(options.players).filter((other) => other !== seat);
  const askAllOrSwap: Action[] =
    options.players === 2
      ? SIDES.filter((side) => faceUp[side] === null).map((side) => ({ type: 'take', side }))
      : SYMBOLS.map((symbol) => ({ type: 'ask-all', symbol }));
  return [
    ...askAllOrSwap,
    ...targets.flatMap((target) => SYMBOLS.map((symbol): Action => ({ type: 'ask-one', target, symbol }))),
    ...SUSPECTS.map((suspect): Action => ({ type: 'accuse', suspect })),
  ];
}

/** A seat's view as notes. Nothing revealed at the end of a match is in them. */
export function notesOf({ options, first, seat, dealt, turns }: View): Notes {
  if (seat === null) throw new Error('The public view has no notes');
  return { format: FORMAT, game: 'sherlock13', options, first, seat, hand: dealt, turns };
}

/** What is left of a seat's view without its secrets, for a device that the whole table can see. */
export function publicPart({
  options,
  first,
  faceUp,
  swapping,
  turn,
  out,
  turns,
  winner,
  reveal,
}: View): View {
  const asHeard = (made: Turn): Turn => {
    if (made.type === 'take') return { seat: made.seat, type: 'take', side: made.side };
    return made.type === 'accuse'
      ? { seat: made.seat, type: 'accuse', suspect: made.suspect, correct: made.correct }
      : made;
  };
  const secrets = { seat: null, dealt: [], hand: [], taken: null };
  return {
    ...secrets,
    options,
    first,
    faceUp,
    swapping,
    turn,
    out,
    turns: turns.map(asHeard),
    winner,
    reveal,
  };
}
