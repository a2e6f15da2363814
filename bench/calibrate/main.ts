// Fits the calibration of the review's graph, and writes it into the source. Run it again after `train`.
import { range } from '../../src/core/lists.ts';
import { termNames } from '../../src/games/sherlock13/engine/chances.ts';
import { flags } from '../flags.ts';
import { writeWeights } from '../train/write.ts';
import { fitted } from './fit.ts';
import { mastersMatch, unevenMatch } from './matches.ts';

const SEED = 'calibrate';
/** For two, three and four players. There are twice as many uneven ones, which are shorter. */
const MATCHES = flags.quick ? [8, 4, 2] : [1200, 900, 600];
const THINK_MS = 60;

const tables = MATCHES.map((count, index) => {
  const players = index + 2;
  const matches = [
    ...range(count).map((match) => mastersMatch(players, SEED, match, THINK_MS)),
    ...range(2 * count).map((match) => unevenMatch(players, SEED, match, THINK_MS)),
  ];
  return { players, features: termNames(players), weights: fitted(players, matches) };
});
writeWeights('calibration', { command: 'npm run bench -- calibrate', seed: SEED, tables });
