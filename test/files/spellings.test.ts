import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cards } from '../../src/games/mission007/schemas.ts';
import { SUSPECTS, SYMBOLS } from '../../src/games/sherlock13/cards.ts';
import { SUSPECT_NAMES } from '../../src/games/sherlock13/names.ts';
import { suspects, symbols } from '../../src/games/sherlock13/schemas.ts';
import { suspectSpellings, symbolSpellings } from '../../src/games/sherlock13/spellings.ts';

const pairs = (table) => Object.entries(table).flatMap(([id, texts]) => texts.map((text) => [text, id]));

test.each(
  pairs({
    moran: ['Colonel Sebastian Moran', 'Col. Moran', 'S. Moran', '모란', '세바스찬 모란 대령'],
    adler: ['IreneAdler', 'irene Adler', 'Irène Adler', 'Miss Adler', '아이린 아들러'],
    lestrade: ['Inspector G. Lestrade', 'Insp. Lestrade', 'INSPECTOR_G_LESTRADE', 'inspectorglestrade'],
    gregson: ['Inspector Tobias Gregson', 'Inspector T. Gregson', '그레그슨', '그레그슨경감'],
    baynes: ['Inspecteur Baynes', 'Baynes (Inspector)', '베인스 경위'],
    bradstreet: ['inspector-bradstreet', 'BradStreet', '브래드 스트리트'],
    hopkins: ['Inspector Stanley Hopkins', 'Inspector S. Hopkins', '홉킨즈 형사'],
    sherlock: ['Holmes, Sherlock', 'SHERLOCK_HOLMES', 'S. Holmes', 'Mr Sherlock Holmes', '셜록 홈스'],
    watson: [
      'Dr. John H. Watson',
      'John H. Watson',
      'DrJohnHWatson',
      'Watson, J.H.',
      '왓슨 박사',
      '존 H. 왓슨',
    ],
    mycroft: ['M. Holmes', 'Holmes, M.', 'MHolmes', '마이크로프트', '마이크로프트 홈스'],
    hudson: ['Mrs Hudson', 'MrsHudson', 'Ｍｒｓ．Ｈｕｄｓｏｎ', '허드슨 여사', '허드슨부인'.normalize('NFD')],
    morstan: ['Miss Mary Morstan', 'MAry', '메리 모스탄'],
    moriarty: ['Professor Moriarty', 'Prof. James Moriarty', 'J. Moriarty', '모리아티 교수'],
  }),
)('"%s" is %s', (text, id) => {
  expect(suspects.resolve(text)).toBe(id);
});

test.each([
  ['Holmes', ['sherlock', 'mycroft']],
  ['Mr. Holmes', ['sherlock', 'mycroft']],
  ['홈스', ['sherlock', 'mycroft']],
  ['Inspector', ['lestrade', 'gregson', 'baynes', 'bradstreet', 'hopkins']],
])('"%s" is refused with all who fit', (text, candidates) => {
  const [{ message }] = suspects.schema.safeParse(suspects.resolve(text)).error.issues;
  expect([...message.matchAll(/(\w+) \(/g)].map(([, id]) => id)).toEqual(candidates);
});

test.each([
  ...['Mrs. Watson', 'Mary Watson', '왓슨 부인', 'M. Watson', 'Enola Holmes', 'Sherlock Watson', 'not Moran'],
  ...[
    'Inspector Gregory',
    'Inspector G.',
    'Mrs. M.',
    'Moran or Adler',
    'Holmess',
    'Mor',
    'H',
    'Sherlock 13',
    '',
  ],
])('"%s" is nobody', (text) => {
  expect(suspects.resolve(text)).toBe(text);
});

test('words of two different suspects are never read as one of them', () => {
  const ownWords = (id) =>
    suspectSpellings(id)
      .flatMap((name) => name.split(' '))
      .filter((word) => suspects.resolve(word) === id);
  const words = fc.constantFrom(...SUSPECTS.flatMap((id) => ownWords(id).map((word) => ({ id, word }))));
  fc.assert(
    fc.property(words, words, fc.constantFrom(' ', '', ', ', '_'), (one, other, joint) => {
      fc.pre(one.id !== other.id);
      expect(SUSPECTS).not.toContain(suspects.resolve(one.word + joint + other.word));
    }),
    { numRuns: 1000 },
  );
});

test('no listed spelling is read as another suspect or symbol', () => {
  for (const id of SUSPECTS) {
    for (const name of Object.values(SUSPECT_NAMES[id])) expect(suspects.resolve(name)).toBe(id);
    for (const name of suspectSpellings(id)) expect([id, name]).toContain(suspects.resolve(name));
  }
  for (const id of SYMBOLS) for (const name of symbolSpellings(id)) expect(symbols.resolve(name)).toBe(id);
});

test.each(
  pairs({
    bulb: ['Lightbulb', 'LIGHT_BULB', 'light bulbs'],
    badge: ['Police Badge', '뱃지'],
    book: ['Journal', 'note book', '수첩'],
    necklace: ['JEWEL', 'necklaces'],
    skull: ['Crane', 'skulls'],
  }),
)('the symbol "%s" is %s', (text, id) => {
  expect(symbols.resolve(text)).toBe(id);
});

test('a card named twice is not read as one card', () => {
  expect(['spy spy', '휴대폰 휴대폰', 'TwoSpies'].map(cards.resolve)).toEqual([
    'spy spy',
    '휴대폰 휴대폰',
    'two-spies',
  ]);
});
