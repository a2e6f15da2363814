import { useMemo } from 'react';
import type { Card } from '../../../../games/mission007/cards.ts';
import type { Word } from '../../../../games/mission007/types.ts';
import { COUGH } from '../../../../games/mission007/words.ts';
import { useLanguage } from '../../../locales/language.ts';
import { useTableTexts } from './texts.ts';

export interface Wording {
  card(card: Card): string;
  word(word: Word): string;
  /** Empty is a silence; null is a card that was not called. */
  call(words: readonly Word[] | null): string;
}

/** Cards and calls in the player's language. */
export function useWording(): Wording {
  const language = useLanguage();
  return useMemo(() => {
    const t = useTableTexts.in(language);
    const word = (said: Word) => (said === COUGH ? t('cough') : String(said));
    return {
      card: (card) => t(`cards.${card}`),
      word,
      call(words) {
        if (words === null) return t('recount.uncalled');
        if (words.length === 0) return t('silence');
        return words.map(word).join(words.every((said) => typeof said === 'number') ? ', ' : ' ');
      },
    };
  }, [language]);
}
