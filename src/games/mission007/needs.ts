import type { Need } from '../../core/definition.ts';
import type { Action } from './types.ts';
import { COUGH, HOUSE_WORDS } from './words.ts';

const OUR_WORDS: readonly unknown[] = [COUGH, ...HOUSE_WORDS];

export function needsOf(action: Action): Need[] {
  if (action.type === 'begin') return ['speech'];
  if (action.type === 'overrule') return ['speech', 'trust'];
  if (action.type !== 'call') return [];
  const hasOwnText = action.words.some((word) => typeof word === 'string' && !OUR_WORDS.includes(word));
  const needs: Need[] = hasOwnText ? ['own-text'] : [];
  return action.heard ? [...needs, 'speech'] : needs;
}
