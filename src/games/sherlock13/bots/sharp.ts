import { itemAt } from '../../../core/lists.ts';
import { SUSPECTS } from '../cards.ts';
import { bestQuestions, solve, timeline } from '../deduction/index.ts';
import { handNow } from '../notes.ts';
import type { Action, Notes } from '../types.ts';

/**
 * The moves that `sharp` finds equally good; it draws one of them. It accuses once a suspect reaches one chance
 * in `oneIn`, and otherwise leaves itself the least expected entropy about the culprit.
 */
export function sharpChoices(notes: Notes, oneIn = notes.options.players === 2 ? 1 : 3): Action[] {
  if (itemAt(timeline(notes), -1).swapping) return handNow(notes).map((card) => ({ type: 'discard', card }));
  const { deals, culprit } = solve(notes);
  const most = Math.max(...Object.values(culprit));
  if (most * oneIn < deals) return bestQuestions(notes);
  return SUSPECTS.filter((card) => culprit[card] === most).map((suspect) => ({ type: 'accuse', suspect }));
}
