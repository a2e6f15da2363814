import { itemAt, range } from '../../../core/lists.ts';
import { SIDES, SYMBOLS } from '../cards.ts';
import type { Notes } from '../types.ts';
import { TIE } from './belief.ts';
import { viewpointOf } from './deals.ts';
import { Forecast, type Question } from './forecast.ts';
import { timeline } from './timeline.ts';

export const forecastFor = (notes: Notes): Forecast => new Forecast(viewpointOf(notes));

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

/** The questions or swaps that leave this seat the least expected entropy: all that tie for it. */
export function bestQuestions(notes: Notes, forecast: Forecast = forecastFor(notes)): Question[] {
  const questions = questionsFor(notes);
  const left = questions.map((question) => forecast.expect(question).entropy);
  const least = Math.min(...left);
  return questions.filter((_, index) => itemAt(left, index) < least + TIE);
}
