import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { replayRecord } from '../../src/core/record.ts';
import { InputError } from '../../src/core/result.ts';
import { MAX_FILE_BYTES, parseFile } from '../../src/files/json.ts';
import { games, readRecord } from '../../src/games/index.ts';
import { readProgress } from '../../src/games/mission007/training.ts';
import { readNotes } from '../../src/games/sherlock13/notes.ts';
import { explainProblem } from '../../src/web/features/files/explain.ts';
import { useFileTexts } from '../../src/web/features/files/texts.ts';
import { fromFile } from '../../src/web/games/sherlock13/companion/file.ts';
import { loadTexts } from '../../src/web/locales/i18n.ts';
import { LANGUAGES } from '../../src/web/locales/language.ts';
import { readCases } from '../support/cases.ts';

// The texts' module looks up the player's language as it loads.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('history', {});
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('addEventListener', () => {});
});
await Promise.all(LANGUAGES.map(loadTexts));

const [{ input: sherlock }] = readCases('sherlock13-records');
const [{ input: mission }] = readCases('mission007-records');
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/version-1/${name}.json`, 'utf8'));
const notes = fixture('sherlock13-notes');
const training = fixture('training');
const pretty = JSON.stringify(sherlock, null, 2);

function openRecord(json) {
  const record = readRecord(json);
  replayRecord(games[record.game].rules, record);
}

/** What a player reads in English and in Korean, or null if the file opens. */
function told(read, content) {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  try {
    read(parseFile(Buffer.from(isRaw ? content : JSON.stringify(content))));
    return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return ['en', 'ko'].map((language) => explainProblem(error.problem, language));
  }
}

const asLines = (explanations) =>
  explanations.map(({ place, cause }) => (place ? `${place}: ${cause}` : cause));

describe('a player is told the place and the cause', () => {
  test.each(
    [
      ['', 'This file is empty.', '빈 파일이에요.'],
      [Buffer.alloc(MAX_FILE_BYTES + 1), 'This file is over 8 MB', '8MB를 넘어요'],
      [Buffer.from([0x7b, 0x22, 0xbf, 0xd3, 0x22]), 'with the encoding UTF-8', 'UTF-8로'],
      [
        '{\n"format": 1,\n"game": "sherl',
        'Line 3, character 9: “"sherl” does not belong',
        '중간에 끊긴 파일이거나',
      ],
      [
        '{\n"format": 1,\n"game":',
        'Line 3, character 8: The file stops here',
        '3번째 줄, 8번째 글자: 파일이 여기서 끊겼어요',
      ],
      [Buffer.from('{"names": ["민준').subarray(0, -1), 'copy it again, whole', '파일 전체를 다시 받거나'],
      [
        '{\r\n"format": 1,\r\n}',
        'Line 3, character 1: “}” does not belong here. If you edited the file, check the commas',
        '3번째 줄, 1번째 글자',
      ],
      ['{“format”: 1}', 'Line 1, character 2: ““format”” does not belong', '1번째 줄, 2번째 글자'],
      ['{} {}', 'Line 1, character 4: “{” does not belong', '1번째 줄'],
      ['hello', 'it may not be from Parlour', 'Parlour 파일이 아닐 수 있어요'],
      ['['.repeat(100_000), 'more than 32 deep', '32겹'],
      [
        { ...sherlock, setup: { ...sherlock.setup, hands: [Array(200_000).fill(0)] } },
        'Thousands of entries',
        '수천 개',
      ],
      [pretty.replace('"pipe"', `"${'a b '.repeat(1e6)}"`), `not “${'a b '.repeat(10)}…”`, '…”'],
      [{ name: 'a package' }, 'This file is not the record of a match.', '게임 기록 파일이 아니에요.'],
      [
        notes,
        'This file is notes from Sherlock 13’s clue sheet, not the record',
        '셜록 13 단서 시트 파일이에요',
      ],
      [training, 'This file is progress in Mission 007’s training', '미션 007 훈련 파일이에요'],
      [{ format: 3, game: 'chess' }, 'saved by a newer Parlour, in format 3', '더 최신 버전의 Parlour'],
      [
        { ...sherlock, format: undefined },
        'Format number: This is missing',
        '형식 번호: 이 내용이 파일에 빠져',
      ],
      [
        pretty.replace('"sherlock"', '"Holmes"'),
        'Hand of Player 1 (seat 0) · Card 5: “Holmes” could be Sherlock Holmes or Mycroft Holmes.',
        '1P(0번 자리)의 손패 · 5번째 카드: “Holmes”만으로는 셜록 홈즈 또는 마이크로프트 홈즈 중',
      ],
      [
        pretty.replace('"pipe"', '"모자"'),
        'Move 1 · Symbol: This should be a symbol, not “모자”. Write one of these: pipe, bulb,',
        '1번째 수 · 아이콘: “모자”는 아이콘 이름이 아니에요. 이 중 하나를 적어 주세요: 파이프, 전구,',
      ],
      [
        pretty.replace('"pipe"', () => '"$t(kept) {{noun}} $&"'),
        'not “$t(kept) {{noun}} $&”',
        '“$t(kept) {{noun}} $&”',
      ],
      [
        pretty.replace('"pipe"', '"{{choices}}"'),
        'not “{{choices}}”. Write one of these: pipe',
        '“{{choices}}”',
      ],
      [
        pretty.replace('"ask-one"', '"shout"'),
        'Kind of move: This cannot be “shout”. Write one of these: ask-all,',
        '행동 종류',
      ],
      [
        pretty.replace('"hudson"', '"watson"'),
        'John Watson is dealt twice, and Mrs. Hudson not at all.',
        '존 왓슨은 두 번 나오고 허드슨 부인은 빠졌어요',
      ],
      [
        pretty.replace('"players": 2', '"players": 9'),
        'Number of players: This can be 4 at most, not 9.',
        '인원: 9는 너무 커요',
      ],
      [
        { ...sherlock, moves: [sherlock.moves[0], sherlock.moves[0]] },
        'Move 2: Player 1 (seat 0) moves, but it is another',
        '2번째 수: 1P(0번 자리) 차례가 아니에요',
      ],
      [{ ...mission, until: 5 }, 'The record ends at 5 ms', '끝난 시각(5ms)'],
      [
        { ...mission, options: { deck: { gun: 1 } } },
        'The deck’s mix: The deck needs at least one card',
        '카드 구성',
      ],
    ].map(([content, english, korean]) => ({ content, english, korean })),
  )('$english', ({ content, english, korean }) => {
    expect(asLines(told(openRecord, content))).toEqual([
      expect.stringContaining(english),
      expect.stringContaining(korean),
    ]);
  });

  test('in notes and in training', () => {
    const selfQuestion = { seat: 1, type: 'ask-one', target: 1, symbol: 'eye', count: 0 };
    expect(asLines(told(readNotes, { ...notes, turns: [selfQuestion] }))[0]).toBe(
      'Turn 1 · Who is asked: A question must go to one of the other players.',
    );
    expect(asLines(told(readProgress, { ...training, runs: -1 }))[0]).toBe(
      'Number of runs: This must be at least 0, not -1.',
    );
    for (const read of [readNotes, readProgress])
      expect(told(read, sherlock)[0].cause).toMatch(/^This file is the record of a match, not/);
  });
});

function expectPlayersWords(explanations) {
  const [english, korean] = asLines(explanations);
  expect(english + korean).not.toMatch(/\{\{|undefined|NaN|\[object|expected|\w\[\d/);
  expect(english).not.toContain(useFileTexts.in('en')('unknown'));
  expect(explanations[1].cause).toMatch(/요/);
}

test.each(readCases('refused-records'))('the refusal of $name has words', ({ input }) => {
  const explanations = told(openRecord, input);
  expectPlayersWords(explanations);
  expect(explanations[0].place).toBe(`Move ${input.moves.length}`);
});

function* pathsIn(json, path = []) {
  for (const [key, inner] of Object.entries(json)) {
    yield [...path, key];
    if (typeof inner === 'object' && inner !== null) yield* pathsIn(inner, [...path, key]);
  }
}

test.each([
  ['a Sherlock 13 record', openRecord, sherlock],
  ['a Mission 007 record', openRecord, { ...readRecord(mission), until: 999_999 }],
  [
    'notes',
    fromFile,
    { ...notes, companion: { names: ['Ada'], help: 'none', marks: { 'cell:1:eye': '2' } } },
  ],
  ['training', readProgress, { ...training, situations: training.situations.slice(0, 1) }],
])('whichever value of %s is spoiled, the player gets a place and a sentence', (_, read, json) => {
  let refusals = 0;
  for (const path of pathsIn(json)) {
    for (const junk of [undefined, null, -1, 0, 1, 7, 1.5, 1e9, true, 'junk', 'adler', [], [0, 0], {}]) {
      const spoiled = structuredClone(json);
      path.slice(0, -1).reduce((inner, key) => inner[key], spoiled)[path.at(-1)] = junk;
      const explanations = told(read, spoiled);
      if (!explanations) continue;
      refusals++;
      expectPlayersWords(explanations);
      expect(explanations[0].place, path.join('.')).not.toBe('');
    }
  }
  expect(refusals).toBeGreaterThan(100);
});

test('an InputError is still made from a message alone', () => {
  expect(new InputError('why', { cause: 1 })).toMatchObject({ message: 'why', cause: 1, problem: undefined });
});
