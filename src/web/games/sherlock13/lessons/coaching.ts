import { SYMBOLS_OF } from '../../../../games/sherlock13/cards.ts';
import { solve } from '../../../../games/sherlock13/deduction/index.ts';
import type { Action, View } from '../../../../games/sherlock13/types.ts';
import { notesOf } from '../../../../games/sherlock13/view.ts';
import type { Language } from '../../../locales/language.ts';
import { namesIn } from '../names.ts';
import { useLessonTexts } from './texts.ts';

export function spotOf(action: Action): string {
  switch (action.type) {
    case 'ask-all':
      return `symbol:${action.symbol}`;
    case 'ask-one':
      return `cell:${action.target}:${action.symbol}`;
    case 'accuse':
      return `suspect:${action.suspect}`;
    case 'take':
      return `side:${action.side}`;
    case 'discard':
      return `card:${action.card}`;
  }
}

export function whyNot(tried: Action, awaited: Action | null, view: View, language: Language): string | null {
  const t = useLessonTexts.in(language);
  if (tried.type === 'accuse') {
    const name = namesIn(language).suspect(tried.suspect);
    if (view.hand.includes(tried.suspect)) return t('wrong.held', { name });
    if (awaited?.type !== 'accuse') return t('wrong.early');
    if (solve(notesOf(view)).culprit[tried.suspect] > 0)
      return t('wrong.either', { name: namesIn(language).suspect(awaited.suspect) });
    // The lessons find the culprit by the skull, then the necklace.
    const lacking = SYMBOLS_OF[tried.suspect].includes('skull') ? 'necklace' : 'skull';
    return t('wrong.lacks', { name, symbol: namesIn(language).symbol(lacking) });
  }
  switch (awaited?.type) {
    case undefined:
      return null;
    case 'accuse':
      return t('wrong.accuse');
    case 'take':
      return t(tried.type === 'take' ? 'wrong.side' : 'wrong.take');
    case 'discard':
      return t('wrong.card', { name: namesIn(language).suspect(awaited.card) });
    case 'ask-all':
    case 'ask-one': {
      const symbol = namesIn(language).symbol(awaited.symbol);
      if (!('symbol' in tried)) return t('wrong.noSwap', { symbol });
      if (tried.type !== awaited.type) return t(awaited.type === 'ask-all' ? 'wrong.askAll' : 'wrong.askOne');
      if (tried.symbol === awaited.symbol) return t('wrong.target');
      return t('wrong.symbol', { symbol, tried: namesIn(language).symbol(tried.symbol) });
    }
  }
}
