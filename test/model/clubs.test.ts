import { expect, test } from 'vitest';
import { sampleSize } from '../support/samples.ts';
import { runClub } from './club-run.ts';

// People join, leave and run a club at random, and play its tournaments in real rooms. `club-run.ts` has the steps and
// the invariants. It takes the same variables as `rooms.test.ts`.

const {
  PARLOUR_MODEL_SEED = 1,
  PARLOUR_MODEL_SEEDS = sampleSize({ quick: 1, full: 4 }),
  PARLOUR_MODEL_STEPS = 150,
} = process.env;
const [first, seeds, steps] = [PARLOUR_MODEL_SEED, PARLOUR_MODEL_SEEDS, PARLOUR_MODEL_STEPS].map(Number);

test.for([2, 4])(
  'a club and its tournaments, at tables of %i',
  { timeout: 300_000 + seeds * steps * 1000 },
  async (tableSize) => {
    let matches = 0;
    for (let seed = first; seed < first + seeds; seed++) matches += await runClub(tableSize, seed, steps);
    expect(matches, 'matches that ended').toBeGreaterThan(0);
  },
);
