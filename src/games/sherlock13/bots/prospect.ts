import type { Options } from '../types.ts';
import { estimate, type Network } from './network.ts';
import { beliefIn, chanceToName, type Standing } from './standing.ts';
import { chanceToAccuse, type Temper } from './temper.ts';
import type { World } from './worlds.ts';

export interface OwnPlace {
  readonly standing: Standing;
  /** With two players: the best that the next question can do, the sides left, and those that the seat took. */
  readonly ahead: Readonly<Record<'entropy' | 'chance' | 'faceDown' | 'taken', number>> | null;
}

export interface RivalPlace {
  readonly standing: Standing;
  /** About how many deals they still have to tell apart. */
  readonly deals: number;
  readonly temper: Temper;
}

/** How a match stands, in one world, once the master's turn is over. */
export interface Prospect {
  /** The chance that the next player wins at once. */
  readonly threat: number;
  /** What the network is told, each from about 0 to 1. Change these, and it must be trained afresh. */
  readonly inputs: readonly number[];
}

const INPUTS_PER_RIVAL = 12;
/** Bring the bits of doubt about the culprit, and about the whole deal, down to about 1. */
const BITS = { culprit: 3, deal: 8 };

/** `rivals` are those who are still in, in the order in which they play. */
export function prospectOf(
  { standing: own, ahead }: OwnPlace,
  rivals: readonly RivalPlace[],
  { culprit, weight }: World,
  { players, expert }: Options,
): Prospect {
  const ownHit = chanceToName(own, culprit);
  const inputs = [
    Number(expert),
    own.chance,
    own.entropy / BITS.culprit,
    beliefIn(own, culprit),
    ownHit,
    ownHit * own.chance,
    Math.log2(own.total / weight) / BITS.deal,
  ];
  if (ahead) inputs.push(ahead.entropy / BITS.culprit, ahead.chance, ahead.faceDown / 2, ahead.taken / 2);
  let threat: number | undefined;
  for (const { standing, deals, temper } of rivals) {
    const accuses = chanceToAccuse(temper, standing.chance);
    const hit = chanceToName(standing, culprit);
    threat ??= accuses * hit;
    inputs.push(
      1,
      standing.chance,
      standing.entropy / BITS.culprit,
      beliefIn(standing, culprit),
      hit,
      Math.log2(deals) / BITS.deal,
      accuses * hit,
      accuses * (1 - hit),
      chanceToAccuse(temper, 1 / 3),
      chanceToAccuse(temper, 1 / 2),
      temper.exact,
      temper.looseness,
    );
    if (players === 2) inputs.push(temper.racer);
  }
  for (let blank = (players - 1 - rivals.length) * INPUTS_PER_RIVAL; blank > 0; blank--) inputs.push(0);
  return { threat: threat ?? 0, inputs };
}

/** The network estimates the chance of winning if the next player does not win at once. */
export const chanceToWin = (network: Network, { threat, inputs }: Prospect): number =>
  (1 - threat) * estimate(network, inputs);
