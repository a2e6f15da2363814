import type { Suspect, SymbolId } from '../../../games/sherlock13/cards.ts';
import { SUSPECT_NAMES, SYMBOL_NAMES } from '../../../games/sherlock13/names.ts';
import { type Language, useLanguage } from '../../locales/language.ts';

const SHORT_NAMES: Readonly<Record<Suspect, Readonly<Record<Language, string>>>> = {
  moran: { en: 'Moran', ko: '모런' },
  adler: { en: 'Adler', ko: '애들러' },
  lestrade: { en: 'Lestrade', ko: '레스트레이드' },
  gregson: { en: 'Gregson', ko: '그렉슨' },
  baynes: { en: 'Baynes', ko: '베인즈' },
  bradstreet: { en: 'Bradstreet', ko: '브래드스트리트' },
  hopkins: { en: 'Hopkins', ko: '홉킨스' },
  sherlock: { en: 'Sherlock', ko: '셜록' },
  watson: { en: 'Watson', ko: '왓슨' },
  mycroft: { en: 'Mycroft', ko: '마이크로프트' },
  hudson: { en: 'Hudson', ko: '허드슨' },
  morstan: { en: 'Morstan', ko: '모스턴' },
  moriarty: { en: 'Moriarty', ko: '모리어티' },
};

export const namesIn = (language: Language) => ({
  suspect: (suspect: Suspect) => SUSPECT_NAMES[suspect][language],
  short: (suspect: Suspect) => SHORT_NAMES[suspect][language],
  symbol: (symbol: SymbolId) => SYMBOL_NAMES[symbol][language],
  /** The plural. */
  symbols: (symbol: SymbolId) => SYMBOL_NAMES[symbol][language] + (language === 'en' ? 's' : ''),
});

const NAMES = { en: namesIn('en'), ko: namesIn('ko') };

export const useNames = () => NAMES[useLanguage()];
