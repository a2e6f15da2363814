import { ok, type Result } from '../../core/result.ts';
import { type RefusalCode, refuse } from './refusals.ts';

export const COUGH = 'cough';

/** A custom word that was spoken, and so has no spelling. */
export const SPOKEN_WORD = '♪';

/** The custom words that every pad has. */
export const HOUSE_WORDS = ['뀽', '쀍', 'meow'] as const;
/** How many more the players can add in the lobby. */
export const MAX_ADDED_WORDS = 3;

const COUGH_LABELS = [COUGH, 'ahem', '큼', '큼큼', '기침'];

export function isCustomWord(word: string): boolean {
  const { length } = [...word];
  return length >= 1 && length <= 12 && !/^[0-9]+$/.test(word);
}

const lookOf = (word: string): string => word.normalize('NFKC').toLowerCase();

/** A word typed in the lobby, as it goes on the pad. */
export function acceptWord(typed: string, added: readonly string[]): Result<string, RefusalCode> {
  const word = typed
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Bidi_Control}\u200b\u3164\ufeff]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (!isCustomWord(word) || /^\p{Nd}+$/u.test(word)) return refuse('bad-word');
  const taken = [...COUGH_LABELS, SPOKEN_WORD, ...HOUSE_WORDS, ...added];
  if (taken.some((other) => lookOf(other) === lookOf(word))) return refuse('word-taken');
  return added.length < MAX_ADDED_WORDS ? ok(word) : refuse('too-many-words');
}
