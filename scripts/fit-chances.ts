// Fits the weights behind the review's chances of winning, and rewrites their file. It takes a few minutes.
import { writeFileSync } from 'node:fs';
import { mixedMatch } from '../bench/coach/matches.ts';
import { range } from '../src/core/lists.ts';
import { featuresOf, kindOf, sharesOf } from '../src/games/sherlock13/coach/chances.ts';
import { positionsOf } from '../src/games/sherlock13/coach/positions.ts';

const MATCHES = 2700;
const ROUNDS = 300;
const RATE = 0.08;
/** Pulls each weight towards zero, so that a rare position cannot give one a wild value. */
const RIDGE = 3e-5;

const samples = range(MATCHES).flatMap((index) => {
  const { record, winner } = mixedMatch('fit', index);
  return positionsOf(record)
    .slice(0, -1)
    .map(({ state, nearness, forms }) => ({
      kind: kindOf(state.options),
      features: featuresOf(state, nearness, forms),
      winner,
    }));
});

/** The weights that make the winners likeliest, by gradient ascent with Adam's steps. */
function fitted(kind: string): number[] {
  const own = samples.filter((sample) => sample.kind === kind);
  const weights = own[0].features[0].map(() => 0);
  const [means, squares] = [[...weights], [...weights]];
  for (let round = 1; round <= ROUNDS; round++) {
    const slopes = weights.map((weight) => -RIDGE * weight);
    for (const { features, winner } of own)
      sharesOf(features, weights).forEach((share, seat) => {
        const miss = (Number(seat === winner) - share) / own.length;
        features[seat]?.forEach((value, index) => {
          slopes[index] += miss * value;
        });
      });
    slopes.forEach((slope, index) => {
      means[index] = 0.9 * means[index] + 0.1 * slope;
      squares[index] = 0.99 * squares[index] + 0.01 * slope ** 2;
      weights[index] += (RATE * means[index]) / (Math.sqrt(squares[index] / (1 - 0.99 ** round)) + 1e-8);
    });
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

writeFileSync(
  'src/games/sherlock13/coach/weights.ts',
  `/** One for each of \`featuresOf\`. Written by \`scripts/fit-chances.ts\`. */
export const WEIGHTS = ${JSON.stringify({ duel: fitted('duel'), table: fitted('table') })};
`,
);
