import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { replayRecord } from '../../src/core/record.ts';
import { numberAt } from '../../src/games/mission007/count.ts';
import { mission007 } from '../../src/games/mission007/definition.ts';

const { rules } = mission007;
const deal = (options) => rules.deal(mission007.options.parse(options), seededRandom(1)).stacks;

test('the count turns at 7 and at 1', () => {
  expect(range(15).map(numberAt).join('')).toBe('123456765432123');
});

test('110 cards are dealt evenly, and the leftovers leave the game', () => {
  expect([2, 3, 4, 5, 6].map((players) => deal({ players }).flat().length)).toEqual([
    110, 108, 108, 110, 108,
  ]);
});

test('the mix of the deck and a shorter match are options', () => {
  expect(deal({ deck: { gun: 9 }, cardsEach: 2 })).toEqual(Array(2).fill(['gun', 'gun']));
  expect(mission007.options.safeParse({ deck: { gun: 1 } }).success).toBe(false);
});

test.each([
  [0, 3000],
  [400, 2600],
  [5000, 1000],
])('tightenMs %i leaves %i ms for the first card', (tightenMs, limit) => {
  const roundsAfterCallAt = (at) => {
    const record = mission007.readRecord({
      format: 1,
      game: 'mission007',
      options: { tightenMs },
      setup: { first: 0, stacks: Array(2).fill(['spy', 'spy']) },
      moves: [
        { seat: 0, type: 'flip', at: 0 },
        { seat: 0, type: 'call', words: [1], at },
      ],
    });
    return replayRecord(rules, record).rounds.map(({ reason }) => reason);
  };
  expect([roundsAfterCallAt(limit), roundsAfterCallAt(limit + 1)]).toEqual([[], ['too-slow']]);
});
