import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { replayRecord } from '../../src/core/record.ts';
import { readRecord } from '../../src/games/index.ts';
import { bots } from '../../src/games/mission007/bots/index.ts';
import { formatOf } from '../../src/games/mission007/record.ts';
import { narrate } from '../../src/games/mission007/report.ts';
import { rules } from '../../src/games/mission007/rules.ts';
import { storyOf } from '../../src/games/mission007/story.ts';

const SPIES = ['spy', 'spy', 'spy'];

const recordOf = (moves, { until, stacks = [SPIES, SPIES, SPIES], format = 2, ...options } = {}) =>
  readRecord({
    format,
    game: 'mission007',
    options: { players: 3, ...options },
    setup: { first: 0, stacks },
    moves,
    until,
  });
const replayed = (...given) => replayRecord(rules, recordOf(...given));

const flip = (seat, at) => ({ seat, type: 'flip', at });
const begin = (seat, at) => ({ seat, type: 'begin', at });
const says = (seat, word, at, heard = 'sure') => ({ seat, type: 'call', words: [word], heard, at });
const taps = (seat, word, at) => ({ seat, type: 'call', words: [word], at });
const challenge = (seat, target, at) => ({ seat, type: 'challenge', target, at });
const overrule = (seat, at) => ({ seat, type: 'overrule', at });
const endings = ({ rounds }) => rounds.map(({ reason, takers }) => [reason, ...takers]);

describe('the start of speech', () => {
  test.each([
    ['holds the clock for two seconds', [begin(0, 3000), says(0, 1, 5000)], []],
    ['holds it no longer', [begin(0, 3000), says(0, 1, 5001)], [['too-slow', 0]]],
    ['never shortens the limit', [begin(0, 100), says(0, 1, 3000)], []],
    ['is allowed the moment that it takes to notice', [begin(0, 3100), says(0, 1, 3500)], []],
    ['must be in time itself', [begin(0, 3101)], [['too-slow', 0]]],
    ['buys no time for a second try', [begin(0, 2900), begin(0, 3600)], [['too-slow', 0]]],
    ['buys no time for a tap', [begin(0, 2900), taps(0, 1, 3600)], [['too-slow', 0]]],
  ])('%s', (_, moves, expected) => {
    expect(endings(replayed([flip(0, 0), ...moves]))).toEqual(expected);
  });

  test('with no call after it, runs out when the hold does', () => {
    const moves = [flip(0, 0), begin(0, 2900)];
    expect(endings(replayed(moves, { until: 5400 }))).toEqual([]);
    expect(endings(replayed(moves, { until: 5401 }))).toEqual([['too-slow', 0]]);
  });

  test("is refused on another player's card, on a gun and under aloud", () => {
    expect(() => replayed([flip(0, 0), begin(1, 5)])).toThrow('nothing-to-call');
    expect(() => replayed([flip(0, 0), begin(0, 5)], { stacks: [['gun', 'spy'], SPIES, SPIES] })).toThrow(
      'nothing-to-call',
    );
    expect(() => replayed([flip(0, 0), begin(0, 5)], { judge: 'aloud' })).toThrow('calls-are-spoken');
  });
});

describe('an unsure call', () => {
  const challenged = [flip(0, 0), says(0, 1, 500, 'unsure'), challenge(1, 0, 900), challenge(2, 0, 1000)];

  test('that is challenged is settled by the players', () => {
    expect(replayed(challenged, { until: 2000 }).phase).toMatchObject({
      kind: 'blame',
      target: 0,
      challengers: [1, 2],
    });
    expect(endings(replayed([...challenged, { seat: 2, type: 'blame', takers: [0], at: 9000 }]))).toEqual([
      ['blamed', 0],
    ]);
  });

  test('stands if nobody settles it', () => {
    expect(endings(replayed(challenged, { until: 31_401 }))).toEqual([['false-challenge', 1, 2]]);
  });

  test('is never challenged by a bot, not even by one that imagines slips', () => {
    const challengesOf = (heard) => {
      const state = replayed([flip(0, 0), taps(0, 1, 1), flip(1, 2), says(1, 2, 3, heard)]);
      const plans = range(600).map((seed) =>
        bots.plan(rules.view(state, 0), { level: 'rung/4', seed, thinkMs: 0, now: 3 }),
      );
      return plans.filter((plan) => plan?.action.type === 'challenge').length;
    };
    expect(challengesOf('sure')).toBeGreaterThan(0);
    expect(challengesOf('unsure')).toBe(0);
  });
});

describe('overruling', () => {
  const misheard = [flip(0, 0), taps(0, 1, 1), flip(1, 2), says(1, 5, 500)];
  const referee = { judge: 'referee' };

  test('puts the pile out of the game, corrects the call, and is told so', () => {
    const record = recordOf([...misheard, overrule(1, 500)], referee);
    const state = replayRecord(rules, record);
    expect(state.stacks.map(({ length }) => length)).toEqual([2, 2, 3]);
    expect(state.phase).toMatchObject({ kind: 'lead', seat: 1 });
    expect(state.rounds[0].pile[1]).toMatchObject({ words: [2], heard: 'overruled' });
    expect(storyOf(state)).toMatchObject({ biggestPile: null, gotAway: [0, 0, 0] });
    expect(narrate(record).join('\n')).toContain('the pile of 2 leaves the game');
  });

  test('wins with a last card', () => {
    const moves = [flip(0, 0), says(0, 2, 500), overrule(0, 500)];
    expect(rules.winner(replayed(moves, { stacks: [['spy'], SPIES, SPIES] }))).toBe(0);
  });

  test('covers speech that was taken for no call, but not silence', () => {
    expect(endings(replayed([flip(0, 0), begin(0, 500), overrule(0, 4000)]))).toEqual([['overruled']]);
    expect(() => replayed([flip(0, 0), overrule(0, 4000)])).toThrow('nothing-to-overrule');
  });

  test.each([
    ['by another player', [...misheard, overrule(0, 500)]],
    ['twice', [...misheard, overrule(1, 500), overrule(1, 500)]],
    ['after the next flip', [...misheard, flip(1, 600), overrule(1, 700)]],
    ['of a tapped call', [flip(0, 0), taps(0, 5, 1), overrule(0, 5)]],
  ])('is refused %s', (_, moves) => {
    expect(() => replayed(moves, referee)).toThrow('nothing-to-overrule');
  });
});

test('aloud, each further challenger joins once', () => {
  const moves = [flip(0, 0), { seat: 2, type: 'challenge', at: 5 }, { seat: 1, type: 'join', at: 6 }];
  expect(replayed(moves, { judge: 'aloud' }).phase.challengers).toEqual([2, 1]);
  expect(() => replayed([...moves, moves[2]], { judge: 'aloud' })).toThrow('already-challenged');
});

describe('a record', () => {
  test('has format 2 only if a move needs it', () => {
    const needed = [taps(0, 1, 1), says(0, 1, 1), begin(0, 1), overrule(0, 1), { type: 'join' }];
    expect(needed.map((move) => formatOf([flip(0, 0), move]))).toEqual([1, 2, 2, 2, 2]);
  });

  test('of format 2, as first written, still replays', () => {
    const json = JSON.parse(
      readFileSync(new URL('../fixtures/record-format-2/mission007-record.json', import.meta.url), 'utf8'),
    );
    expect(endings(replayRecord(rules, readRecord(json)))).toEqual([['overruled'], ['blamed', 2]]);
  });

  test('of format 1 reads as it always has', () => {
    expect(recordOf([flip(0, 0), says(0, 1, 1, 'unsure')], { format: 1 }).moves[1]).toEqual(taps(0, 1, 1));
    expect(() => recordOf([flip(0, 0), begin(0, 1)], { format: 1 })).toThrow('need format 2');
  });

  test('of format 3 is refused as a later one', () => {
    expect(() => recordOf([], { format: 3 })).toThrow(
      'format 3, from a later Parlour; this one reads up to format 2',
    );
  });
});
