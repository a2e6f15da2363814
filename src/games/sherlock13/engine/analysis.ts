// The search as people use it: the same for the same notes, and with reasons that they can check.

import type { Seat } from '../../../core/game.ts';
import { itemAt, sum } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { seededRandom } from '../../../core/random.ts';
import { InputError } from '../../../core/result.ts';
import { suspectsIn } from '../card-set.ts';
import { SUSPECTS, type Suspect } from '../cards.ts';
import { beliefOf, probabilityOf, TIE } from '../deduction/belief.ts';
import { Deals } from '../deduction/deals.ts';
import type { Answer, Question } from '../deduction/forecast.ts';
import { solve } from '../deduction/index.ts';
import { requireTurn } from '../notes.ts';
import type { Action, Notes } from '../types.ts';
import type { Inference } from './inference.ts';
import { type RatedMove, type SearchOptions, search } from './search.ts';

/** Little enough that a slow phone reviews a whole match in a few seconds. */
export const ANALYSIS_MS = 120;

export interface Analysis {
  /** Every legal move, best first, with the seat's chance of winning. */
  readonly moves: readonly { readonly move: Action; readonly chance: number }[];
}

export interface ExplainedMove {
  readonly move: Action;
  readonly chance: number;
  /** A question whose answer is known already. */
  readonly isPass: boolean;
  /** For a question or a swap: each answer that it may get, and the suspects that would be left. */
  readonly answers: readonly {
    readonly answer: Answer;
    readonly chance: number;
    readonly suspects: readonly Suspect[];
  }[];
  /** The chance that the seat's best guess is right: now, as expected afterwards and, with two players, after one more question. */
  readonly own: { readonly before: number; readonly after: number; readonly afterNext?: number };
  /** The same for each opponent who is still in, as far as this seat can tell. It is empty for an accusation. */
  readonly opponents: readonly { readonly seat: Seat; readonly before: number; readonly after: number }[];
  /** The chance that the first of them then wins at once. */
  readonly threat: number;
  /** For a swap: the best card to lay down. */
  readonly laid?: Suspect;
  /** For an accusation: the suspect's chance by the answers alone, with nothing read into the questions. */
  readonly plainChance?: number;
  /** For an accusation: the opponent's move that did most to make `chance` differ from that. */
  readonly tell?: { readonly seat: Seat; readonly turn: number };
}

/** Gives the turn that moves a suspect's probability furthest up or down, when it is taken by itself. */
function tellsIn(notes: Notes, { viewpoint, turns }: Inference) {
  const beliefs = [...turns].map(([turn, likelihood]) => ({
    turn,
    belief: beliefOf(new Deals({ ...viewpoint, likelihood: memoized(likelihood) }).totals().odds),
  }));
  return (suspect: Suspect, change: number): ExplainedMove['tell'] => {
    const pull = ({ belief }: (typeof beliefs)[number]) =>
      change * probabilityOf(belief, SUSPECTS.indexOf(suspect));
    const { turn } = beliefs.reduce((one, other) => (pull(other) > pull(one) ? other : one));
    return { turn, seat: itemAt(notes.turns, turn).seat };
  };
}

/** Throws an `InputError` if the notes' player cannot move, or no deal fits them. */
function checkedSearch(notes: Notes, options: SearchOptions = { thinkMs: ANALYSIS_MS }) {
  const solution = solve(requireTurn(notes));
  if (solution.deals === 0)
    throw new InputError('No deal fits these notes. `solve` lists the answers that clash.');
  return { solution, ...search(notes, seededRandom('analysis'), options) };
}

/** Every legal move, best first. */
export const rateMoves = (notes: Notes, options?: SearchOptions): readonly RatedMove[] =>
  checkedSearch(notes, options).moves;

/** The same moves, each with its reasons. */
export function explainMoves(notes: Notes, options?: SearchOptions): ExplainedMove[] {
  const { solution, moves, opponents: before, lookahead } = checkedSearch(notes, options);
  const { forecast } = lookahead;
  const { confidence } = forecast.belief;
  const tellOf = tellsIn(notes, lookahead.inference);
  const oddsOf = (suspect: Suspect, chance: number) => {
    const plainChance = solution.culprit[suspect] / solution.deals;
    return {
      plainChance,
      ...(Math.abs(chance - plainChance) > TIE && { tell: tellOf(suspect, chance - plainChance) }),
    };
  };
  return moves.map(({ move, chance, isPass, laid, opponents, threat }): ExplainedMove => {
    const question = move.type === 'accuse' || move.type === 'discard' ? null : move;
    const answers = question ? forecast.answersTo(question) : [];
    const afterNext = (asked: Question) =>
      sum(answers.map((one) => one.chance * (lookahead.ownOutlook(asked)(one.answer).next?.confidence ?? 0)));
    return {
      move,
      chance,
      isPass,
      threat,
      answers: answers.map(({ belief, ...answer }) => ({ ...answer, suspects: suspectsIn(belief.suspects) })),
      own: {
        before: confidence,
        after: question ? forecast.expect(question).confidence : confidence,
        ...(question && notes.options.players === 2 && { afterNext: afterNext(question) }),
      },
      opponents: opponents.map((after, at) => ({
        seat: itemAt(lookahead.opponents, at),
        before: itemAt(before, at),
        after,
      })),
      ...(move.type === 'take' && laid !== undefined && { laid: SUSPECTS[laid] }),
      ...(move.type === 'accuse' && oddsOf(move.suspect, chance)),
    };
  });
}

export const analyse = (notes: Notes): Analysis => ({
  moves: rateMoves(notes).map(({ move, chance }) => ({ move, chance })),
});
