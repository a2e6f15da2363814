import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { defineStore, oneOf } from '../platform/storage.ts';

/** Each language has a folder beside this file, and is named here as its readers name it. */
export const LANGUAGE_NAMES = { ko: '한국어', en: 'English' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.split('-')[0]?.toLowerCase());
  return wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? 'en';
}

export const chosenLanguage = defineStore({
  key: 'language',
  version: 1,
  schema: oneOf(LANGUAGES),
  initial: browserLanguage(),
});

/** The language on the screen. It becomes the chosen one once that one's texts have loaded. */
export const language = atom(chosenLanguage.get());

export const useLanguage = (): Language => useStore(language);
