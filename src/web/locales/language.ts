import { useValue } from '../platform/observable.ts';
import { defineStore, oneOf } from '../platform/storage.ts';

const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? 'en';
}

export const language = defineStore({
  key: 'language',
  version: 1,
  schema: oneOf(LANGUAGES),
  initial: browserLanguage(),
});

export const useLanguage = (): Language => useValue(language);
