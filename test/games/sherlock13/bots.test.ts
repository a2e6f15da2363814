import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/lists.ts';
import { LEVELS } from '../../../src/games/sherlock13/bots/levels.ts';
import { sharpChoices } from '../../../src/games/sherlock13/bots/sharp.ts';
import { solve } from '../../../src/games/sherlock13/deduction/index.ts';
import { botMatch, notesAt, VARIANTS } from '../../support/sherlock.ts';

describe.each(VARIANTS)('$players players, expert $expert', (options) => {
  test.each(LEVELS)(
    '%s plays legally to the end, the same way each time, and never names a card that it holds',
    (level) => {
      const play = (seed) => botMatch(options, seed, () => ({ level, thinkMs: 10 }));
      const { states, record } = play(1);
      expect(states.at(-1).winner).not.toBeNull();
      expect(play(1).record).toEqual(record);
      for (const { seat, suspect } of record.moves) expect(record.setup.hands[seat]).not.toContain(suspect);
    },
  );

  test('sharp accuses exactly when a suspect reaches its threshold', () => {
    for (const state of range(5).flatMap((seed) => botMatch(options, seed).states.slice(0, -1))) {
      if (state.swapping) continue;
      const notes = notesAt(state, state.turn);
      const { deals, culprit } = solve(notes);
      const isDue = Math.max(...Object.values(culprit)) * (options.players === 2 ? 1 : 3) >= deals;
      expect(sharpChoices(notes)[0].type === 'accuse').toBe(isDue);
    }
  });
});

// A smoke test of strength on fixed seeds. The claims themselves are measured by `npm run bench -- bots`.
test.each([
  ['casual', 'novice'],
  ['sharp', 'casual'],
  ['master', 'sharp'],
])('%s beats %s with two players', (level, weaker) => {
  const wins = range(80).filter((game) => {
    const styleOf = (seat) => ({ level: seat === game % 2 ? level : weaker, thinkMs: 100 });
    return botMatch({ players: 2, expert: false }, game >> 1, styleOf).states.at(-1).winner === game % 2;
  });
  expect(wins.length).toBeGreaterThan(44);
});
