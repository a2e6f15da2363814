export { chooseMove, type Style } from '../games/sherlock13/bots/index.ts';
export { LEVELS, type Level } from '../games/sherlock13/bots/levels.ts';
export { SUSPECTS, type Suspect, SYMBOLS, SYMBOLS_OF, type SymbolId } from '../games/sherlock13/cards.ts';
export {
  bestQuestions,
  findConflict,
  findCorrections,
  type Solution,
  solve,
} from '../games/sherlock13/deduction/index.ts';
export { type Analysis, analyse } from '../games/sherlock13/engine/analysis.ts';
export { Explainer, type Explanation, type Step, spelledOut } from '../games/sherlock13/explain/index.ts';
export { readNotes } from '../games/sherlock13/notes.ts';
export { readRecord } from '../games/sherlock13/record.ts';
export { type Review, review } from '../games/sherlock13/review.ts';
export { rules } from '../games/sherlock13/rules.ts';
export type { Action, Notes, Options, Setup, State, Turn, View } from '../games/sherlock13/types.ts';
export { notesOf } from '../games/sherlock13/view.ts';
