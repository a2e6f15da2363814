// Matches as `master` saw them, beside the cards as they lay.
import { pickWeighted, type Random } from '../../src/core/random.ts';
import { type Mixing, strategyOf } from '../../src/games/sherlock13/bots/master.ts';
import { setOf } from '../../src/games/sherlock13/card-set.ts';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { chanceOfNaming } from '../../src/games/sherlock13/deduction/belief.ts';
import type { SampledDeal } from '../../src/games/sherlock13/deduction/sample.ts';
import type { Lookahead } from '../../src/games/sherlock13/engine/lookahead.ts';
import { type SearchOptions, search } from '../../src/games/sherlock13/engine/search.ts';
import type { Position } from '../../src/games/sherlock13/engine/value.ts';
import { speakingCards } from '../../src/games/sherlock13/rules.ts';
import type { Notes, State } from '../../src/games/sherlock13/types.ts';
import { notesAt, playMatch, type Table } from '../bots/matches.ts';

export interface Learner extends SearchOptions {
  readonly mixing?: Mixing;
}

export interface Episode {
  /** After each of the learner's turns. */
  readonly positions: readonly Position[];
  /** 1 for a win. An accusation among equal suspects counts as its chance, which takes out some luck. */
  readonly result: number;
}

export function moveOf(learner: Learner, notes: Notes, random: Random) {
  const found = search(notes, random, learner);
  const { moves, shares } = strategyOf(notes, found, learner.mixing);
  return { move: pickWeighted(random, moves, shares), lookahead: found.lookahead };
}

function trueDeal(
  { setup, hands: held, options }: State,
  { inference: { viewpoint } }: Lookahead,
): SampledDeal {
  const hands = viewpoint.hands
    .flat()
    .filter(({ seat, dealt }) => dealt === setOf(...setup.hands[seat]))
    .filter(({ swaps }) =>
      Object.entries(swaps).every(([side, { taken }]) => taken === setOf(setup.sides[side])),
    );
  return {
    culprit: SUSPECTS.indexOf(setup.culprit),
    hands,
    speaking: hands.map(({ seat }) => setOf(...speakingCards(held[seat], options))),
    faceDown: [],
    weight: hands.reduce((weight, hand) => weight * hand.orders * viewpoint.likelihood(hand), 1),
  };
}

export function playEpisode(table: Table, match: number, learner: Learner): Episode {
  const positions: Position[] = [];
  let accusation: number | undefined;
  const { won } = playMatch(table, match, (state: State, random: Random) => {
    const { move, lookahead } = moveOf(learner, notesAt(state), random);
    const deal = trueDeal(state, lookahead);
    const plan = lookahead.plans.find((candidate) => candidate.move === move);
    if (move.type === 'accuse') accusation = chanceOfNaming(lookahead.forecast.belief, deal.culprit);
    else if (move.type !== 'take') positions.push(lookahead.in(deal).after(plan).position);
    return move;
  });
  return { positions, result: accusation ?? Number(won) };
}
