// Temporal-difference learning of a network from episodes, by Adam.
import { range } from '../../src/core/lists.ts';
import { fraction, type Random, shuffled } from '../../src/core/random.ts';
import { activation, estimate, type Network, UNIT } from '../../src/games/sherlock13/bots/network.ts';
import { chanceToWin, type Prospect } from '../../src/games/sherlock13/bots/prospect.ts';
import type { Episode } from './episodes.ts';

const UNITS = 16;
const BATCH = 64;
/** How much of a position's target is the match's result, and not the estimate one turn on. */
const LAMBDA = 0.6;
const ADAM = { rate: 0.006, momentum: 0.9, memory: 0.999, decay: 4e-4 };

export function untrained(inputs: number, random: Random): Network {
  const unit = () => range(UNIT.inputs + inputs).map(() => (fraction(random) - 0.5) * 0.6);
  return { bias: 0, units: range(UNITS).map(unit) };
}

function examplesOf({ prospects, result }: Episode, network: Network) {
  const examples = [];
  let target = result;
  for (const prospect of prospects.toReversed()) {
    examples.push({ prospect, target });
    target = LAMBDA * target + (1 - LAMBDA) * chanceToWin(network, prospect);
  }
  return examples;
}

export function fitted(
  start: Network,
  episodes: readonly Episode[],
  passes: number,
  random: Random,
): Network {
  // The bias is the last row, so that one loop steps every number.
  const rows = [...start.units.map((unit) => [...unit]), [start.bias]];
  const units = rows.slice(0, -1);
  const current = (): Network => ({ bias: rows[units.length][0], units });
  const [slopes, means, squares] = range(3).map(() => rows.map((row) => new Float64Array(row.length)));
  let steps = 0;

  const addSlopes = ({ inputs, threat }: Prospect, target: number) => {
    // The slope of the whole chance's log loss, so that the network also learns what `threat` fails to foresee.
    const estimated = estimate(current(), inputs);
    const chance = (1 - threat) * estimated;
    const error = ((chance - target) * (1 - estimated)) / (1 - chance) / BATCH;
    slopes[units.length][0] += error;
    units.forEach((unit, at) => {
      const level = activation(unit, inputs);
      if (level === 0) return;
      const [slope, back] = [slopes[at], error * unit[UNIT.weight]];
      slope[UNIT.weight] += error * level;
      slope[UNIT.bias] += back;
      for (let input = 0; input < inputs.length; input++) slope[UNIT.inputs + input] += back * inputs[input];
    });
  };
  const step = (rate: number) => {
    const warmth = 1 - ADAM.memory ** ++steps;
    rows.forEach((row, at) => {
      for (let cell = 0; cell < row.length; cell++) {
        const slope = slopes[at][cell] + ADAM.decay * row[cell];
        means[at][cell] += (1 - ADAM.momentum) * (slope - means[at][cell]);
        squares[at][cell] += (1 - ADAM.memory) * (slope * slope - squares[at][cell]);
        row[cell] -= (rate * means[at][cell]) / (Math.sqrt(squares[at][cell] / warmth) + 1e-8);
      }
      slopes[at].fill(0);
    });
  };

  for (const pass of range(passes)) {
    const examples = episodes.flatMap((episode) => examplesOf(episode, current()));
    shuffled(random, examples).forEach(({ prospect, target }, index) => {
      addSlopes(prospect, target);
      if ((index + 1) % BATCH === 0) step(ADAM.rate * (1 - (pass + index / examples.length) / passes));
    });
  }
  // Rounding also clears the numbers that decay has left too small for the processor to be quick with.
  const rounded = (value: number) => Math.round(value * 1000) / 1000;
  return { bias: rounded(current().bias), units: units.map((unit) => unit.map(rounded)) };
}
