// Checks puzzles of choice without the engine's estimates. From each one's real deal, it plays out the right move
// and the best wrong one, with `master` in the solver's seat and the field in the others.
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { mean, quantile } from '../../src/core/statistics.ts';
import { chooseMove } from '../../src/games/sherlock13/bots/index.ts';
import { DIFFICULTIES, isRight, makePuzzle } from '../../src/games/sherlock13/puzzles.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import type { Action, State } from '../../src/games/sherlock13/types.ts';
import { heldOutField } from '../bots/field.ts';
import { notesAt } from '../bots/matches.ts';
import { flags, report } from '../flags.ts';

const PUZZLES = flags.quick ? 1 : 80;
const PLAYOUTS = 8;

function winsWith(start: State, first: Action, seed: string): number {
  const random = seededRandom('playout', seed);
  const rivals = start.hands.map(() => heldOutField(random));
  let [state, move] = [start, first];
  for (;;) {
    const played = rules.play(state, { ...move, seat: state.turn });
    if (!played.ok) throw new Error(played.error.message);
    state = played.value;
    if (state.winner !== null || state.out.includes(start.turn)) return Number(state.winner === start.turn);
    move =
      state.turn === start.turn
        ? chooseMove(notesAt(state), { level: 'master', thinkMs: 20 }, random)
        : rivals[state.turn](notesAt(state), random);
  }
}

const difficulties = DIFFICULTIES.map((difficulty) => {
  const trials = range(PUZZLES).map((index) => {
    const [key, startedAt] = [`${flags.seed}/${difficulty}/${index}`, performance.now()];
    const { moves, state } = makePuzzle(key, difficulty);
    const ms = performance.now() - startedAt;
    const [right, wrong] = [moves[0], moves.find(({ move }) => !isRight(moves, move))].map(({ move }) =>
      mean(range(PLAYOUTS).map((playout) => winsWith(state, move, `${key}/${playout}`))),
    );
    return { ms, right, wrong, kind: moves[0].move.type };
  });
  const of = (field: 'ms' | 'right' | 'wrong') => trials.map((trial) => trial[field]);
  const leads = trials.map(({ right, wrong }) => right - wrong);
  return {
    difficulty,
    rightWins: mean(of('right')),
    bestWrongWins: mean(of('wrong')),
    leadError: 1.96 * Math.sqrt(mean(leads.map((lead) => (lead - mean(leads)) ** 2)) / PUZZLES),
    accusations: mean(trials.map(({ kind }) => Number(kind === 'accuse'))),
    medianMs: quantile(of('ms'), 0.5),
    worstMs: quantile(of('ms'), 1),
  };
});
report({ puzzles: PUZZLES, difficulties });
