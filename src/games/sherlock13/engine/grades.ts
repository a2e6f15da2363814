// The judge of a move: how much chance of winning it gave up, beside the best one.

import { makes } from '../../../core/game.ts';
import { itemAt } from '../../../core/lists.ts';
import { mean } from '../../../core/statistics.ts';
import { TIE } from '../deduction/belief.ts';
import type { Action } from '../types.ts';
import type { RatedMove } from './search.ts';

/** The least loss for each grade. A smaller one is within the error of the estimates. */
export const LOSSES = { blunder: 0.25, mistake: 0.1, inaccuracy: 0.03 } as const;

/** The most moves that the app and the command review, since the cost grows with their square. Real matches have a few dozen. */
export const MOST_REVIEWED = 500;

/** A `pass` is a question whose answer was known, and which cost next to nothing. */
export type Grade = 'good' | 'pass' | keyof typeof LOSSES;

export interface Verdict {
  readonly grade: Grade;
  /** Its player's chance of winning with it, and with the best move, by what they knew. */
  readonly chance: number;
  readonly best: number;
  /** The best move, unless this one cannot be told from it. */
  readonly better?: Action;
}

export function findMove<Rated extends Pick<RatedMove, 'move'>>(
  moves: readonly Rated[],
  made: Action,
): Rated {
  const found = moves.find(({ move }) => makes(made, move));
  if (!found) throw new Error('That move was not open to the player');
  return found;
}

/** `moves` is the analysis of the position, best first. */
export function gradeMove(
  moves: readonly Pick<RatedMove, 'move' | 'chance' | 'isPass'>[],
  made: Action,
): Verdict {
  const [{ chance, isPass }, best] = [findMove(moves, made), itemAt(moves, 0)];
  const loss = best.chance - chance;
  // A certain win is no estimate, so passing one up is a fault however little it seems to cost.
  const isSureLoss = best.chance > 1 - TIE && loss > TIE;
  const grades = ['blunder', 'mistake', 'inaccuracy'] as const;
  const grade = grades.find((one) => loss >= LOSSES[one]) ?? (isSureLoss ? 'inaccuracy' : null);
  const chances = { chance, best: best.chance };
  return grade ? { grade, ...chances, better: best.move } : { grade: isPass ? 'pass' : 'good', ...chances };
}

/** The share of the best chance of winning that some moves kept, on average. A move with no better one keeps it all. */
export const accuracyOf = (verdicts: readonly Verdict[]): number =>
  mean(verdicts.map(({ chance, best, better }) => (better ? chance / best : 1)));
