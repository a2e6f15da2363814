import { itemAt, range } from '../../../core/lists.ts';
import { fraction, pickWeighted, type Random, shuffled } from '../../../core/random.ts';
import { type Card, type CardSet, cardsIn, intersect, SHOWING, sizeOf } from '../card-set.ts';
import { Deals, type Viewpoint } from './deals.ts';
import type { Answer, Question } from './forecast.ts';
import type { PossibleHand } from './hands.ts';

/** A deal with nothing left open, so that every question has one answer. */
export interface SampledDeal {
  readonly culprit: Card;
  /** The other seats' hands, and the cards that speak for each. */
  readonly hands: readonly PossibleHand[];
  readonly speaking: readonly CardSet[];
  /** The side cards that are face down. A swap would bring the first. */
  readonly faceDown: readonly Card[];
  /** As in `Deals`. */
  readonly weight: number;
}

const drawSpeaking = ({ speaking }: PossibleHand, random: Random): CardSet =>
  pickWeighted(
    random,
    speaking,
    speaking.map(({ orders }) => orders),
  ).cards;

/**
 * Draws `count` deals by stratified sampling on their weights, which add up to `total`. Each comes once, in random
 * order, with the number of times that it was drawn.
 */
export function sampleDeals(viewpoint: Viewpoint, total: number, count: number, random: Random) {
  const deals = new Deals(viewpoint);
  const samples: { readonly deal: SampledDeal; times: number }[] = [];
  let [passed, drawn, next] = [0, 0, fraction(random)];
  deals.forEach((culprit, picks, weight, sides) => {
    passed += (weight / total) * count;
    const before = drawn;
    while (next < passed) next = ++drawn + fraction(random);
    if (drawn === before) return;
    const hands = picks.map((index) => itemAt(deals.hands, index));
    const order = shuffled(random, cardsIn(sides));
    const alike = new Map<string, (typeof samples)[number]>();
    for (const draw of range(drawn - before)) {
      const speaking = hands.map((hand) => drawSpeaking(hand, random));
      const faceDown = draw % 2 === 0 ? order : order.toReversed();
      const key = `${faceDown} ${speaking}`;
      const sample = alike.get(key) ?? { deal: { culprit, hands, speaking, faceDown, weight }, times: 0 };
      sample.times++;
      alike.set(key, sample);
    }
    samples.push(...alike.values());
  });
  return shuffled(random, samples);
}

export function answerIn({ hands, speaking, faceDown }: SampledDeal, question: Question): Answer {
  if (question.type === 'take') return itemAt(faceDown, 0);
  let raised = 0;
  for (let other = 0; other < hands.length; other++) {
    const { seat } = hands[other] as PossibleHand;
    const count = sizeOf(intersect(speaking[other] as CardSet, SHOWING[question.symbol]));
    if (question.type === 'ask-one' && question.target === seat) return count;
    if (count > 0) raised |= 1 << seat;
  }
  return raised;
}
