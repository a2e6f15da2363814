import { useMemo } from 'react';
import type { Suspect, SymbolId } from '../../../games/sherlock13/cards.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { type Language, useLanguage } from '../../locales/language.ts';

const nameTexts = defineTexts('sherlock13', 'names');

export function namesIn(language: Language) {
  const t = nameTexts.in(language);
  return {
    suspect: (suspect: Suspect) => t(`suspect.${suspect}`),
    short: (suspect: Suspect) => t(`short.${suspect}`),
    symbol: (symbol: SymbolId) => t(`symbol.${symbol}`),
    /** The plural. */
    symbols: (symbol: SymbolId) => t(`symbols.${symbol}`),
  };
}

export function useNames() {
  const language = useLanguage();
  return useMemo(() => namesIn(language), [language]);
}
