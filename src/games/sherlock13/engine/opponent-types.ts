// The kinds of opponent that the engine allows for, and the likelihood of a move from each.
//
// An opponent has a way of choosing questions, and a rule for when to accuse. Most are "greedy": they ask what they
// expect to tell them most about the culprit, with more or less noise. With two players there is also the "strategic"
// opponent, who plays as `master` does: they learn the other hand first, swap late, and hide what they can.

import { itemAt, sum } from '../../../core/lists.ts';
import { softmax } from '../../../core/statistics.ts';
import type { Card } from '../card-set.ts';
import { type Belief, chanceOfNaming, probabilityOf, TIE } from '../deduction/belief.ts';
import type { Expectation, Question } from '../deduction/forecast.ts';

/** On this `share` of their turns, an opponent accuses once their confidence reaches the threshold. The last two overlook things. */
export const ACCUSERS = [
  ...[0.25, 1 / 3, 0.4, 0.5, 0.6, 0.75, 1].map((threshold) => ({ threshold, share: 0.99 })),
  { threshold: 0.5, share: 0.25 },
  { threshold: 1, share: 0.4 },
];

/**
 * A question is e times less likely for each `temperature` bits of entropy that it leaves beyond the best one.
 * `lapses` is the share of questions that are asked at random, and `prior` says how common the kind is.
 */
export const GREEDY = [
  { temperature: 1e-6, lapses: 0.002, prior: 0.2 },
  { temperature: 0.015, lapses: 0.02, prior: 0.13 },
  { temperature: 0.04, lapses: 0.03, prior: 0.19 },
  { temperature: 0.09, lapses: 0.03, prior: 0.21 },
  { temperature: 0.2, lapses: 0.03, prior: 0.17 },
  { temperature: 0.6, lapses: 0.3, prior: 0.1 },
];

/**
 * Here the temperature applies to the entropy of the answer, and `careful` is the share of discards that are chosen
 * with care. The first two are fitted to a `master` that does not mix its moves, and to one that does. The last asks
 * out of habit, or to seem careless, since poor questions are no proof of poor deduction.
 */
export const STRATEGIC = [
  { temperature: 0.17, lapses: 0.04, careful: 0.75, prior: 0.12 },
  { temperature: 0.5, lapses: 0.04, careful: 0.3, prior: 0.12 },
  { temperature: 0.5, lapses: 0.9, careful: 0.3, prior: 0.25 },
];

/** To a strategic opponent, a swap is as likely as the best question at `bits` of entropy, and e times more for each `step` less. */
const SWAPPING = { bits: 3, step: 0.28 };
/** A careful discard is e times less likely for each `temperature` that it adds to the other player's chance. */
const DISCARDING = { temperature: 0.045, carefulIfGreedy: 0.1 };
/** The chance of an accusation below an opponent's threshold. */
const STRAY_ACCUSATION = 0.005;
/** How an accuser picks: a favourite, any suspect by their probability, or any card at all. */
const NAMING = { favourite: 0.85, suspect: 0.145, card: 0.005 };

/** The likelihood of a move, or of several, for each entry of the three lists above. */
export interface Likelihoods {
  readonly accusers: readonly number[];
  readonly greedy: readonly number[];
  readonly strategic: readonly number[];
}

export const NO_MOVES: Likelihoods = {
  accusers: ACCUSERS.map(() => 1),
  greedy: GREEDY.map(() => 1),
  strategic: STRATEGIC.map(() => 1),
};

const times = (one: readonly number[], other: readonly number[]) =>
  one.map((likelihood, index) => likelihood * (other[index] as number));

export const jointly = (one: Likelihoods, other: Likelihoods): Likelihoods => ({
  accusers: times(one.accusers, other.accusers),
  greedy: times(one.greedy, other.greedy),
  strategic: times(one.strategic, other.strategic),
});

const chancesOfAccusing = (confidence: number): number[] =>
  ACCUSERS.map(({ threshold, share }) => (confidence >= threshold - TIE ? share : STRAY_ACCUSATION));

const chanceOfChoosing = (weights: readonly number[], chosen: number, lapses: number): number =>
  ((1 - lapses) * itemAt(weights, chosen)) / sum(weights) + lapses / weights.length;

/** An open question, as the asker saw it. */
type Option = Pick<Question, 'type'> & Expectation;

function strategicWeights(entropy: number, options: readonly Option[], temperature: number): number[] {
  const asks = options.filter(({ type }) => type !== 'take');
  const most = Math.max(...asks.map(({ answerEntropy }) => answerEntropy));
  const ofSide = Math.exp((SWAPPING.bits - entropy) / SWAPPING.step) / (options.length - asks.length);
  return options.map(({ type, answerEntropy }) =>
    type === 'take' ? ofSide : Math.exp((answerEntropy - most) / temperature),
  );
}

/** `asked` is an index in `options`. */
export function likelihoodsOfAsking(belief: Belief, options: readonly Option[], asked: number): Likelihoods {
  const scores = options.map(({ entropy }) => -entropy);
  return {
    accusers: chancesOfAccusing(belief.confidence).map((chance) => 1 - chance),
    greedy: GREEDY.map(({ temperature, lapses }) =>
      chanceOfChoosing(softmax(scores, temperature), asked, lapses),
    ),
    strategic: STRATEGIC.map(({ temperature, lapses }) =>
      chanceOfChoosing(strategicWeights(belief.entropy, options, temperature), asked, lapses),
    ),
  };
}

/** `leaks` has, for each card held, the other player's chance of naming the culprit once it is laid down. */
export function likelihoodsOfDiscarding(leaks: readonly number[], laid: number): Likelihoods {
  const weights = softmax(
    leaks.map((leak) => -leak),
    DISCARDING.temperature,
  );
  return {
    ...NO_MOVES,
    greedy: GREEDY.map(() => chanceOfChoosing(weights, laid, 1 - DISCARDING.carefulIfGreedy)),
    strategic: STRATEGIC.map(({ careful }) => chanceOfChoosing(weights, laid, 1 - careful)),
  };
}

export function likelihoodsOfAccusing(belief: Belief, card: Card): Likelihoods {
  const naming =
    NAMING.favourite * chanceOfNaming(belief, card) +
    NAMING.suspect * probabilityOf(belief, card) +
    NAMING.card / belief.odds.length;
  return { ...NO_MOVES, accusers: chancesOfAccusing(belief.confidence).map((chance) => chance * naming) };
}
