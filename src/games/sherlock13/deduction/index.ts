export { type Correction, findConflict, findCorrections, neededClues } from './conflict.ts';
export { outcomesOf, type Question } from './outcomes.ts';
export { type Places, type Solution, solve } from './solve.ts';
export { timeline } from './timeline.ts';
export { bestQuestions, entropyAfter, entropyOf, questionsFor } from './weigh.ts';
