import { pick, seededRandom } from '../../src/core/random.ts';
import { chooseMove } from '../../src/games/sherlock13/bots/index.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import { notesOf } from '../../src/games/sherlock13/view.ts';

export const VARIANTS = [2, 3, 4].flatMap((players) => [false, true].map((expert) => ({ players, expert })));

export const notesAt = (state, seat) => notesOf(rules.view(state, seat));

/** A seeded match between bots, as its record and every state. `styleOf` gives the bot for a seat and a state. */
export function botMatch(options, seed, styleOf = () => ({ level: 'sharp' })) {
  const random = seededRandom('bot-match', seed);
  const setup = rules.deal(options, random);
  const states = [rules.start(options, setup)];
  const moves = [];
  for (let state = states[0]; state.winner === null; state = states.at(-1)) {
    const move = {
      seat: state.turn,
      ...chooseMove(notesAt(state, state.turn), styleOf(state.turn, state), random),
    };
    const played = rules.play(state, move);
    if (!played.ok) throw new Error(`${JSON.stringify(move)}: ${played.error.message}`);
    moves.push(move);
    states.push(played.value);
  }
  return { states, record: { format: 1, game: 'sherlock13', options, setup, moves } };
}

/** The state after some random legal moves, with more swaps and wrong accusations than real play has. */
export function randomState(options, seed, moves) {
  const random = seededRandom('random-play', seed);
  let state = rules.start(options, rules.deal(options, random));
  for (let move = 0; move < moves && state.winner === null; move++) {
    const legal = rules.actions(rules.view(state, state.turn));
    const type = pick(random, [
      'take',
      'take',
      'accuse',
      'ask-all',
      'ask-all',
      'ask-one',
      'ask-one',
      'ask-one',
    ]);
    const wanted = legal.filter((action) => action.type === type && (type !== 'accuse' || move > 2));
    state = rules.play(state, {
      seat: state.turn,
      ...pick(random, wanted.length > 0 ? wanted : legal.slice(0, 5)),
    }).value;
  }
  return state;
}

/** A whole match in which seat 1 swaps twice, and seat 0 wins. */
export const TWO_SWAPS = {
  format: 1,
  game: 'sherlock13',
  options: { players: 2, expert: false },
  setup: {
    first: 0,
    culprit: 'adler',
    sides: { left: 'baynes', right: 'hudson' },
    hands: [
      ['moran', 'lestrade', 'watson', 'sherlock', 'mycroft'],
      ['hopkins', 'moriarty', 'morstan', 'gregson', 'bradstreet'],
    ],
  },
  moves: [
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull' },
    { seat: 1, type: 'take', side: 'left' },
    { seat: 1, type: 'discard', card: 'moriarty' },
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull' },
    { seat: 1, type: 'take', side: 'right' },
    { seat: 1, type: 'discard', card: 'gregson' },
    { seat: 0, type: 'accuse', suspect: 'adler' },
  ],
};
