import type { Seat } from '../../../core/game.ts';
import { SYMBOLS } from '../cards.ts';
import { indexOf, type Mask, sizeOf } from './masks.ts';
import type { Hand } from './onlooker.ts';
import type { Question } from './outcomes.ts';
import {
  add,
  addRaisedHands,
  addSureHands,
  CARDS,
  MASKS,
  OUTCOMES,
  type Raising,
  TABLE,
  UNHEARD,
} from './tables.ts';
import { type Candidates, candidatesOf, forEachFit, type Viewpoint } from './viewpoint.ts';

/** A hand shows a symbol from 0 to 5 times. */
const COUNTS = 6;
/** What things cost, beside one deal under the basic rules. */
const WORK = { unsureDeal: 6, voice: 8, survey: 400 };

const WHOLE_LOGS = Float64Array.from({ length: 2048 }, (_, count) => count * Math.log2(count || 1));
/** Most counts are small and whole, and looking those up halves the cost of judging a question. */
const timesLog = (count: number): number =>
  count < WHOLE_LOGS.length && (count | 0) === count
    ? (WHOLE_LOGS[count] as number)
    : count * Math.log2(count);

/** The tables of the questions to everyone, or of a swap, come first, and then those of each seat's counts. */
const countsOf = (seat: Seat, symbol: number): number =>
  SYMBOLS.length * TABLE + (seat * SYMBOLS.length + symbol) * COUNTS * CARDS;

// Shared, as allocating these would cost more than most surveys do.
const TABLES = new Float64Array(countsOf(4, 0));
let byHand = new Float64Array(0);

const areSure = (hands: readonly Hand[]): boolean => hands.every(({ raising }) => raising.unsure === 0);

/** Fills `byHand` and the first tables, and gives the number of deals. */
function addDeals(candidates: Candidates, players: number): number {
  const { hands } = candidates;
  if (byHand.length < hands.length * CARDS) byHand = new Float64Array(hands.length * CARDS);
  const weights = byHand.fill(0, 0, hands.length * CARDS);
  const sures = hands.map(({ raising }) => raising.sure);
  const isSure = areSure(hands);
  const raisings: Raising[] = Array(players).fill(UNHEARD);
  let deals = 0;
  forEachFit(candidates, (culprit, picks, weight, faceDown) => {
    deals++;
    let sure = 0;
    for (let other = 0; other < picks.length; other++) {
      const place = picks[other] as number;
      add(weights, place * CARDS + culprit, weight);
      sure |= sures[place] as number;
      if (!isSure) raisings[(hands[place] as Hand).seat] = (hands[place] as Hand).raising;
    }
    if (players === 2) {
      for (let rest = faceDown; rest !== 0; rest &= rest - 1)
        add(TABLES, indexOf(rest & -rest) * CARDS + culprit, weight);
    } else if (isSure) addSureHands(TABLES, sure, culprit, weight);
    else addRaisedHands(TABLES, raisings, culprit, weight);
  });
  return deals;
}

/** Adds one hand's row of `byHand` to the tables of its seat's counts. */
function addCounts({ seat, holding }: Hand, place: number): void {
  const weights = byHand;
  let culprits = 0;
  for (let card = 0; card < CARDS; card++) if (weights[place * CARDS + card] !== 0) culprits |= 1 << card;
  if (culprits === 0) return;
  for (const { speaking, orders } of holding.voices) {
    const share = orders / holding.orders;
    for (let symbol = 0; symbol < MASKS.length; symbol++) {
      const row = countsOf(seat, symbol) + sizeOf(speaking & (MASKS[symbol] as Mask)) * CARDS;
      for (let rest = culprits; rest !== 0; rest &= rest - 1) {
        const card = indexOf(rest & -rest);
        add(TABLES, row + card, share * (weights[place * CARDS + card] as number));
      }
    }
  }
}

/** The weight of the deals with each culprit, when no question is of interest. */
export function oddsFrom(viewpoint: Viewpoint): number[] {
  const odds: number[] = Array(CARDS).fill(0);
  forEachFit(candidatesOf(viewpoint), (culprit, _, weight) => {
    odds[culprit] = (odds[culprit] as number) + weight;
  });
  return odds;
}

/** What a player expects of their own question. */
export interface Expected {
  /** The entropy of the culprit, and the best suspect's chance, once it is answered. */
  readonly entropy: number;
  readonly chance: number;
  /** How many answers it may get, and their entropy. */
  readonly answers: number;
  readonly news: number;
}

/**
 * What every question could show one player: `outcomesOf` for a bot that imagines thousands of views a move.
 * The next survey overwrites its tables, unless it is kept.
 */
export class Survey {
  /** The weight of the deals with each culprit. */
  readonly odds: number[] = Array(CARDS).fill(0);
  readonly deals: number;
  /** Roughly how much was done, in deals visited. */
  readonly work: number;
  readonly #size: number;
  #tables = TABLES;

  constructor(viewpoint: Viewpoint) {
    const players = viewpoint.hands.length;
    const candidates = candidatesOf(viewpoint);
    const { hands, starts } = candidates;
    this.#size = countsOf(players, 0);
    TABLES.fill(0, 0, this.#size);
    this.deals = addDeals(candidates, players);
    hands.forEach(addCounts);
    // Each deal has one of the first seat's hands.
    for (let place = 0; place < (starts[1] as number); place++) {
      for (let card = 0; card < CARDS; card++)
        this.odds[card] = (this.odds[card] as number) + (byHand[place * CARDS + card] as number);
    }
    const voices = hands.reduce((count, { holding }) => count + holding.voices.length, 0);
    this.work = this.deals * (areSure(hands) ? 1 : WORK.unsureDeal) + voices * WORK.voice + WORK.survey;
  }

  kept(): this {
    this.#tables = this.#tables.slice(0, this.#size);
    return this;
  }

  #tableOf(question: Question): number {
    if (question.type === 'take') return 0;
    const symbol = SYMBOLS.indexOf(question.symbol);
    return question.type === 'ask-all' ? symbol * TABLE : countsOf(question.target, symbol);
  }

  /** The odds after an outcome, as `Outcomes.of` numbers them. The question must not be put to this player alone. */
  oddsAfter(question: Question, outcome: number, asker: Seat): number[] {
    const row = this.#tableOf(question) + outcome * CARDS;
    // The asker does not answer, so the rows with their hand up and down are one.
    const twin = question.type === 'ask-all' ? row + (CARDS << asker) : null;
    const odds = [];
    for (let card = 0; card < CARDS; card++)
      odds.push((this.#tables[row + card] as number) + (twin ? (this.#tables[twin + card] as number) : 0));
    return odds;
  }

  expected(question: Question): Expected {
    const tables = this.#tables;
    const start = this.#tableOf(question);
    const end = start + (question.type === 'ask-one' ? COUNTS : OUTCOMES) * CARDS;
    let all = 0;
    let entropy = 0;
    let best = 0;
    let answers = 0;
    let known = 0;
    for (let row = start; row < end; row += CARDS) {
      let total = 0;
      let most = 0;
      for (let cell = row; cell < row + CARDS; cell++) {
        const count = tables[cell] as number;
        if (count === 0) continue;
        total += count;
        entropy -= timesLog(count);
        if (count > most) most = count;
      }
      known += timesLog(total);
      all += total;
      best += most;
      if (total > 0) answers++;
    }
    return {
      entropy: (entropy + known) / all,
      chance: best / all,
      answers,
      news: Math.log2(all) - known / all,
    };
  }
}
