import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, distinctName } from '../../src/protocol/names.ts';

test.each([
  ['a Hangul filler', '\u3164\u115f\u1160\uffa0'],
  ['a blank Braille cell', '\u2800'],
  ['joiners', '\u200d\u200c\u2060'],
  ['a soft hyphen', '\u00ad'],
  ['marks with no letter', '\u0301\u034f\ufe0f'],
  ['tags', '\u{e0041}\u{e0061}'],
  ['a private character', '\ue000'],
])('%s is no name', (_what, typed) => {
  expect(cleanName(typed)).toBe('');
});

test.each([
  '민아',
  'José',
  'Nguyễn Thị',
  'علی\u200cرضا',
  'น้ำผึ้ง',
  '👩🏽‍🚀 Jo',
  '👨‍👩‍👧‍👦',
  '❤️',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  'ㅋㅋ',
  '007',
  '<b>Tom</b>',
])('%s stays as it was written', (name) => expect(cleanName(name)).toBe(name));

test('a long name is cut between whole characters', () => {
  expect(cleanName(`${'a'.repeat(15)}👨‍👩‍👧b`)).toBe(`${'a'.repeat(15)}👨‍👩‍👧`);
  expect(cleanName(`${'a'.repeat(15)}🇰🇷🇰🇷`)).toBe(`${'a'.repeat(15)}🇰🇷`);
});

test('marks cannot pile up over the rest of the screen', () => {
  expect(cleanName(`x${'\u0353'.repeat(100)}`)).toBe(`x${'\u0353'.repeat(3)}`);
});

test.each([
  ['Mina', 'mina'],
  ['Mina', 'Min\u0430'],
  ['Mina', 'Ｍｉｎａ'],
  ['Mina', 'Mi na'],
  ['Bill', 'BiII'],
  ['❤️', '❤'],
])('beside %s, %s gets a number', (seated, typed) => {
  expect(distinctName(cleanName(typed), [seated])).toBe(`${typed} 2`);
});

test.each([
  ['민아', '미나'],
  ['Jose', 'Josh'],
  ['Player 1', 'Player 2'],
])('%s and %s are two names', (seated, typed) => expect(distinctName(typed, [seated])).toBe(typed));

test('whatever is typed, a cleaned name is clean and has something to see', () => {
  const part = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom(' ', '\u200d', '\u200c', '\ufe0f', '\u0301', '\u3164', '👩', '🇰', 'ل', '1'),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
      const name = cleanName(parts.join(''));
      expect(name).toMatch(/^$|^[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u);
      expect(cleanName(name)).toBe(name);
    }),
    { numRuns: 2000 },
  );
});
