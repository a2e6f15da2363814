import { itemAt, range } from '../../../core/lists.ts';
import { SIDES, SYMBOLS } from '../cards.ts';
import type { Notes } from '../types.ts';
import { type Odds, type Outcomes, outcomesOf, type Question } from './outcomes.ts';
import { timeline } from './timeline.ts';

export function totalOf(odds: Odds): number {
  let total = 0;
  for (let card = 0; card < odds.length; card++) total += odds[card] as number;
  return total;
}

/** About the culprit, in bits. */
export function entropyOf(odds: Odds): number {
  const total = totalOf(odds);
  let entropy = 0;
  for (let card = 0; card < odds.length; card++) {
    const share = (odds[card] as number) / total;
    if (share > 0) entropy -= share * Math.log2(share);
  }
  return entropy;
}

/** The entropy that a seat expects to have left after its own question. */
export function entropyAfter(outcomes: Outcomes, question: Question, { seat }: Notes): number {
  let weighted = 0;
  for (const odds of outcomes.of(question, seat)) {
    const total = totalOf(odds);
    if (total > 0) weighted += total * entropyOf(odds);
  }
  return weighted / totalOf(outcomes.odds);
}

/** The questions and swaps open to this seat on its turn, in the order of the rules' own list. */
export function questionsFor(notes: Notes): Question[] {
  const { players } = notes.options;
  const { taken } = itemAt(timeline(notes), -1);
  const toAllOrSwap: Question[] =
    players === 2
      ? SIDES.filter((side) => !taken.includes(side)).map((side) => ({ type: 'take', side }))
      : SYMBOLS.map((symbol) => ({ type: 'ask-all', symbol }));
  const toOne = range(players)
    .filter((seat) => seat !== notes.seat)
    .flatMap((target) => SYMBOLS.map((symbol): Question => ({ type: 'ask-one', target, symbol })));
  return [...toAllOrSwap, ...toOne];
}

/** Entropies closer than this differ only by rounding. */
export const TIE = 1e-9;

/** The questions or swaps that leave this seat the least expected entropy: all that tie for it. */
export function bestQuestions(notes: Notes, outcomes: Outcomes = outcomesOf(notes)): Question[] {
  const questions = questionsFor(notes);
  const left = questions.map((question) => entropyAfter(outcomes, question, notes));
  const least = Math.min(...left);
  return questions.filter((_, index) => itemAt(left, index) < least + TIE);
}
