import type { z } from 'zod';
import { fileProblem, valueSchema } from './problems.ts';

/** Letter case, spaces, hyphens, full stops and Unicode composition make no difference to a name. */
export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._\u200b-]+/g, '');

/** Ids, and the ways in which people write them. */
export interface Vocabulary<Id extends string = string> {
  /** The id that this text can only mean, or the text itself. */
  resolve(text: string): string;
  /** Accepts ids alone; its problems explain what `resolve` could not. */
  readonly schema: z.ZodType<Id>;
}

/** Far above any real name. Longer text is refused without a search. */
const LONGEST_NAME = 200;

const isInitial = (word: string): boolean => /^[a-z]$/.test(word);

/** Folded, and without accents. An initial is a word of its own, even in "JohnHWatson". */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(^|[^A-Z])([A-Z])(?=[A-Z][a-z])/g, '$1 $2 ')
    .split(/[\s.,_()\p{Pd}]+/u)
    .map(fold)
    .filter((word) => word !== '');

/** Whether the text is some of these pieces, joined in any order, with none used twice. */
const isMadeOf = (text: string, pieces: readonly string[]): boolean =>
  text === '' ||
  pieces.some(
    (piece) =>
      text.startsWith(piece) &&
      isMadeOf(
        text.slice(piece.length),
        pieces.filter((other) => other !== piece),
      ),
  );

/** The tests of whether some written words mean the one who has these names and titles. */
function matcher(names: readonly string[], titles: readonly string[]) {
  const wholeNames = names.map((name) => wordsOf(name).join(''));
  const titleWords = titles.flatMap(wordsOf);
  const nameWords = names.flatMap(wordsOf).filter((word) => !titleWords.includes(word));
  const parts = nameWords.filter((word) => !isInitial(word));
  const pieces = [...new Set([...wholeNames, ...parts, ...titleWords])];
  return {
    isWholeName: (words: readonly string[]) => wholeNames.includes(words.join('')),
    fits(words: readonly string[]): boolean {
      if (words.length > 0 && isMadeOf(words.join(''), pieces)) return true;
      const rest = words.filter((word) => !isInitial(word)).join('');
      if (!isMadeOf(rest, pieces)) return false;
      // An initial tells "M. Holmes" from "S. Holmes", but is too little to go on in "Mrs. M."
      const isNamed = parts.some((part) => rest.includes(part));
      return (
        isNamed && words.filter(isInitial).every((initial) => nameWords.some((word) => word[0] === initial))
      );
    },
  };
}

/**
 * A text means an id if it is one of its names, or else if every word of it belongs to that id's names and
 * titles. So "Watson, Dr." is read, while "Mrs. Watson" fits nobody. An id's first name is its usual English one.
 */
export function vocabulary<const Id extends string>(
  noun: string,
  ids: readonly Id[],
  namesOf: (id: Id) => readonly string[] = () => [],
  titlesOf: (id: Id) => readonly string[] = () => [],
): Vocabulary<Id> {
  const entries = ids.map((id) => ({ id, ...matcher([fold(id), ...namesOf(id)], titlesOf(id)) }));
  const isId = (value: unknown): boolean => ids.includes(value as Id);
  const candidatesFor = (text: string): Id[] => {
    if (text.trim().length > LONGEST_NAME) return [];
    const words = wordsOf(text);
    const whole = entries.filter((entry) => entry.isWholeName(words));
    return (whole.length > 0 ? whole : entries.filter((entry) => entry.fits(words))).map(({ id }) => id);
  };
  const problemWith = (value: unknown) => {
    const candidates = typeof value === 'string' ? candidatesFor(value) : [];
    const names = candidates.map((id) => namesOf(id)[0] ?? id);
    return candidates.length > 1
      ? fileProblem('ambiguous-name', { value: String(value), candidates, names })
      : fileProblem('unknown-name', { value, noun, choices: ids });
  };
  return {
    resolve(text) {
      if (isId(text)) return text;
      const [only, other] = candidatesFor(text);
      return only !== undefined && other === undefined ? only : text;
    },
    schema: valueSchema(isId, problemWith),
  };
}
