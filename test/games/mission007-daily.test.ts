import { expect, test } from 'vitest';
import { dailyMatch } from '../../src/games/mission007/solo.ts';

test('a day’s mission never changes, and the next day’s is another', () => {
  const { setup, botSeed } = dailyMatch('2026-12-24');
  expect({ botSeed, stacks: setup.stacks.map((stack) => stack.join(' ')) }).toMatchInlineSnapshot(`
    {
      "botSeed": 1139894539,
      "stacks": [
        "gun spy spy phone spy spy spy phone phone spy two-spies two-spies gun spy spy",
        "spy spy two-spies spy two-spies two-phones spy spy two-spies gun phone spy phone gun phone",
        "spy two-phones two-spies two-spies spy spy gun spy spy gun phone spy two-spies two-spies two-phones",
      ],
    }
  `);
  expect(dailyMatch('2026-12-25').setup).not.toEqual(setup);
});
