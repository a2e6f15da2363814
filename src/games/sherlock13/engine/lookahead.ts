// Looks one turn ahead. In any one deal, it works out the answer to each of a seat's moves, and what the seat and
// every opponent would then believe. Many deals give a player the same beliefs, so each is worked out once.

import { makes, type Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { type Card, type CardSet, intersect, only, SHOWING, sizeOf, union } from '../card-set.ts';
import { SUSPECTS } from '../cards.ts';
import type { Belief } from '../deduction/belief.ts';
import type { Viewpoint } from '../deduction/deals.ts';
import type { Answer, Forecast, Question } from '../deduction/forecast.ts';
import type { PossibleHand } from '../deduction/hands.ts';
import { questionsFor, timeline } from '../deduction/index.ts';
import { answerIn, type SampledDeal } from '../deduction/sample.ts';
import { handNow } from '../notes.ts';
import type { Action, Notes } from '../types.ts';
import type { Inference } from './inference.ts';
import type { PublicKnowledge } from './public-knowledge.ts';
import { type OpponentOutlook, type OwnOutlook, type Position, positionOf } from './value.ts';

/** The rest of a turn: a question, a swap with the card to lay down, or that card alone. */
export interface Plan {
  readonly move: Question | Extract<Action, { type: 'discard' }>;
  readonly laid?: Card;
}

function plansFor(notes: Notes): Plan[] {
  const held = handNow(notes).map((card) => ({ card, laid: SUSPECTS.indexOf(card) }));
  if (itemAt(timeline(notes), -1).swapping)
    return held.map(({ card, laid }) => ({ move: { type: 'discard', card }, laid }));
  const questions = questionsFor(notes);
  // While both sides are face down they are alike, so one stands for both.
  const take = questions.find(({ type }) => type === 'take');
  const swaps = take ? held.map(({ laid }) => ({ move: take, laid })) : [];
  return [...swaps, ...questions.flatMap((move) => (move.type === 'take' ? [] : { move }))];
}

/** The seats that are still in, in the order in which they play after this one. */
export const opponentsOf = (seat: Seat, players: number, out: readonly Seat[]): Seat[] =>
  range(players - 1)
    .map((step) => (seat + step + 1) % players)
    .filter((other) => !out.includes(other));

/** With two players nobody else's question tells a seat much, so its own next one can be foreseen. */
export function nextQuestion(
  forecast: Forecast,
  open: readonly Question[],
  taken: number,
): OwnOutlook['next'] {
  const expected = open.map((question) => forecast.expect(question));
  return {
    entropy: Math.min(...expected.map(({ entropy }) => entropy)),
    confidence: Math.max(...expected.map(({ confidence }) => confidence)),
    faceDown: open.filter(({ type }) => type === 'take').length,
    taken,
  };
}

function chanceOfCount({ speaking, orders }: PossibleHand, showing: CardSet, count: number): number {
  let saying = 0;
  for (const one of speaking) if (sizeOf(intersect(one.cards, showing)) === count) saying += one.orders;
  return saying / orders;
}

export class Lookahead {
  readonly plans: readonly Plan[];
  readonly opponents: readonly Seat[];
  readonly inference: Inference;
  /** The seat's own, with what it has inferred. */
  readonly forecast: Forecast;
  readonly #notes: Notes;
  readonly #knowledge: PublicKnowledge;
  readonly #questions: readonly Question[];

  constructor(notes: Notes, knowledge: PublicKnowledge, inference: Inference) {
    this.#notes = notes;
    this.#knowledge = knowledge;
    this.#questions = questionsFor(notes);
    this.inference = inference;
    this.plans = plansFor(notes);
    this.opponents = opponentsOf(notes.seat, notes.options.players, itemAt(timeline(notes), -1).out);
    this.forecast = knowledge.forecast(inference.viewpoint);
  }

  /** Gives the position after any plan in this deal, and the opponents' outlooks in it. `before` is their beliefs now. */
  in(deal: SampledDeal) {
    const listeners = this.opponents.map((seat) => {
      const hand = itemAt(deal.hands, seat > this.#notes.seat ? seat - 1 : seat);
      return { model: this.inference.modelOf(hand), ...this.#listener(seat)(hand.seen) };
    });
    const after = (plan: Plan): { position: Position; outlooks: readonly OpponentOutlook[] } => {
      const answer = plan.move.type === 'discard' ? 0 : answerIn(deal, plan.move);
      const outlooks = listeners.map(({ model, hear, dealsPerWeight }) => {
        const belief = hear(plan, answer);
        return { belief, deals: belief.total * dealsPerWeight, model };
      });
      return {
        position: positionOf(this.ownOutlook(plan.move)(answer), outlooks, deal, this.#notes.options),
        outlooks,
      };
    };
    return { before: listeners.map(({ before }) => before), after };
  }

  /** The seat's own, after a move and its answer. */
  readonly ownOutlook = memoized((move: Plan['move']) =>
    memoized(
      (answer: Answer): OwnOutlook => ({
        belief: move.type === 'discard' ? this.forecast.belief : this.forecast.beliefAfter(move, answer),
        next: this.#notes.options.players === 2 ? this.#nextAfter(move, answer) : null,
      }),
    ),
  );

  #nextAfter(move: Plan['move'], answer: Answer): OwnOutlook['next'] {
    const { viewpoint } = this.inference;
    const after: Viewpoint = {
      ...viewpoint,
      seen: move.type === 'take' ? union(viewpoint.seen, only(answer)) : viewpoint.seen,
      likelihood: (hand) =>
        viewpoint.likelihood(hand) *
        ('symbol' in move ? chanceOfCount(hand, SHOWING[move.symbol], answer) : 1),
    };
    const open = this.#questions.filter((question) => question.type !== 'take' || !makes(move, question));
    return nextQuestion(this.#knowledge.forecast(after), open, sizeOf(after.seen) - this.#notes.hand.length);
  }

  /** For an opponent who has seen given cards: what they believe now, and after hearing any plan's answer. */
  readonly #listener = memoized((listener: Seat) => {
    const [{ seat, turns, options }, knowledge] = [this.#notes, this.#knowledge];
    const viewpointWith = knowledge.viewpoints(listener, turns.length);
    const afterDiscards = options.players === 2 ? knowledge.afterDiscards(seat, turns.length) : null;
    return memoized((seen: CardSet) => {
      const forecast = knowledge.forecast(viewpointWith(seen));
      const before = forecast.belief;
      const afterAnswer = memoized((question: Question) =>
        memoized((answer: Answer) => forecast.beliefAfter(question, answer, seat)),
      );
      const hear = ({ move, laid }: Plan, answer: Answer): Belief => {
        if (afterDiscards && laid !== undefined) return afterDiscards(seen)(laid);
        if (move.type === 'ask-all') return afterAnswer(move)(answer & ~(1 << listener));
        return move.type === 'ask-one' && move.target !== listener ? afterAnswer(move)(answer) : before;
      };
      return { before, hear, dealsPerWeight: forecast.deals / before.total };
    });
  });
}
