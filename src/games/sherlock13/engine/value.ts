// The model of the chance of winning: a neural network with one hidden layer, for each size of table. It is given
// one deal, and how near each player is to the culprit at the end of one player's turn.

import { itemAt, range } from '../../../core/lists.ts';
import type { Card } from '../card-set.ts';
import { type Belief, chanceOfNaming, probabilityOf } from '../deduction/belief.ts';
import type { Options } from '../types.ts';
import weights from './networks.json' with { type: 'json' };
import { chanceOfAccusing, type OpponentModel } from './opponent-model.ts';

/** A rectified linear unit. It has one weight for each feature, and `output` is its own weight in the result. */
export interface Unit {
  readonly output: number;
  readonly bias: number;
  readonly weights: readonly number[];
}

export interface Network {
  readonly bias: number;
  readonly units: readonly Unit[];
}

export const networkFor = (players: number): Network => itemAt(weights.networks, players - 2);

export interface OwnOutlook {
  readonly belief: Belief;
  /** With two players only: the best that the next question can do, the sides still face down, and those that this seat took. */
  readonly next: Readonly<Record<'entropy' | 'confidence' | 'faceDown' | 'taken', number>> | null;
}

export interface OpponentOutlook {
  readonly belief: Belief;
  /** About how many deals they still have to tell apart. */
  readonly deals: number;
  readonly model: OpponentModel;
}

export interface Position {
  /** The chance that the next player wins at once. */
  readonly threat: number;
  /** As `featureNames` lists them, each from about 0 to 1. If these change, the networks must be trained afresh. */
  readonly features: readonly number[];
}

const OWN = [
  'expert',
  'confidence',
  'entropy',
  'probabilityOfCulprit',
  'namesCulprit',
  'namesCulpritTimesConfidence',
  'surpriseAtDeal',
];
const NEXT = ['nextEntropy', 'nextConfidence', 'sidesFaceDown', 'sidesTaken'];
const OPPONENT = [
  ...['isIn', 'confidence', 'entropy', 'probabilityOfCulprit', 'namesCulprit', 'logDeals'],
  ...['accusesRightly', 'accusesWrongly', 'accusesAtOneInThree', 'accusesAtOneInTwo', 'exact', 'noise'],
];

/** The features of the seat itself, which come first. */
export const ownFeatureNames = (players: number): string[] => [...OWN, ...(players === 2 ? NEXT : [])];

export const featureNames = (players: number): string[] => [
  ...ownFeatureNames(players),
  ...range(players - 1).flatMap((index) => OPPONENT.map((name) => `opponent${index + 1}.${name}`)),
  ...(players === 2 ? ['opponent1.strategic'] : []),
];

/** These bring the entropy of the culprit, and of the whole deal, down to about 1. */
const BITS = { culprit: 3, deal: 8 };

/** `opponents` are those who are still in, in the order in which they play. `weight` is the deal's share of the seat's `belief.total`. */
export function positionOf(
  { belief: own, next }: OwnOutlook,
  opponents: readonly OpponentOutlook[],
  { culprit, weight }: { readonly culprit: Card; readonly weight: number },
  { players, expert }: Options,
): Position {
  const ownNaming = chanceOfNaming(own, culprit);
  const features = [
    Number(expert),
    own.confidence,
    own.entropy / BITS.culprit,
    probabilityOf(own, culprit),
    ownNaming,
    ownNaming * own.confidence,
    Math.log2(own.total / weight) / BITS.deal,
  ];
  if (next) features.push(next.entropy / BITS.culprit, next.confidence, next.faceDown / 2, next.taken / 2);
  let threat: number | undefined;
  for (const { belief, deals, model } of opponents) {
    const accuses = chanceOfAccusing(model, belief.confidence);
    const naming = chanceOfNaming(belief, culprit);
    threat ??= accuses * naming;
    features.push(
      1,
      belief.confidence,
      belief.entropy / BITS.culprit,
      probabilityOf(belief, culprit),
      naming,
      Math.log2(deals) / BITS.deal,
      accuses * naming,
      accuses * (1 - naming),
      chanceOfAccusing(model, 1 / 3),
      chanceOfAccusing(model, 1 / 2),
      model.exact,
      model.noise,
    );
    if (players === 2) features.push(model.strategic);
  }
  for (let blank = (players - 1 - opponents.length) * OPPONENT.length; blank > 0; blank--) features.push(0);
  return { threat: threat ?? 0, features };
}

export function activation({ bias, weights: own }: Unit, features: readonly number[]): number {
  let level = bias;
  for (let index = 0; index < features.length; index++)
    level += (own[index] as number) * (features[index] as number);
  return Math.max(level, 0);
}

/** The log-odds of winning, if the next player does not win at once. */
export function logOdds({ bias, units }: Network, { features }: Position): number {
  let total = bias;
  for (const unit of units) total += unit.output * activation(unit, features);
  return total;
}

export const chanceOfWinning = (network: Network, position: Position): number =>
  (1 - position.threat) / (1 + Math.exp(-logOdds(network, position)));
