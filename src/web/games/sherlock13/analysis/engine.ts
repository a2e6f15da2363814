import { explainMoves } from '../../../../games/sherlock13/engine/analysis.ts';
import { isSolvable, makePuzzle } from '../../../../games/sherlock13/puzzles.ts';
import { overview } from '../../../../games/sherlock13/review.ts';

/** The slow parts of Sherlock 13, which a page runs in a worker. */
export const engine = { explainMoves, isSolvable, makePuzzle, overview };
