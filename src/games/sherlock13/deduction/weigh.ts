import type { Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { SIDES, SUSPECTS, SYMBOLS } from '../cards.ts';
import type { Action, Notes } from '../types.ts';
import { forEachDeal, type Layout, layoutsOf } from './deals.ts';
import type { Holding } from './holdings.ts';
import { BEARERS, indexOf, type Mask, sizeOf } from './masks.ts';
import { timeline } from './timeline.ts';

/** A move that is made to learn something: either kind of question, or the start of a swap. */
export type Question = Extract<Action, { type: 'ask-all' | 'ask-one' | 'take' }>;

export interface Weighing {
  /** About the culprit, in bits, now. */
  readonly entropy: number;
  /** The entropy that this seat expects to have left after a question, its own unless `asker` says otherwise. */
  entropyAfter(question: Question, asker?: Seat): number;
}

interface Deal {
  readonly culprit: number;
  readonly hands: readonly Holding[];
  readonly sides: Layout['sides'];
  readonly count: number;
}

/** Enough for any count, any set of raised hands and any card. */
const OUTCOMES = 16;

/** In bits, of outcomes that have these counts. */
export function entropyOf(counts: readonly number[]): number {
  const total = sum(counts);
  return sum(counts.map((count) => (count > 0 ? (count / total) * Math.log2(total / count) : 0)));
}

/** The questions and swaps open to this seat on its turn, in the order of the rules' own list. */
export function questionsFor(notes: Notes): Question[] {
  const { players } = notes.options;
  const { taken } = itemAt(timeline(notes), -1);
  const toAllOrSwap: Question[] =
    players === 2
      ? SIDES.filter((side) => !taken.includes(side)).map((side) => ({ type: 'take', side }))
      : SYMBOLS.map((symbol) => ({ type: 'ask-all', symbol }));
  const toOne = range(players)
    .filter((seat) => seat !== notes.seat)
    .flatMap((target) => SYMBOLS.map((symbol): Question => ({ type: 'ask-one', target, symbol })));
  return [...toAllOrSwap, ...toOne];
}

function raisedShare({ voices, orders }: Holding, bearers: Mask): number {
  let raised = 0;
  for (const voice of voices) if (voice.speaking & bearers) raised += voice.orders;
  return raised / orders;
}

/** For each outcome of a question, how many deals lead to it with each culprit. */
function outcomesOf(deals: readonly Deal[], question: Question, asker: Seat): number[][] {
  const table = new Float64Array(OUTCOMES * SUSPECTS.length);
  const add = (outcome: number, { culprit }: Deal, count: number) => {
    const cell = outcome * SUSPECTS.length + culprit;
    table[cell] = (table[cell] ?? 0) + count;
  };
  const raise = (deal: Deal, bearers: Mask, seat: Seat, raised: number, count: number): void => {
    const holding = deal.hands[seat];
    if (holding === undefined) {
      add(raised, deal, count);
      return;
    }
    const share = seat === asker ? 0 : raisedShare(holding, bearers);
    if (share > 0) raise(deal, bearers, seat + 1, raised | (1 << seat), count * share);
    if (share < 1) raise(deal, bearers, seat + 1, raised, count * (1 - share));
  };
  const bearers = question.type === 'take' ? 0 : BEARERS[question.symbol];
  for (const deal of deals) {
    if (question.type === 'take') add(indexOf(deal.sides[question.side]), deal, deal.count);
    else if (question.type === 'ask-all') raise(deal, bearers, 0, 0, deal.count);
    else {
      const { voices, orders } = deal.hands[question.target] as Holding;
      for (const voice of voices)
        add(sizeOf(voice.speaking & bearers), deal, (deal.count / orders) * voice.orders);
    }
  }
  return range(OUTCOMES).map((row) => [
    ...table.subarray(row * SUSPECTS.length, (row + 1) * SUSPECTS.length),
  ]);
}

/** Weighs questions as if they were asked now, by what one seat knows. Some deal must fit the notes. */
export function weigh(notes: Notes): Weighing {
  const deals: Deal[] = [];
  const culprits = SUSPECTS.map(() => 0);
  for (const layout of layoutsOf(notes)) {
    forEachDeal(layout, (bit, hands, count) => {
      const culprit = indexOf(bit);
      deals.push({ culprit, hands: hands.slice(), sides: layout.sides, count });
      culprits[culprit] = (culprits[culprit] ?? 0) + count;
    });
  }
  const entropy = entropyOf(culprits);
  return {
    entropy,
    entropyAfter(question, asker = notes.seat) {
      // Only its taker sees a side card.
      if (question.type === 'take' && asker !== notes.seat) return entropy;
      return sum(outcomesOf(deals, question, asker).map((row) => sum(row) * entropyOf(row))) / sum(culprits);
    },
  };
}

/** Entropies closer than this differ only by rounding. */
const TIE = 1e-9;

/** The questions or swaps that leave this seat the least expected entropy: all that tie for it. */
export function bestQuestions(notes: Notes, weighing: Weighing = weigh(notes)): Question[] {
  const questions = questionsFor(notes);
  const left = questions.map((question) => weighing.entropyAfter(question));
  const least = Math.min(...left);
  return questions.filter((_, index) => itemAt(left, index) < least + TIE);
}
