// What every question could show one player, from a single pass over the deals. Each question has a table of weights,
// with a row for each answer and a column for each culprit.

import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import {
  type Card,
  type CardSet,
  firstOf,
  intersect,
  NO_CARDS,
  only,
  SHOWING,
  sizeOf,
  union,
  withoutFirst,
} from '../card-set.ts';
import { SUSPECTS, SYMBOLS } from '../cards.ts';
import type { Action } from '../types.ts';
import { type Belief, beliefOf } from './belief.ts';
import { Deals, type Viewpoint } from './deals.ts';
import type { PossibleHand } from './hands.ts';
import { chanceOfRaising, type Raising, seatsFor } from './raising.ts';

/** A move that is made to learn something: either kind of question, or the start of a swap. */
export type Question = Extract<Action, { type: 'ask-all' | 'ask-one' | 'take' }>;

/** A count for `ask-one`, the seats that raise a hand as bits for `ask-all`, or the card for `take`. */
export type Answer = number;

/** What a player expects of their own question. */
export interface Expectation {
  /** Of the culprit, once it is answered. */
  readonly entropy: number;
  readonly confidence: number;
  /** The entropy of the answer itself. It is 0 if the answer is known already. */
  readonly answerEntropy: number;
}

const CARDS = SUSPECTS.length;
const SETS_SHOWING = SYMBOLS.map((symbol) => SHOWING[symbol]);
/** A hand shows a symbol from 0 to 5 times. */
const COUNTS = 6;
/** What things cost, in units of one deal under the basic rules. */
const WORK = { expertDeal: 6, speaking: 8, forecast: 400 };

const WHOLE_LOGS = Float64Array.from({ length: 2048 }, (_, count) => count * Math.log2(count || 1));
/** Most weights are small and whole, and looking those up halves the cost of judging a question. */
const timesLog = (weight: number): number =>
  weight < WHOLE_LOGS.length && (weight | 0) === weight
    ? (WHOLE_LOGS[weight] as number)
    : weight * Math.log2(weight);

function add(cells: Float64Array, row: number, card: Card, weight: number): void {
  cells[row * CARDS + card] = (cells[row * CARDS + card] as number) + weight;
}

/** This and `Deals` have no `#` members, which the build for older browsers turns into slow lookups. */
export class Forecast {
  readonly belief: Belief;
  /** The number of deals, whatever their weights. */
  readonly deals: number;
  /** Roughly how much was done, in deals visited. */
  readonly work: number;
  /** The rows of the swap or of the questions to everyone, and then those of each other seat's counts. */
  private readonly cells: Float64Array;
  private readonly seat: Seat;
  /** In the table of a swap, or of one question to everyone. */
  private readonly rows: number;
  private readonly firstCountRow: number;

  constructor(viewpoint: Viewpoint) {
    const players = viewpoint.hands.length;
    const deals = new Deals(viewpoint);
    this.seat = viewpoint.seat;
    this.rows = players === 2 ? CARDS : 2 ** players;
    this.firstCountRow = players === 2 ? CARDS : SYMBOLS.length * this.rows;
    const rows = this.firstCountRow + (players - 1) * SYMBOLS.length * COUNTS;
    // After the tables come a row for each hand, and a row for all deals.
    this.cells = new Float64Array((rows + deals.hands.length + 1) * CARDS);
    this.deals = this.addDeals(deals, players, rows);
    let speaking = 0;
    for (const [index, hand] of deals.hands.entries()) {
      this.addCounts(hand, rows + index);
      speaking += hand.speaking.length;
    }
    this.belief = beliefOf(this.oddsIn(rows + deals.hands.length));
    const isExpert = deals.hands.some(({ raising }) => raising.unsure !== 0);
    this.work = this.deals * (isExpert ? WORK.expertDeal : 1) + speaking * WORK.speaking + WORK.forecast;
  }

  private addDeals(deals: Deals, players: number, firstHandRow: number): number {
    const [cells, rows, { hands }] = [this.cells, this.rows, deals];
    const bySeat: Raising[] = [];
    let count = 0;
    deals.forEach((culprit, picks, weight, faceDown) => {
      let sure = 0;
      let unsure = 0;
      count++;
      add(cells, firstHandRow + hands.length, culprit, weight);
      for (let other = 0; other < picks.length; other++) {
        const { seat, raising } = hands[picks[other] as number] as PossibleHand;
        add(cells, firstHandRow + (picks[other] as number), culprit, weight);
        sure |= raising.sure;
        unsure |= raising.unsure;
        if (raising.unsure !== 0) bySeat[seat] = raising;
      }
      for (let rest = faceDown; rest !== NO_CARDS; rest = withoutFirst(rest))
        add(cells, firstOf(rest), culprit, weight);
      for (let symbol = 0; players > 2 && symbol < SETS_SHOWING.length; symbol++) {
        const row = symbol * rows + seatsFor(sure, symbol);
        const doubtful = seatsFor(unsure, symbol);
        if (doubtful === 0) add(cells, row, culprit, weight);
        // This goes through the subsets of the seats that are in doubt.
        else
          for (let raised = doubtful; raised >= 0; raised = raised === 0 ? -1 : (raised - 1) & doubtful)
            add(cells, row + raised, culprit, weight * chanceOfRaising(bySeat, symbol, doubtful, raised));
      }
    });
    return count;
  }

  /** Adds a hand's row to the tables of its seat's counts. */
  private addCounts({ seat, speaking, orders }: PossibleHand, handRow: number): void {
    const cells = this.cells;
    let culprits = NO_CARDS;
    for (let card = 0; card < CARDS; card++)
      if (cells[handRow * CARDS + card] !== 0) culprits = union(culprits, only(card));
    for (const one of culprits === NO_CARDS ? [] : speaking)
      for (let symbol = 0; symbol < SETS_SHOWING.length; symbol++) {
        const row =
          this.countRow(seat, symbol) + sizeOf(intersect(one.cards, SETS_SHOWING[symbol] as CardSet));
        for (let rest = culprits; rest !== NO_CARDS; rest = withoutFirst(rest))
          add(
            cells,
            row,
            firstOf(rest),
            (one.orders / orders) * (cells[handRow * CARDS + firstOf(rest)] as number),
          );
      }
  }

  private countRow(seat: Seat, symbol: number): number {
    return this.firstCountRow + ((seat > this.seat ? seat - 1 : seat) * SYMBOLS.length + symbol) * COUNTS;
  }

  private firstRowOf(question: Question): number {
    if (question.type === 'take') return 0;
    const symbol = SYMBOLS.indexOf(question.symbol);
    return question.type === 'ask-all' ? symbol * this.rows : this.countRow(question.target, symbol);
  }

  private rowsOf({ type }: Question): number {
    return type === 'ask-one' ? COUNTS : this.rows;
  }

  private oddsIn(row: number): number[] {
    const odds = [];
    for (let card = 0; card < CARDS; card++) odds.push(this.cells[row * CARDS + card] as number);
    return odds;
  }

  /** The question may be another player's, but must not be put to this player alone. `answer` leaves out this player's own hand. */
  beliefAfter(question: Question, answer: Answer, asker: Seat = this.seat): Belief {
    const row = this.firstRowOf(question) + answer;
    if (question.type !== 'ask-all' || asker === this.seat) return beliefOf(this.oddsIn(row));
    // The asker does not answer, so the rows with their hand up and down count together.
    const ifRaised = this.oddsIn(row + (1 << asker));
    return beliefOf(this.oddsIn(row).map((weight, card) => weight + (ifRaised[card] as number)));
  }

  /** Each answer that this player's own question may get. */
  answersTo(question: Question): { answer: Answer; chance: number; belief: Belief }[] {
    const beliefs = range(this.rowsOf(question)).map((answer) => this.beliefAfter(question, answer));
    const total = beliefs.reduce((all, belief) => all + belief.total, 0);
    return beliefs.flatMap((belief, answer) =>
      belief.total > 0 ? { answer, chance: belief.total / total, belief } : [],
    );
  }

  /** The averages over `answersTo`, worked out without making its lists. */
  expect(question: Question): Expectation {
    const first = this.firstRowOf(question);
    let all = 0;
    let best = 0;
    let ofCells = 0;
    let ofRows = 0;
    for (let row = first, end = first + this.rowsOf(question); row < end; row++) {
      let total = 0;
      let most = 0;
      for (let cell = row * CARDS; cell < (row + 1) * CARDS; cell++) {
        const weight = this.cells[cell] as number;
        if (weight === 0) continue;
        total += weight;
        ofCells += timesLog(weight);
        if (weight > most) most = weight;
      }
      ofRows += timesLog(total);
      all += total;
      best += most;
    }
    return {
      entropy: (ofRows - ofCells) / all,
      confidence: best / all,
      answerEntropy: Math.log2(all) - ofRows / all,
    };
  }
}
