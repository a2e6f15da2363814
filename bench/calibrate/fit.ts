// Multinomial logistic regression with a ridge penalty, by Newton's method.
import { Matrix, solve } from 'ml-matrix';
import { range } from '../../src/core/lists.ts';
import { calibrated, termNames, termsAt } from '../../src/games/sherlock13/engine/chances.ts';
import { tablesIn } from '../../src/games/sherlock13/review.ts';
import type { mastersMatch } from './matches.ts';

const STEPS = 7;
const PENALTY = 0.1;

/** Gives a row of weights for each wait. */
export function fitted(players: number, matches: readonly ReturnType<typeof mastersMatch>[]): number[][] {
  const examples = matches.flatMap(({ record, winner, from }) =>
    tablesIn(record)
      .slice(from, -1)
      .map((table) => ({ seats: termsAt(table), winner })),
  );
  const width = termNames(players).length;
  const weights = Matrix.zeros(players * width, 1);
  const rows = () => Matrix.from1DArray(players, width, weights.to1DArray()).to2DArray();
  for (const _ of range(STEPS)) {
    const gradient = Matrix.mul(weights, PENALTY);
    const hessian = Matrix.eye(weights.rows, weights.rows, PENALTY);
    const current = rows();
    for (const { seats, winner } of examples) {
      const chances = calibrated(seats, current);
      const cells = seats.flatMap(({ terms }, wait) => terms.map((term) => ({ wait, term })));
      for (const [row, { wait, term }] of cells.entries()) {
        const error = chances[wait] - Number(seats[wait].seat === winner);
        gradient.set(row, 0, gradient.get(row, 0) + error * term);
        cells.forEach((other, column) => {
          const covariance = chances[wait] * (Number(wait === other.wait) - chances[other.wait]);
          hessian.set(row, column, hessian.get(row, column) + covariance * term * other.term);
        });
      }
    }
    weights.sub(solve(hessian, gradient));
  }
  return rows().map((row) => row.map((weight) => Math.round(weight * 1000) / 1000));
}
