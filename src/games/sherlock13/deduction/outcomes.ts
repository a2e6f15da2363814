import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { SIDES, SYMBOLS } from '../cards.ts';
import type { Action, Notes } from '../types.ts';
import { forEachDeal, layoutsOf } from './deals.ts';
import type { Holding } from './holdings.ts';
import { BEARERS, indexOf, sizeOf } from './masks.ts';
import { add, addRaisedHands, CARDS, OUTCOMES, type Raising, raisingOf, TABLE, UNHEARD } from './tables.ts';

/** A move that is made to learn something: either kind of question, or the start of a swap. */
export type Question = Extract<Action, { type: 'ask-all' | 'ask-one' | 'take' }>;

/** How many deals there are with each suspect as the culprit. */
export type Odds = Float64Array;

export interface Outcomes {
  readonly odds: Odds;
  /** Roughly how much was done to find them, in deals visited. */
  readonly work: number;
  /** The odds after each outcome: a count, the other seats that raise a hand as bits, or a side card's index. */
  of(question: Question, asker: Seat): Odds[];
}

const WORK_PER_HOLDING = { basic: 12, expert: 40 };

/** A holding, with what is gathered about it over all deals. */
interface Entry {
  readonly seat: Seat;
  readonly holding: Holding;
  readonly raising: Raising;
}

/** Works out, in one pass over the deals that fit, what every question could show this seat. */
export function outcomesOf(notes: Notes): Outcomes {
  const { players, expert } = notes.options;
  const layouts = layoutsOf(notes);
  const entries: Entry[] = [];
  for (const { holdings } of layouts) {
    holdings.forEach((fitting, seat) => {
      const own = seat === notes.seat;
      for (const holding of fitting) {
        const raising = players > 2 && !own ? raisingOf(seat, holding) : UNHEARD;
        holding.scratch = entries.push({ seat, holding, raising }) - 1;
      }
    });
  }

  const odds = new Float64Array(CARDS);
  const byEntry = new Float64Array(entries.length * CARDS);
  // One table for each symbol or, with two players, for each side.
  const tables = new Float64Array(SYMBOLS.length * TABLE);
  const hands: Raising[] = [];
  let visited = 0;
  for (const layout of layouts) {
    forEachDeal(layout, (bit, holdings, weight) => {
      const culprit = indexOf(bit);
      for (let seat = 0; seat < players; seat++)
        hands[seat] = (entries[(holdings[seat] as Holding).scratch] as Entry).raising;
      visited++;
      add(odds, culprit, weight);
      for (const { scratch } of holdings) add(byEntry, scratch * CARDS + culprit, weight);
      if (players > 2) addRaisedHands(tables, hands, culprit, weight);
      else {
        add(tables, indexOf(layout.sides.left) * CARDS + culprit, weight);
        add(tables, TABLE + indexOf(layout.sides.right) * CARDS + culprit, weight);
      }
    });
  }

  function of(question: Question, asker: Seat): Odds[] {
    const table = new Float64Array(TABLE);
    const addRow = (outcome: number, source: Float64Array, start: number, share: number) => {
      for (let card = 0; card < CARDS; card++)
        add(table, outcome * CARDS + card, (source[start + card] as number) * share);
    };
    if (question.type === 'ask-one') {
      entries.forEach(({ seat, holding }, index) => {
        if (seat !== question.target) return;
        for (const { speaking, orders } of holding.voices)
          addRow(
            sizeOf(speaking & BEARERS[question.symbol]),
            byEntry,
            index * CARDS,
            orders / holding.orders,
          );
      });
    } else {
      const isTake = question.type === 'take';
      const start = TABLE * (isTake ? SIDES.indexOf(question.side) : SYMBOLS.indexOf(question.symbol));
      for (let row = 0; row < OUTCOMES; row++)
        addRow(isTake ? row : row & ~(1 << asker), tables, start + row * CARDS, 1);
    }
    const rows = question.type === 'ask-one' ? notes.hand.length + 1 : OUTCOMES;
    return range(rows).map((row) => table.subarray(row * CARDS, (row + 1) * CARDS));
  }

  const work = visited * (expert ? 3 : 1) + entries.length * WORK_PER_HOLDING[expert ? 'expert' : 'basic'];
  return { odds, work, of };
}
