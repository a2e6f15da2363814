// `master` plays the search's best move. With two players that would give its hand away, so there it mixes its moves.
// Against an opponent who seems strategic, and so may be inferring its hand, it prefers the questions that any hand
// would ask, and picks its discards more randomly.

import { itemAt, sum } from '../../../core/lists.ts';
import { pick, pickWeighted, type Random } from '../../../core/random.ts';
import { softmax } from '../../../core/statistics.ts';
import { intersect, SHOWING, sizeOf, suspectsIn } from '../card-set.ts';
import { beliefOf, isCertain, TIE } from '../deduction/belief.ts';
import { forecastFor, timeline } from '../deduction/index.ts';
import { LOSSES } from '../engine/grades.ts';
import { type RatedMove, type Search, search } from '../engine/search.ts';
import type { Action, Notes } from '../types.ts';

/** Temperatures, in chance of winning. The last two are added in proportion to the chance of a strategic opponent. */
export type Mixing = Readonly<Record<'always' | 'question' | 'discard', number>>;

export const MIXING: Mixing = { always: 0.01, question: 0.3, discard: 0.5 };
export const UNMIXED: Mixing = { always: TIE, question: 0, discard: 0 };

/** Against a strategic opponent, a question is about e times rarer for each such number of bits less that it tells an onlooker. */
const OBVIOUS_BITS = 0.125;
/** Against an opponent who is less likely than this to be strategic, hiding its hand costs more than it saves. */
const LEAST_SUSPICION = 0.08;
/** Hiding its hand is not worth a move that would be graded a mistake. */
const MOST_LOSS = 0.7 * LOSSES.mistake;

const chancesOf = (moves: readonly RatedMove[]) => moves.map(({ chance }) => chance);

const expectedChance = (moves: readonly RatedMove[], shares: readonly number[]): number =>
  sum(moves.map(({ chance }, index) => chance * itemAt(shares, index)));

function chanceOfStrategic({ lookahead: { inference } }: Search): number {
  const models = inference.viewpoint.hands.flat().map(inference.modelOf);
  return (
    sum(models.map(({ likelihood, strategic }) => likelihood * strategic)) /
    sum(models.map(({ likelihood }) => likelihood))
  );
}

/** The entropy of the answer, to someone who has seen no cards. */
function publicEntropy({ turns, hand }: Notes, { knowledge }: Search, move: Action): number {
  if (move.type !== 'ask-one') return 0;
  const weights = [0, ...hand.map(() => 0)];
  for (const { speaking } of knowledge.handsOf(move.target, turns.length))
    for (const { cards, orders } of speaking) {
      const count = sizeOf(intersect(cards, SHOWING[move.symbol]));
      weights[count] = itemAt(weights, count) + orders;
    }
  return beliefOf(weights).entropy;
}

function sharesOf(moves: readonly RatedMove[], notes: Notes, found: Search, mixing: Mixing): number[] {
  const suspicion = chanceOfStrategic(found);
  const strategic = suspicion < LEAST_SUSPICION ? 0 : suspicion;
  const questions = moves.filter(({ move }) => move.type === 'ask-one');
  if (strategic === 0 || questions.length === 0)
    return softmax(chancesOf(moves), mixing.always + strategic * mixing.discard);

  const added = strategic * mixing.question;
  const scores = questions.map(
    ({ move, chance }) => chance + (added * publicEntropy(notes, found, move)) / OBVIOUS_BITS,
  );
  const shares = softmax(scores, mixing.always + added);
  const swaps = moves.filter(({ move }) => move.type === 'take');
  // The timing of a swap reveals little and affects the result a lot, so it is hardly randomised.
  const [toSwap = 0] = softmax(
    [Math.max(...chancesOf(swaps)), expectedChance(questions, shares)],
    mixing.always,
  );
  return moves.map((one) =>
    swaps.includes(one) ? toSwap / swaps.length : (1 - toSwap) * itemAt(shares, questions.indexOf(one)),
  );
}

/** The moves that `master` may make after a search, and the chance of each. */
export function strategyOf(
  notes: Notes,
  found: Search,
  mixing = notes.options.players === 2 ? MIXING : UNMIXED,
) {
  const near = (moves: readonly RatedMove[], loss: number) =>
    moves.filter(({ chance }) => chance >= itemAt(moves, 0).chance - loss);
  const accusations = near(
    found.moves.filter(({ move }) => move.type === 'accuse'),
    TIE,
  );
  const others = found.moves.filter(({ move }) => move.type !== 'accuse');
  const useful = others.filter(({ isPass }) => !isPass);
  const moves = near(useful.length > 0 ? useful : others, MOST_LOSS);
  const shares = sharesOf(moves, notes, found, mixing);
  const accuses = accusations.some(({ chance }) => chance >= expectedChance(moves, shares) - TIE);
  return accuses
    ? { moves: accusations.map(({ move }) => move), shares: accusations.map(() => 1 / accusations.length) }
    : { moves: moves.map(({ move }) => move), shares };
}

export function master(notes: Notes, random: Random, thinkMs: number): Action {
  const { belief } = forecastFor(notes);
  if (isCertain(belief) && !itemAt(timeline(notes), -1).swapping)
    return { type: 'accuse', suspect: pick(random, suspectsIn(belief.suspects)) };
  const { moves, shares } = strategyOf(notes, search(notes, random, { thinkMs }));
  return pickWeighted(random, moves, shares);
}
