// Temporal-difference learning of a network from episodes, by Adam.
import { range } from '../../src/core/lists.ts';
import { fraction, type Random, shuffled } from '../../src/core/random.ts';
import {
  activation,
  chanceOfWinning,
  logOdds,
  type Network,
  type Position,
} from '../../src/games/sherlock13/engine/value.ts';
import type { Episode } from './episodes.ts';

const UNITS = 16;
const BATCH = 64;
/** How much of a position's target is the match's result, and not the estimate one turn on. */
const LAMBDA = 0.6;
const ADAM = { rate: 0.006, momentum: 0.9, memory: 0.999, decay: 4e-4 };

/** A unit's numbers are kept in one row, so that one loop steps them all. The network's bias is the last row. */
const CELL = { output: 0, bias: 1, weights: 2 };

const networkOf = (rows: readonly number[][]): Network => ({
  bias: rows.at(-1)[0],
  units: rows.slice(0, -1).map(([output, bias, ...weights]) => ({ output, bias, weights })),
});

function examplesOf({ positions, result }: Episode, network: Network) {
  const examples = [];
  let target = result;
  for (const position of positions.toReversed()) {
    examples.push({ position, target });
    target = LAMBDA * target + (1 - LAMBDA) * chanceOfWinning(network, position);
  }
  return examples;
}

export function fitted(
  features: number,
  episodes: readonly Episode[],
  passes: number,
  random: Random,
): Network {
  const rows = [
    ...range(UNITS).map(() => range(CELL.weights + features).map(() => (fraction(random) - 0.5) * 0.6)),
    [0],
  ];
  const [slopes, means, squares] = range(3).map(() => rows.map((row) => new Float64Array(row.length)));
  let [network, steps] = [networkOf(rows), 0];

  const addSlopes = (position: Position, target: number) => {
    // The slope of the whole chance's log loss, so that the network also learns what `threat` fails to foresee.
    const estimated = 1 / (1 + Math.exp(-logOdds(network, position)));
    const chance = (1 - position.threat) * estimated;
    const error = ((chance - target) * (1 - estimated)) / (1 - chance) / BATCH;
    slopes[UNITS][0] += error;
    network.units.forEach((unit, at) => {
      const level = activation(unit, position.features);
      if (level === 0) return;
      const [slope, back] = [slopes[at], error * unit.output];
      slope[CELL.output] += error * level;
      slope[CELL.bias] += back;
      for (let index = 0; index < features; index++)
        slope[CELL.weights + index] += back * position.features[index];
    });
  };
  const step = (rate: number) => {
    const correction = 1 - ADAM.memory ** ++steps;
    rows.forEach((row, at) => {
      for (let cell = 0; cell < row.length; cell++) {
        const slope = slopes[at][cell] + ADAM.decay * row[cell];
        means[at][cell] += (1 - ADAM.momentum) * (slope - means[at][cell]);
        squares[at][cell] += (1 - ADAM.memory) * (slope * slope - squares[at][cell]);
        row[cell] -= (rate * means[at][cell]) / (Math.sqrt(squares[at][cell] / correction) + 1e-8);
      }
      slopes[at].fill(0);
    });
    network = networkOf(rows);
  };

  for (const pass of range(passes)) {
    const examples = episodes.flatMap((episode) => examplesOf(episode, network));
    shuffled(random, examples).forEach(({ position, target }, index) => {
      addSlopes(position, target);
      if ((index + 1) % BATCH === 0) step(ADAM.rate * (1 - (pass + index / examples.length) / passes));
    });
  }
  // Weight decay leaves many units with nothing, and rounding shows which can be dropped.
  const { bias, units } = networkOf(rows.map((row) => row.map((value) => Math.round(value * 1000) / 1000)));
  return { bias, units: units.filter(({ output }) => output !== 0) };
}
