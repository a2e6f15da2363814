import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { CARD_NAMES } from '../../src/games/mission007/cards.ts';
import { SUSPECT_NAMES, SYMBOL_NAMES } from '../../src/games/sherlock13/names.ts';
import { LANGUAGES } from '../../src/web/locales/language.ts';
import { PARTICLES, withParticle } from '../../src/web/locales/particles.ts';

// The list's module looks up the player's language as it loads.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('history', {});
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});

const ROOT = 'src/web/locales';
const PLURAL = /_(zero|one|two|few|many|other)$/;

const filesOf = (language) => readdirSync(`${ROOT}/${language}`).filter((name) => name.endsWith('.json'));
const read = (language, file) => JSON.parse(readFileSync(`${ROOT}/${language}/${file}`, 'utf8'));
const flatten = (texts, path) =>
  typeof texts === 'string'
    ? [[path, texts]]
    : Object.entries(texts).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
const textsOf = (language) =>
  new Map(filesOf(language).flatMap((file) => flatten(read(language, file), file)));
const placeholders = (text) =>
  [...text.matchAll(/\{\{(.*?)\}\}/g)].map(([, inner]) => inner.split(/\s*,\s*/));

test('every folder is a listed language', () => {
  const folders = readdirSync(ROOT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...LANGUAGES].sort());
});

describe.each(LANGUAGES)('%s', (language) => {
  const english = textsOf('en');
  const texts = textsOf(language);

  test('has every key, in each plural form that the language has, and no others', () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const wanted = [...english.keys()].flatMap((key) =>
      PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : key,
    );
    expect([...texts.keys()].sort()).toEqual([...new Set(wanted)].sort());
  });

  test('has no empty text, and no format that is unknown', () => {
    expect([...texts].filter(([, text]) => text === '')).toEqual([]);
    const formats = new Set([...texts.values()].flatMap(placeholders).flatMap(([, ...named]) => named));
    expect(['list', ...PARTICLES]).toEqual(expect.arrayContaining([...formats]));
  });
});

test.each(['en', 'ko'])('the screens in %s name the cards as the library does', (language) => {
  const namesIn = (names) =>
    Object.fromEntries(Object.entries(names).map(([id, name]) => [id, name[language]]));
  const { suspect, symbol } = read(language, 'sherlock13.json').names;
  expect({ suspect, symbol }).toEqual({ suspect: namesIn(SUSPECT_NAMES), symbol: namesIn(SYMBOL_NAMES) });
  expect(read(language, 'mission007.json').table.cards).toEqual(namesIn(CARD_NAMES));
});

test.each([
  ['나', '이/가', '내가'],
  ['수진, 나', '이/가', '수진, 내가'],
  ['나', '은/는', '나는'],
  ['유나', '이/가', '유나가'],
  ['민준', '이/가', '민준이'],
  ['Tom', '을/를', 'Tom을'],
  ['2', '이/가', '2가'],
])('%s with %s is %s', (word, particle, expected) => {
  expect(withParticle(word, particle)).toBe(expected);
});
