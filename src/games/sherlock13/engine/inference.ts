// Infers the opponents' hands from their moves. For each hand that an opponent may hold, it works out what they would
// have known at each of their turns, and so how likely their move was.

import { makes } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { type CardSet, cardsIn, NO_CARDS, setOf, union, without } from '../card-set.ts';
import { SUSPECTS } from '../cards.ts';
import { Deals, type Viewpoint, viewpointOf } from '../deduction/deals.ts';
import type { PossibleHand } from '../deduction/hands.ts';
import { questionsFor, timeline } from '../deduction/index.ts';
import type { Notes } from '../types.ts';
import { modelOf, type OpponentModel } from './opponent-model.ts';
import {
  jointly,
  type Likelihoods,
  likelihoodsOfAccusing,
  likelihoodsOfAsking,
  likelihoodsOfDiscarding,
  NO_MOVES,
} from './opponent-types.ts';
import type { PublicKnowledge } from './public-knowledge.ts';

/** The cost of judging one question, in deals visited. */
const WORK_PER_QUESTION = 20;
/** Older moves are left out, so that the product of their likelihoods cannot underflow. */
const MOST_TURNS = 40;

export interface Inference {
  /** The seat's own, with only the hands that are in some deal, each weighted by its likelihood. */
  readonly viewpoint: Required<Viewpoint>;
  modelOf(hand: PossibleHand): OpponentModel;
  /** By a turn's index: the likelihood of that move alone, for any hand. */
  readonly turns: ReadonlyMap<number, (hand: PossibleHand) => number>;
}

/** Gives the likelihoods of the turn at `index`, for any hand that its player may hold. */
function judgeOf(
  notes: Notes,
  index: number,
  knowledge: PublicKnowledge,
): (hand: PossibleHand) => Likelihoods {
  const turn = itemAt(notes.turns, index);
  const before = { ...notes, seat: turn.seat, turns: notes.turns.slice(0, index) };
  const { taken, swapping } = itemAt(timeline(before), -1);
  const seenThen = ({ dealt, swaps }: PossibleHand) =>
    taken.reduce((seen, side) => union(seen, swaps[side]?.taken ?? NO_CARDS), dealt);

  if (turn.type === 'discard') {
    const leaksWith = knowledge.leaksOfDiscards(turn.seat, index);
    const gone = setOf(...before.turns.flatMap((one) => (one.type === 'discard' ? one.card : [])));
    return (hand) => {
      const lifted = (swapping && hand.swaps[swapping]?.taken) || NO_CARDS;
      const held = cardsIn(without(seenThen(hand), union(lifted, gone)));
      return likelihoodsOfDiscarding(
        held.map(leaksWith(seenThen(hand))),
        held.indexOf(SUSPECTS.indexOf(turn.card)),
      );
    };
  }
  const [viewpointWith, questions] = [knowledge.viewpoints(turn.seat, index), questionsFor(before)];
  const asked = questions.findIndex((question) => makes(turn, question));
  const judge = memoized((seen: CardSet) => {
    const forecast = knowledge.forecast(viewpointWith(seen));
    if (turn.type === 'accuse') return likelihoodsOfAccusing(forecast.belief, SUSPECTS.indexOf(turn.suspect));
    knowledge.work += WORK_PER_QUESTION * questions.length;
    const options = questions.map((question) => ({ type: question.type, ...forecast.expect(question) }));
    return likelihoodsOfAsking(forecast.belief, options, asked);
  });
  return (hand) => judge(seenThen(hand));
}

/** It stops once `knowledge.work` passes the budget. A move counts for every hand or for none. */
export function inferHands(notes: Notes, knowledge: PublicKnowledge, budget: number): Inference {
  const plain = viewpointOf(notes);
  const deals = new Deals(plain);
  const { byHand } = deals.totals();
  const hands = plain.hands.map((_, seat) =>
    deals.hands.filter((hand, index) => hand.seat === seat && itemAt(byHand, index) > 0),
  );
  const likelihoods = new Map<PossibleHand, Likelihoods>();
  const turns = new Map<number, (hand: PossibleHand) => number>();
  const { players } = notes.options;
  const soFar = (hand: PossibleHand) => likelihoods.get(hand) ?? NO_MOVES;
  // The latest moves come first, because they cost least.
  for (const index of range(notes.turns.length).slice(-MOST_TURNS).reverse()) {
    const held = itemAt(hands, itemAt(notes.turns, index).seat);
    if (held.length === 0 || knowledge.work >= budget) continue;
    const judge = judgeOf(notes, index, knowledge);
    const judged = held.map((hand) => (knowledge.work < budget ? judge(hand) : null));
    if (!judged.every((one) => one !== null)) continue;
    for (const [at, hand] of held.entries()) likelihoods.set(hand, jointly(soFar(hand), itemAt(judged, at)));
    turns.set(index, (hand) => modelOf(judged[held.indexOf(hand)] ?? NO_MOVES, players).likelihood);
  }
  const modelFor = memoized((hand: PossibleHand) => modelOf(soFar(hand), players));
  return {
    viewpoint: { ...plain, hands, likelihood: (hand) => modelFor(hand).likelihood },
    modelOf: modelFor,
    turns,
  };
}
