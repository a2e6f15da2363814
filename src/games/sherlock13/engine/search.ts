// Rates every legal move by its player's chance of winning, from their notes alone:
// 1. infer from the opponents' moves which hands they are likely to hold;
// 2. sample deals by that inference;
// 3. in each, look ahead to the end of the turn for every move, and value the position that it leaves.
// An accusation needs no search, since its chance is the suspect's probability.

import { itemAt } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { Card } from '../card-set.ts';
import { SUSPECTS } from '../cards.ts';
import { probabilityOf, TIE } from '../deduction/belief.ts';
import { questionsFor, timeline } from '../deduction/index.ts';
import { sampleDeals } from '../deduction/sample.ts';
import type { Action, Notes } from '../types.ts';
import { inferHands } from './inference.ts';
import { Lookahead } from './lookahead.ts';
import { PublicKnowledge } from './public-knowledge.ts';
import { chanceOfWinning, type Network, networkFor } from './value.ts';

/** Turns thinking time into work, in deals visited. */
const WORK_PER_MS = 15_000;
/** The share of the work that may go into inference. */
const INFERENCE_SHARE = 0.6;
const SAMPLES = { least: 8, most: 500, perMs: 4 };
/** The cost of valuing one plan in one deal, for each player. */
const WORK_PER_POSITION = 15;
/** After about this many rounds an accusation is rated first, so that every match ends. */
const PATIENCE = 20;

export interface SearchOptions {
  readonly thinkMs: number;
  /** How many deals to draw, in place of the usual number. */
  readonly samples?: number;
  /** If false, it reads nothing into the opponents' moves. */
  readonly infers?: boolean;
  /** For training. */
  readonly network?: Network;
}

export interface RatedMove {
  readonly move: Action;
  readonly chance: number;
  /** A question whose answer is known already. */
  readonly isPass: boolean;
  /** For a swap: the best card to lay down. */
  readonly laid?: Card;
  /** The expected confidence of each of `Lookahead.opponents` afterwards. It is empty for an accusation. */
  readonly opponents: readonly number[];
  /** The chance that the next player then wins at once. */
  readonly threat: number;
}

export interface Search {
  /** Best first. */
  readonly moves: readonly RatedMove[];
  /** The expected confidence of each opponent now. */
  readonly opponents: readonly number[];
  readonly lookahead: Lookahead;
  readonly knowledge: PublicKnowledge;
}

/** For each plan, the means over the sampled deals of the chance of winning, of the threat, and of each opponent's confidence. */
function ratePlans(
  notes: Notes,
  lookahead: Lookahead,
  knowledge: PublicKnowledge,
  random: Random,
  options: SearchOptions,
) {
  const { players } = notes.options;
  const { thinkMs, network = networkFor(players) } = options;
  const { plans, inference, forecast } = lookahead;
  const zeros = () => lookahead.opponents.map(() => 0);
  const [before, totals] = [
    zeros(),
    plans.map((plan) => ({ plan, chance: 0, threat: 0, opponents: zeros() })),
  ];
  const count = options.samples ?? Math.min(SAMPLES.most, SAMPLES.least + thinkMs * SAMPLES.perMs);
  const samples = sampleDeals(inference.viewpoint, forecast.belief.total, count, random);
  let draws = 0;
  for (const [index, { deal, times }] of samples.entries()) {
    if (index >= SAMPLES.least && knowledge.work > thinkMs * WORK_PER_MS) break;
    knowledge.work += WORK_PER_POSITION * plans.length * players;
    draws += times;
    const inDeal = lookahead.in(deal);
    for (const [at, { confidence }] of inDeal.before.entries())
      before[at] = itemAt(before, at) + times * confidence;
    for (const total of totals) {
      const { position, outlooks } = inDeal.after(total.plan);
      total.chance += times * chanceOfWinning(network, position);
      total.threat += times * position.threat;
      for (let at = 0; at < outlooks.length; at++)
        total.opponents[at] =
          (total.opponents[at] as number) + times * itemAt(outlooks, at).belief.confidence;
    }
  }
  const means = (sums: readonly number[]) => sums.map((total) => total / draws);
  const rated = totals.map(({ plan, chance, threat, opponents }) => ({
    ...plan,
    chance: chance / draws,
    threat: threat / draws,
    opponents: means(opponents),
  }));
  return { before: means(before), rated: rated.sort((one, other) => other.chance - one.chance) };
}

/** It must be the turn of the notes' player, and some deal must fit them. */
export function search(notes: Notes, random: Random, options: SearchOptions): Search {
  const { thinkMs, infers = true } = options;
  const knowledge = new PublicKnowledge(notes);
  const inference = inferHands(notes, knowledge, infers ? thinkMs * WORK_PER_MS * INFERENCE_SHARE : 0);
  const lookahead = new Lookahead(notes, knowledge, inference);
  const { forecast } = lookahead;
  const { before, rated } = ratePlans(notes, lookahead, knowledge, random, options);
  const result = { opponents: before, lookahead, knowledge };
  if (itemAt(timeline(notes), -1).swapping)
    return { ...result, moves: rated.map((one) => ({ ...one, isPass: false })) };

  // A swap is as good as its best discard, which comes first.
  const bestSwap = rated.filter(({ move }) => move.type === 'take').slice(0, 1);
  const swaps = questionsFor(notes).flatMap((move) =>
    move.type === 'take' ? bestSwap.map((best) => ({ ...best, move })) : [],
  );
  const questions = [...swaps, ...rated.filter(({ move }) => move.type !== 'take')].map((one) => ({
    ...one,
    isPass: 'symbol' in one.move && forecast.expect(one.move).answerEntropy < TIE,
  }));
  const accusations = SUSPECTS.map((suspect, card): RatedMove => {
    return {
      move: { type: 'accuse', suspect },
      chance: probabilityOf(forecast.belief, card),
      isPass: false,
      opponents: [],
      threat: 0,
    };
  });

  // Two players who both liked to pass would do so for ever, so a pass is never rated above the best useful question.
  const useful = questions.filter(({ isPass }) => !isPass).map(({ chance }) => chance);
  const bestUseful = useful.length > 0 ? Math.max(...useful) : 1;
  const ceiling = notes.turns.length >= PATIENCE * notes.options.players ? forecast.belief.confidence : 1;
  const capped = questions.map((one) => ({
    ...one,
    chance: Math.min(one.chance, ceiling, one.isPass ? bestUseful : 1),
  }));
  const moves = [...accusations, ...capped].sort(
    (one, other) => other.chance - one.chance || Number(one.isPass) - Number(other.isPass),
  );
  return { ...result, moves };
}
