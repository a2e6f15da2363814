import { itemAt } from '../../../../core/lists.ts';
import { isPhone } from '../../../../games/mission007/cards.ts';
import { latestCallIsWrong, recount } from '../../../../games/mission007/count.ts';
import type { Action, View, Word } from '../../../../games/mission007/types.ts';
import { COUGH } from '../../../../games/mission007/words.ts';
import type { Language } from '../../../locales/language.ts';
import { useLessonTexts } from './texts.ts';

export function spotsOf(action: Action): string[] {
  if (action.type === 'call') return action.words.map((word) => `key:${word}`);
  return [action.type === 'challenge' ? `seat:${action.target}` : 'flip'];
}

function whyNotCall(said: readonly Word[], right: readonly Word[], view: View, language: Language): string {
  const t = useLessonTexts.in(language);
  const cards = recount(view.pile, view.options);
  if (isPhone(itemAt(cards, -1).card)) {
    const [word] = right;
    if (word === COUGH) return t(right.length === 1 ? 'wrong.phone' : 'wrong.phones');
    const isFirst = cards.filter(({ card }) => isPhone(card)).length === 1;
    return t(isFirst && typeof said[0] === 'string' ? 'wrong.pick' : 'wrong.word', { word });
  }
  const values = { right: right.join(', '), last: cards.at(-2)?.numbers.at(-1) };
  if (said.some((word) => typeof word === 'string')) return t('wrong.spy', values);
  return t(values.last === undefined ? 'wrong.first' : 'wrong.number', values);
}

export function whyNot(tried: Action, awaited: Action | null, view: View, language: Language): string | null {
  const t = useLessonTexts.in(language);
  const { pile, phase, seat, options } = view;
  if (tried.type === 'challenge' && tried.target !== undefined) {
    if (pile.length === 0) return null;
    return t(latestCallIsWrong(pile, tried.target, options) ? 'wrong.notYet' : 'wrong.innocent');
  }
  if (awaited?.type === 'challenge') return t('wrong.challenge');
  if (tried.type === 'flip') {
    if (awaited?.type === 'call') return t('wrong.callFirst');
    return phase.kind === 'flip' && phase.seat !== seat ? t('wrong.outOfTurn') : null;
  }
  if (tried.type !== 'call') return null;
  if (awaited?.type === 'call') return whyNotCall(tried.words, awaited.words, view, language);
  if (awaited) return t('wrong.flipFirst');
  return pile.at(-1)?.card === 'gun' ? t('wrong.gun') : null;
}
