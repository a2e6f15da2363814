import { expect, test } from 'vitest';
import { explore } from './explorer/explore.ts';
import { STARTS } from './explorer/starts.ts';
import { setStage } from './stage.ts';

// A short walk by default. For a long one: EXPLORE_SEEDS=2,3,4 EXPLORE_STEPS=200 npx vitest run explorer
const SEEDS = (process.env.EXPLORE_SEEDS ?? '1').split(',');
const STEPS = Number(process.env.EXPLORE_STEPS ?? 25);

const stage = setStage();

test.for(SEEDS.flatMap((seed) => Object.keys(STARTS).map((start) => [start, seed])))(
  'random touches find no fault from %s, with seed %s',
  { timeout: 120_000 + STEPS * 5000 },
  async ([start, seed]) => {
    expect((await explore(stage, start, seed, STEPS)).length).toBeGreaterThanOrEqual(STEPS);
  },
);
