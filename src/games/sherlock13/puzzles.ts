// Puzzles of choice: positions from matches between bots in which one move, or a few, is clearly the best.

import { makes } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { pick, type Random, seededRandom } from '../../core/random.ts';
import { chooseMove, type Style } from './bots/index.ts';
import { suspectsLeft } from './deduction/index.ts';
import { type ExplainedMove, explainMoves, rateMoves } from './engine/analysis.ts';
import { gradeMove } from './engine/grades.ts';
import type { SearchOptions } from './engine/search.ts';
import { rules } from './rules.ts';
import type { Action, Notes, State } from './types.ts';
import { notesOf } from './view.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The least lead of the right moves over all others, in chance of winning. */
const LEAD = 0.06;
const MOST_RIGHT = 3;
/** The most suspects that are left in a puzzle of each difficulty. */
const MOST_SUSPECTS = { easy: 2, medium: 3 };
const QUESTION = { types: ['ask-one', 'ask-all'], tableSizes: [2, 2, 2, 3] };
const ACCUSATION = { types: ['accuse'], tableSizes: [2, 3] };
const SWAP = { types: ['take'], tableSizes: [2] };
/**
 * The kind of answer is drawn first, or nearly all would be accusations and swaps. With three players one question is
 * seldom far ahead of the rest, and four would take too long to search on a phone.
 */
const KINDS = [QUESTION, QUESTION, QUESTION, ACCUSATION, ACCUSATION, SWAP];
/** After this many positions, a puzzle of any kind will do. */
const PATIENCE = 120;
const PLAYERS: readonly Style[] = [
  { level: 'sharp', oneIn: 2 },
  { level: 'sharp', oneIn: 1 },
  { level: 'casual' },
];

const SEARCHES: Readonly<Record<'quick' | 'plain' | 'deep', SearchOptions>> = {
  quick: { thinkMs: 15 },
  plain: { thinkMs: 60, infers: false },
  deep: { thinkMs: 3000, samples: 5000 },
};

export interface Puzzle {
  readonly notes: Notes;
  /** The analysis of the position, best first. A move is right if it is graded as having no better one. */
  readonly moves: readonly ExplainedMove[];
}

type Ratings = Parameters<typeof gradeMove>[0];

export const isRight = (moves: Ratings, made: Action): boolean => !gradeMove(moves, made).better;

/** Whether a person can find a right move from the answers, without guessing at the others' reasons. */
export function isSolvable({ notes, moves }: { readonly notes: Notes; readonly moves: Ratings }): boolean {
  const plain = rateMoves(notes, SEARCHES.plain);
  return plain.every(({ move }) => !isRight(plain, move) || isRight(moves, move));
}

const isAmong = (moves: readonly Action[], move: Action): boolean => moves.some((one) => makes(one, move));

/** The right moves, if they are few and clearly ahead. */
function solutionIn(moves: Ratings): Action[] | null {
  const right = moves.filter(({ move }) => isRight(moves, move));
  const lead = itemAt(right, -1).chance - (moves[right.length]?.chance ?? 1);
  return right.length <= MOST_RIGHT && lead >= LEAD ? right.map(({ move }) => move) : null;
}

const difficultyBySuspects = (suspects: number): Difficulty =>
  suspects <= MOST_SUSPECTS.easy ? 'easy' : suspects <= MOST_SUSPECTS.medium ? 'medium' : 'hard';

/** `isWanted` judges the right moves. The cheaper searches come first, since most positions fail them. */
function puzzleAt(notes: Notes, isWanted: (right: readonly Action[]) => boolean): Puzzle | null {
  const quick = rateMoves(notes, SEARCHES.quick);
  const right = solutionIn(quick);
  if (!right || !isWanted(right) || !isSolvable({ notes, moves: quick })) return null;
  const moves = explainMoves(notes, SEARCHES.deep);
  const deep = solutionIn(moves);
  return deep?.length === right.length && deep.every((move) => isAmong(right, move))
    ? { notes, moves }
    : null;
}

/** The positions of one match between bots after another, once everyone has had a turn. */
function* positionsOf(random: Random, tableSizes: readonly number[]): Generator<State, never> {
  for (;;) {
    const options = { players: pick(random, tableSizes), expert: false };
    let state = rules.start(options, rules.deal(options, random));
    const styles = state.hands.map(() => pick(random, PLAYERS));
    while (state.winner === null) {
      if (!state.swapping && state.turns.length >= options.players) yield state;
      const move = chooseMove(notesOf(rules.view(state, state.turn)), itemAt(styles, state.turn), random);
      const played = rules.play(state, { ...move, seat: state.turn });
      if (!played.ok) throw new Error(played.error.message);
      state = played.value;
    }
  }
}

/** The same key and difficulty always give the same puzzle. `state` is for checking it, and has the hidden cards. */
export function makePuzzle(key: string, difficulty: Difficulty): Puzzle & { readonly state: State } {
  const random = seededRandom('puzzle', key);
  const { types, tableSizes } = pick(random, KINDS);
  const positions = positionsOf(random, tableSizes);
  for (let tried = 0; ; ) {
    const state = positions.next().value;
    const notes = notesOf(rules.view(state, state.turn));
    const suspects = suspectsLeft(notes);
    // Naming a culprit who is certain is the daily case's kind of puzzle.
    if (suspects === 1 || difficultyBySuspects(suspects) !== difficulty) continue;
    tried++;
    const puzzle = puzzleAt(
      notes,
      (right) => tried > PATIENCE || right.every(({ type }) => types.includes(type)),
    );
    if (puzzle) return { ...puzzle, state };
  }
}
