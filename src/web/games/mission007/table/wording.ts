import { useMemo } from 'react';
import type { Card } from '../../../../games/mission007/cards.ts';
import type { Flipped, Word } from '../../../../games/mission007/types.ts';
import { COUGH } from '../../../../games/mission007/words.ts';
import { useLanguage } from '../../../locales/language.ts';
import { useTableTexts } from './texts.ts';

const SHORT_WORD = 2;

export interface Wording {
  card(card: Card): string;
  word(word: Word): string;
  /** Empty is a silence; null is a card that was not called. */
  call(words: readonly Word[] | null): string;
  /** For a narrow place: a long word that is said twice is written once. */
  brief(words: readonly Word[] | null): string;
  /** A call as it shows beside its player, with a question mark if Parlour was unsure of it. */
  said(call: Pick<Flipped, 'words' | 'heard'>): string;
}

/** Cards and calls in the player's language. */
export function useWording(): Wording {
  const language = useLanguage();
  return useMemo(() => {
    const t = useTableTexts.in(language);
    const word = (said: Word) => (said === COUGH ? t('cough') : String(said));
    const call: Wording['call'] = (words) => {
      if (words === null) return t('recount.uncalled');
      if (words.length === 0) return t('silence');
      return words.map(word).join(words.every((said) => typeof said === 'number') ? ', ' : ' ');
    };
    return {
      card: (card) => t(`cards.${card}`),
      word,
      call,
      brief(words) {
        const [first = '', second] = words ?? [];
        return first === second && word(first).length > SHORT_WORD ? `${word(first)} ×2` : call(words);
      },
      said: ({ words, heard }) => call(words) + (heard === 'unsure' ? '?' : ''),
    };
  }, [language]);
}
