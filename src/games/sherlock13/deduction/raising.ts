// How hands answer the eight questions to everyone. This runs once for every deal, so the answers to all eight are
// packed into one number: four bits for each symbol, one for each seat.

import type { Seat } from '../../../core/game.ts';
import { type CardSet, overlaps, SHOWING } from '../card-set.ts';
import { SYMBOLS } from '../cards.ts';

/** The cards that would answer a question now, and in how many of a hand's orders. */
export interface Speaking {
  readonly cards: CardSet;
  readonly orders: number;
}

export interface Raising {
  /** For each symbol, the chance that the player raises a hand. It is 0 or 1, except under the expert rules. */
  readonly chances: readonly number[];
  /** The seat's bit is set for each symbol where that chance is 1, or where it is in between. */
  readonly sure: number;
  readonly unsure: number;
}

const SEAT_BITS = 4;
const ALL_SEATS = 2 ** SEAT_BITS - 1;
const NEVER_ASKED: Raising = { chances: [], sure: 0, unsure: 0 };

export function raisingOf(
  players: number,
  seat: Seat,
  speaking: readonly Speaking[],
  orders: number,
): Raising {
  if (players === 2) return NEVER_ASKED;
  let [sure, unsure] = [0, 0];
  const chances = SYMBOLS.map((symbol, index) => {
    let raised = 0;
    for (const one of speaking) if (overlaps(one.cards, SHOWING[symbol])) raised += one.orders;
    if (raised === orders) sure |= 1 << (index * SEAT_BITS + seat);
    else if (raised > 0) unsure |= 1 << (index * SEAT_BITS + seat);
    return raised / orders;
  });
  return { chances, sure, unsure };
}

/** The seats that a packed number has for one symbol, as bits. */
export const seatsFor = (packed: number, symbol: number): number =>
  (packed >> (symbol * SEAT_BITS)) & ALL_SEATS;

/** The chance that, of the `unsure` seats, exactly the `raised` ones raise a hand. `bySeat` has each seat's hand. */
export function chanceOfRaising(
  bySeat: readonly Raising[],
  symbol: number,
  unsure: number,
  raised: number,
): number {
  let chance = 1;
  for (let seat = 0; unsure >> seat !== 0; seat++) {
    if (!((unsure >> seat) & 1)) continue;
    const own = (bySeat[seat] as Raising).chances[symbol] as number;
    chance *= (raised >> seat) & 1 ? own : 1 - own;
  }
  return chance;
}
