import { seededRandom } from '../../src/core/random.ts';
import { chooseMove } from '../../src/games/sherlock13/bots/index.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import { notesOf } from '../../src/games/sherlock13/view.ts';

export const VARIANTS = [2, 3, 4].flatMap((players) => [false, true].map((expert) => ({ players, expert })));

export const notesAt = (state, seat) => notesOf(rules.view(state, seat));

/** A seeded match between bots, as its record and every state. `styleOf` gives each seat's bot. */
export function botMatch(options, seed, styleOf = () => ({ level: 'sharp' })) {
  const random = seededRandom('bot-match', seed);
  const setup = rules.deal(options, random);
  const states = [rules.start(options, setup)];
  const moves = [];
  for (let state = states[0]; state.winner === null; state = states.at(-1)) {
    const move = { seat: state.turn, ...chooseMove(notesAt(state, state.turn), styleOf(state.turn), random) };
    const played = rules.play(state, move);
    if (!played.ok) throw new Error(`${JSON.stringify(move)}: ${played.error.message}`);
    moves.push(move);
    states.push(played.value);
  }
  return { states, record: { format: 1, game: 'sherlock13', options, setup, moves } };
}
