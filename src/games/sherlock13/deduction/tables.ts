import type { Seat } from '../../../core/game.ts';
import { SUSPECTS, SYMBOLS } from '../cards.ts';
import type { Holding } from './holdings.ts';
import { BEARERS, indexOf } from './masks.ts';

// A question's table counts deals, with a row for each outcome and a column for each culprit.

export const CARDS = SUSPECTS.length;
/** Enough for any count, any set of raised hands and any card. */
export const OUTCOMES = 16;
export const TABLE = OUTCOMES * CARDS;
export const MASKS = SYMBOLS.map((symbol) => BEARERS[symbol]);

export const add = (table: Float64Array, cell: number, amount: number): void => {
  table[cell] = (table[cell] as number) + amount;
};

/** How one holding answers the questions to everyone. */
export interface Raising {
  /** For each symbol, the share of its orders in which it raises a hand. */
  readonly shares: readonly number[];
  /** Four bits for each symbol, of which its seat's is set if it surely raises a hand, or if it only may. */
  readonly sure: number;
  readonly unsure: number;
}

export const UNHEARD: Raising = { shares: [], sure: 0, unsure: 0 };

export function raisingOf(seat: Seat, holding: Holding): Raising {
  let [sure, unsure] = [0, 0];
  const shares = MASKS.map((bearers, symbol) => {
    let raised = 0;
    for (const { speaking, orders } of holding.voices) if (speaking & bearers) raised += orders;
    if (raised === holding.orders) sure |= 1 << (symbol * 4 + seat);
    else if (raised > 0) unsure |= 1 << (symbol * 4 + seat);
    return raised / holding.orders;
  });
  return { shares, sure, unsure };
}

/** The same as `addRaisedHands` when no hand is in doubt, and much quicker. */
export function addSureHands(tables: Float64Array, sure: number, culprit: number, weight: number): void {
  for (let symbol = 0; symbol < MASKS.length; symbol++)
    add(tables, symbol * TABLE + ((sure >> (symbol * 4)) & 15) * CARDS + culprit, weight);
}

/** Adds one deal to the tables of all eight questions to everyone. `hands` is by seat. */
export function addRaisedHands(
  tables: Float64Array,
  hands: readonly Raising[],
  culprit: number,
  weight: number,
): void {
  let sure = 0;
  let unsure = 0;
  for (let seat = 0; seat < hands.length; seat++) {
    sure |= (hands[seat] as Raising).sure;
    unsure |= (hands[seat] as Raising).unsure;
  }
  for (let symbol = 0; symbol < MASKS.length; symbol++, sure >>= 4, unsure >>= 4) {
    const doubtful = unsure & 15;
    for (let raised = doubtful; ; raised = (raised - 1) & doubtful) {
      let amount = weight;
      for (let rest = doubtful; rest !== 0; rest &= rest - 1) {
        const share = (hands[indexOf(rest & -rest)] as Raising).shares[symbol] as number;
        amount *= raised & rest & -rest ? share : 1 - share;
      }
      add(tables, symbol * TABLE + ((sure & 15) | raised) * CARDS + culprit, amount);
      if (raised === 0) break;
    }
  }
}
