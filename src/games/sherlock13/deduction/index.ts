export { type Belief, beliefOf, TIE } from './belief.ts';
export { type Correction, findConflict, findCorrections, neededClues } from './conflict.ts';
export type { Forecast, Question } from './forecast.ts';
export { bestQuestions, forecastFor, questionsFor } from './questions.ts';
export { type Places, type Solution, solve, suspectsLeft } from './solve.ts';
export { timeline } from './timeline.ts';
