export { findConflict, type Places, type Solution, type SolveOptions, solve } from './solve.ts';
export { type Moment, timeline } from './timeline.ts';
export { bestQuestions, entropyOf, type Question, questionsFor, type Weighing, weigh } from './weigh.ts';
