import { suspectsIn } from '../card-set.ts';
import { type Belief, bestQuestions, forecastFor, TIE } from '../deduction/index.ts';
import type { Action, Notes } from '../types.ts';

export const likeliestAccusations = ({ favourites }: Belief): Action[] =>
  suspectsIn(favourites).map((suspect) => ({ type: 'accuse', suspect }));

/**
 * The moves that `sharp` finds equally good; it draws one of them. It accuses once a suspect reaches one chance
 * in `oneIn`, and otherwise leaves itself the least expected entropy about the culprit.
 */
export function sharpChoices(notes: Notes, oneIn = notes.options.players === 2 ? 1 : 3): Action[] {
  const forecast = forecastFor(notes);
  const { belief } = forecast;
  return belief.confidence * oneIn >= 1 - TIE ? likeliestAccusations(belief) : bestQuestions(notes, forecast);
}
