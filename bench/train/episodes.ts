// Matches as `master` saw them, beside the cards as they lay.
import type { Random } from '../../src/core/random.ts';
import type { Mixing } from '../../src/games/sherlock13/bots/cover.ts';
import { consider, type Mind } from '../../src/games/sherlock13/bots/master.ts';
import { drawByShare } from '../../src/games/sherlock13/bots/mixing.ts';
import type { Prospect } from '../../src/games/sherlock13/bots/prospect.ts';
import type { Race } from '../../src/games/sherlock13/bots/race.ts';
import { chanceToName } from '../../src/games/sherlock13/bots/standing.ts';
import type { World } from '../../src/games/sherlock13/bots/worlds.ts';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { maskOf } from '../../src/games/sherlock13/deduction/masks.ts';
import { speakingCards } from '../../src/games/sherlock13/rules.ts';
import type { Notes, State } from '../../src/games/sherlock13/types.ts';
import { notesAt, playMatch, type Table } from '../bots/matches.ts';

/** A `master` that is hard to read at little cost: it asks any good question, and lays down any card. */
export const ELUSIVE: Mixing = { always: 0.025, racerQuestion: 0, racerDiscard: 10 };

export interface Episode {
  /** After each of the learner's turns. */
  readonly prospects: readonly Prospect[];
  /** 1 for a win. An accusation among equal suspects counts as its chance, which takes out some luck. */
  readonly result: number;
}

function trueWorld({ setup, hands: held, options, turn }: State, { viewpoint }: Race): World {
  const hands = viewpoint.hands
    .flat()
    .filter(({ seat }) => seat !== turn)
    .filter(({ seat, dealt, sides }) => {
      const tookTrueSides = Object.entries(setup.sides ?? {}).every(([side, card]) =>
        [0, maskOf([card])].includes(sides[side]),
      );
      return dealt === maskOf(setup.hands[seat]) && tookTrueSides;
    });
  return {
    culprit: SUSPECTS.indexOf(setup.culprit),
    hands,
    speaking: hands.map(({ seat }) => maskOf(speakingCards(held[seat], options))),
    side: 0,
    weight: hands.reduce((weight, hand) => weight * hand.holding.orders * viewpoint.likelihood(hand), 1),
  };
}

export function playEpisode(
  table: Table,
  match: number,
  thinkMs: number,
  mindAt: (notes: Notes) => Mind,
): Episode {
  const prospects: Prospect[] = [];
  let accusation: number | undefined;
  const { won } = playMatch(table, match, (state: State, random: Random) => {
    const notes = notesAt(state);
    const { race, moves, shares } = consider(notes, random, thinkMs, mindAt(notes));
    const move = drawByShare(random, moves, shares);
    const world = trueWorld(state, race);
    const plan = race.plans.find((candidate) => candidate.move === move);
    if (!plan) accusation = chanceToName(race.now, world.culprit);
    else if (move.type !== 'take') prospects.push(race.prospectsIn(world)(plan));
    return move;
  });
  return { prospects, result: accusation ?? Number(won) };
}
