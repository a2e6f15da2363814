import { itemAt } from '../../../core/lists.ts';
import { pick, type Random } from '../../../core/random.ts';
import { timeline } from '../deduction/index.ts';
import { cardsOf } from '../deduction/masks.ts';
import type { Hand } from '../deduction/onlooker.ts';
import { TIE } from '../deduction/weigh.ts';
import type { Action, Notes } from '../types.ts';
import { chanceOfMix, MIXING, type Mixing, mix, UNMIXED } from './cover.ts';
import { drawByShare } from './mixing.ts';
import type { Network } from './network.ts';
import { NETWORKS } from './networks.ts';
import { chanceToWin } from './prospect.ts';
import { Race } from './race.ts';
import { Rivals } from './rivals.ts';
import { drawWorlds } from './worlds.ts';

/** Turns thinking time into work, so that a seeded match goes the same way on every machine. */
const WORK_PER_MS = 15_000;
/** The share of it that may go into reading the rivals' past moves. */
const READING_SHARE = 0.6;
const WORLDS = { least: 8, most: 500, perMs: 4 };
/** The cost of weighing one plan in one world, for each player. */
const WORK_PER_PROSPECT = 15;
/** After about this many rounds it guesses, so that every match ends. */
const PATIENCE = 20;

/** What training and a best response change. */
export interface Mind {
  readonly network: Network;
  readonly mixing: Mixing;
  /** The chance of a rival's moves with this hand, in place of the usual reading. */
  readonly likelihood?: (hand: Hand) => number;
}

export const mindFor = (players: number): Mind => ({
  network: itemAt(NETWORKS, players - 2),
  mixing: players === 2 ? MIXING : UNMIXED,
});

/** Each open question or discard, with its estimated chance of winning. */
function weighMoves(race: Race, rivals: Rivals, network: Network, thinkMs: number, random: Random) {
  const { plans, viewpoint, now } = race;
  const totals = plans.map(() => 0);
  const count = Math.min(WORLDS.most, WORLDS.least + thinkMs * WORLDS.perMs);
  let draws = 0;
  for (const [index, { world, times }] of drawWorlds(viewpoint, now.total, count, random).entries()) {
    if (index >= WORLDS.least && rivals.work > thinkMs * WORK_PER_MS) break;
    rivals.work += WORK_PER_PROSPECT * plans.length * viewpoint.hands.length;
    draws += times;
    const prospectAfter = race.prospectsIn(world);
    plans.forEach((plan, at) => {
      totals[at] = (totals[at] as number) + times * chanceToWin(network, prospectAfter(plan));
    });
  }
  // A swap is as good as its best discard.
  const chances = new Map<Action, number>();
  plans.forEach(({ move }, at) => {
    chances.set(move, Math.max(chances.get(move) ?? 0, itemAt(totals, at) / draws));
  });
  return [...chances].map(([move, chance]) => ({ move, chance }));
}

/**
 * Plays the race. It reads the rivals' moves for what they hold, draws deals by that reading, works out in each what
 * every answer would tell each rival, and accuses when that is its best chance. Gives each move's share of its play.
 */
export function consider(notes: Notes, random: Random, thinkMs: number, mind: Mind) {
  const rivals = new Rivals(notes, thinkMs * WORK_PER_MS * READING_SHARE);
  const race = new Race(notes, rivals, mind.likelihood);
  const { chance, favourites } = race.now;
  const mayAccuse = !itemAt(timeline(notes), -1).swapping;
  const accusation = (): Action[] => [{ type: 'accuse', suspect: pick(random, cardsOf(favourites)) }];
  const isStuck = notes.turns.length >= PATIENCE * notes.options.players;
  if (mayAccuse && (chance > 1 - TIE || isStuck)) return { race, moves: accusation(), shares: [1] };

  const weighed = weighMoves(race, rivals, mind.network, thinkMs, random);
  const shares = mix(weighed, rivals, mind.mixing);
  if (mayAccuse && chance >= chanceOfMix(weighed, shares)) return { race, moves: accusation(), shares: [1] };
  return { race, moves: weighed.map(({ move }) => move), shares };
}

export function master(
  notes: Notes,
  random: Random,
  thinkMs: number,
  mind = mindFor(notes.options.players),
): Action {
  const { moves, shares } = consider(notes, random, thinkMs, mind);
  return drawByShare(random, moves, shares);
}
