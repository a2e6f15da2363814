import { describe, expect, test } from 'vitest';
import { replayRecord } from '../../src/core/record.ts';
import { games, readRecord } from '../../src/games/index.ts';
import { readCases } from '../support/cases.ts';

function referee(json) {
  const record = readRecord(json);
  const game = games[record.game];
  return game.report(replayRecord(game.rules, record));
}

describe.each(['sherlock13-records', 'mission007-records'])('%s', (file) => {
  test.each(readCases(file))('$name', ({ input, expected }) => {
    expect(referee(input)).toEqual(expected);
  });
});

describe('refused records name their last move', () => {
  test.each(readCases('refused-records'))('$name', ({ input }) => {
    expect(() => referee(input)).toThrow(new RegExp(`^Move ${input.moves.length} .* is refused: `));
  });
});
