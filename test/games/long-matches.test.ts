import { expect, test } from 'vitest';
import { MAX_MOVES, replayRecord, replayStates } from '../../src/core/record.ts';
import { games, readRecord } from '../../src/games/index.ts';
import { MAX_LOG_LENGTH } from '../../src/room/match/log.ts';
import { readCases } from '../support/cases.ts';
import { parlour } from '../support/cli.ts';
import { manyQuestions, storedRoomOf, tallPile } from '../support/long-matches.ts';
import { TestRoom } from '../support/room.ts';

test('a replay that sets history aside ends where one that keeps every state does', () => {
  for (const { input } of [...readCases('sherlock13-records'), ...readCases('mission007-records')]) {
    const record = readRecord(input);
    const { rules } = games[record.game];
    expect(replayRecord(rules, record)).toEqual(replayStates(rules, record).at(-1));
  }
});

test('40,000 moves are replayed in a small heap', async () => {
  const { status, stdout } = await parlour(['replay', '-', '--json'], {
    input: JSON.stringify(manyQuestions(40_000)),
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  expect([status, JSON.parse(stdout).turns.length]).toEqual([0, 40_000]);
});

test('too many moves or cards are refused by their number', () => {
  const tooLong = { ...manyQuestions(0), moves: Array(MAX_MOVES + 1).fill('never read') };
  expect(() => readRecord(tooLong)).toThrow('100001 moves, and the limit is 100000');
  const tooTall = { ...tallPile(0), setup: { first: 0, stacks: [Array(5000).fill('spy'), ['spy']] } };
  expect(() => readRecord(tooTall)).toThrow('5001 cards, and the limit is 5000');
});

test('a room opens on a tall pile, and ends a match that reaches its limit', async () => {
  const tall = new TestRoom({ saved: storedRoomOf(tallPile(1000)) });
  expect((await tall.join('A')).view.pile).toHaveLength(1000);

  const long = new TestRoom({ saved: storedRoomOf(manyQuestions(MAX_LOG_LENGTH - 1)) });
  const player = await long.join('B');
  expect(player.match.result).toBeNull();
  await player.play({ type: 'ask-one', target: 0, symbol: 'eye' });
  expect([player.match.result.winner, long.finished[0].record.moves.length]).toEqual([null, MAX_LOG_LENGTH]);
});
