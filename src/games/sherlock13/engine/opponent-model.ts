// Bayes' rule over the kinds of opponent, from the likelihoods of their moves.

import { itemAt, sum } from '../../../core/lists.ts';
import { TIE } from '../deduction/belief.ts';
import { ACCUSERS, GREEDY, type Likelihoods, STRATEGIC } from './opponent-types.ts';

/** How common each of `ACCUSERS` is, among opponents who choose their questions in each way. */
const ACCUSER_PRIORS = {
  exactOfTwo: [0.01, 0.04, 0.02, 0.13, 0.02, 0.02, 0.75, 0.005, 0.005],
  exact: [0.03, 0.55, 0.04, 0.16, 0.03, 0.02, 0.16, 0.005, 0.005],
  careful: [0.06, 0.17, 0.15, 0.22, 0.11, 0.1, 0.15, 0.02, 0.02],
  careless: [0.03, 0.08, 0.07, 0.11, 0.06, 0.05, 0.1, 0.2, 0.3],
  strategic: [0.01, 0.02, 0.02, 0.15, 0.05, 0.05, 0.3, 0.39, 0.01],
};
const CARELESS_TEMPERATURE = 0.3;

/** What an opponent's moves say of them, if they hold a given hand. */
export interface OpponentModel {
  /** In proportion to the chance of those moves. */
  readonly likelihood: number;
  /** The chances that they are strategic, and that they ask only the very best questions. */
  readonly strategic: number;
  readonly exact: number;
  /** Their expected place in `GREEDY`, from 0 to 1. */
  readonly noise: number;
  /** The chance of each of `ACCUSERS`. */
  readonly accusers: readonly number[];
}

function accuserPriorsOf(greedy: number, players: number): readonly number[] {
  if (greedy === 0) return players === 2 ? ACCUSER_PRIORS.exactOfTwo : ACCUSER_PRIORS.exact;
  return ACCUSER_PRIORS[itemAt(GREEDY, greedy).temperature < CARELESS_TEMPERATURE ? 'careful' : 'careless'];
}

export function modelOf(moves: Likelihoods, players: number): OpponentModel {
  const accusers = ACCUSERS.map(() => 0);
  /** Shares one way of asking out among the accusers, and gives its posterior weight. */
  const addKind = (weight: number, priors: readonly number[]): number => {
    let total = 0;
    priors.forEach((prior, index) => {
      const joint = weight * prior * (moves.accusers[index] as number);
      accusers[index] = (accusers[index] as number) + joint;
      total += joint;
    });
    return total;
  };
  const greedy = GREEDY.map(({ prior }, index) =>
    addKind(prior * itemAt(moves.greedy, index), accuserPriorsOf(index, players)),
  );
  const asStrategic = sum(STRATEGIC.map(({ prior }, index) => prior * itemAt(moves.strategic, index)));
  const strategic = players === 2 ? addKind(asStrategic, ACCUSER_PRIORS.strategic) : 0;
  const likelihood = sum(greedy) + strategic;
  return {
    likelihood,
    strategic: strategic / likelihood,
    exact: itemAt(greedy, 0) / likelihood,
    noise: sum(greedy.map((weight, index) => weight * index)) / likelihood / (GREEDY.length - 1),
    accusers: accusers.map((weight) => weight / likelihood),
  };
}

/** The chance that an opponent accuses on a turn when they have this confidence. */
export function chanceOfAccusing({ accusers }: OpponentModel, confidence: number): number {
  let chance = 0;
  ACCUSERS.forEach(({ threshold, share }, index) => {
    if (confidence >= threshold - TIE) chance += share * (accusers[index] as number);
  });
  return chance;
}
