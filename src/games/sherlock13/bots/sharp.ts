import { SUSPECTS } from '../cards.ts';
import { bestQuestions, outcomesOf } from '../deduction/index.ts';
import type { Odds } from '../deduction/outcomes.ts';
import { TIE, totalOf } from '../deduction/weigh.ts';
import type { Action, Notes } from '../types.ts';

/** The likeliest suspects, by index, and the chance of each. */
export function favourites(odds: Odds): { readonly cards: number[]; readonly chance: number } {
  const most = Math.max(...odds);
  const cards: number[] = [];
  odds.forEach((count, card) => {
    if (count >= most * (1 - TIE)) cards.push(card);
  });
  return { cards, chance: most / totalOf(odds) };
}

export const accusations = (cards: readonly number[]): Action[] =>
  SUSPECTS.filter((_, card) => cards.includes(card)).map((suspect) => ({ type: 'accuse', suspect }));

export const reaches = (chance: number, oneIn: number): boolean => chance * oneIn >= 1 - TIE;

/**
 * The moves that `sharp` finds equally good; it draws one of them. It accuses once a suspect reaches one chance
 * in `oneIn`, and otherwise leaves itself the least expected entropy about the culprit.
 */
export function sharpChoices(notes: Notes, oneIn = notes.options.players === 2 ? 1 : 3): Action[] {
  const outcomes = outcomesOf(notes);
  const { cards, chance } = favourites(outcomes.odds);
  return reaches(chance, oneIn) ? accusations(cards) : bestQuestions(notes, outcomes);
}
