import { makes, type Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { type Question, questionsFor, timeline } from '../deduction/index.ts';
import { BEARERS, bitOf, type Mask, sizeOf } from '../deduction/masks.ts';
import type { Hand } from '../deduction/onlooker.ts';
import type { Survey } from '../deduction/survey.ts';
import type { Viewpoint } from '../deduction/viewpoint.ts';
import { handNow } from '../notes.ts';
import type { Action, Notes } from '../types.ts';
import { Discards } from './discards.ts';
import { type OwnPlace, type Prospect, prospectOf, type RivalPlace } from './prospect.ts';
import type { Rivals } from './rivals.ts';
import { type Standing, standingOf } from './standing.ts';
import { outcomeIn, type World } from './worlds.ts';

/** The rest of a turn: a question, a swap with the card to lay down, or that card alone. */
export interface Plan {
  readonly move: Question | Extract<Action, { type: 'discard' }>;
  readonly laid?: Mask;
}

function plansFor(notes: Notes, survey: Survey): Plan[] {
  const held = handNow(notes);
  if (itemAt(timeline(notes), -1).swapping)
    return held.map((card) => ({ move: { type: 'discard', card }, laid: bitOf(card) }));
  const questions = questionsFor(notes);
  // While both sides are face down, they are alike.
  const take = questions.find(({ type }) => type === 'take');
  const swaps = take ? held.map((card) => ({ move: take, laid: bitOf(card) })) : [];
  const asks = questions.filter(({ type }) => type !== 'take').map((move) => ({ move }));
  // A question whose answer is known is a pass, and two masters would pass for ever.
  const useful = [...swaps, ...asks.filter(({ move }) => survey.expected(move).answers > 1)];
  return useful.length > 0 ? useful : asks;
}

/** The share of a hand's orders in which it gives this count. */
function shareSaying({ holding }: Hand, bearers: Mask, count: number): number {
  let saying = 0;
  for (const { speaking, orders } of holding.voices)
    if (sizeOf(speaking & bearers) === count) saying += orders;
  return saying / holding.orders;
}

/** Where each plan would leave every player, in any world. */
export class Race {
  readonly plans: readonly Plan[];
  /** The seat's own view, weighed by its reading of the rivals. */
  readonly viewpoint: Required<Viewpoint>;
  readonly now: Standing;
  readonly #notes: Notes;
  readonly #rivals: Rivals;
  readonly #survey: Survey;
  readonly #discards: Discards;
  readonly #questions: readonly Question[];
  /** Places in a world's hands, of the rivals who are still in, in the order in which they play. */
  readonly #playing: readonly number[];

  constructor(notes: Notes, rivals: Rivals, likelihood = (hand: Hand) => rivals.temperOf(hand).likelihood) {
    const { seat, options } = notes;
    const { out } = itemAt(timeline(notes), -1);
    this.#notes = notes;
    this.#rivals = rivals;
    this.#discards = new Discards(rivals.onlooker, seat, rivals);
    this.#questions = questionsFor(notes);
    this.#playing = range(options.players - 1)
      .map((step) => (seat + step + 1) % options.players)
      .filter((rival) => !out.includes(rival))
      .map((rival) => (rival > seat ? rival - 1 : rival));
    this.viewpoint = { ...rivals.own, likelihood };
    this.#survey = rivals.survey(this.viewpoint).kept();
    this.plans = plansFor(notes, this.#survey);
    this.now = standingOf(this.#survey.odds);
  }

  /** Gives each plan's prospect in this world. */
  prospectsIn(world: World): (plan: Plan) => Prospect {
    const listeners = this.#playing.map((rival) => this.#listener(itemAt(world.hands, rival)));
    return (plan) => {
      const outcome = plan.move.type === 'discard' ? 0 : outcomeIn(world, plan.move);
      const rivals = listeners.map((listener) => listener(plan, outcome));
      return prospectOf(this.#own(plan.move)(outcome), rivals, world, this.#notes.options);
    };
  }

  readonly #own = memoized((move: Plan['move']) =>
    memoized((outcome: number): OwnPlace => {
      const { seat, options } = this.#notes;
      const standing =
        move.type === 'discard' ? this.now : standingOf(this.#survey.oddsAfter(move, outcome, seat));
      return { standing, ahead: options.players === 2 ? this.#lookAhead(move, outcome) : null };
    }),
  );

  /** With two players nobody else's question tells the seat much, so its own next one can be foreseen. */
  #lookAhead(move: Plan['move'], outcome: number): OwnPlace['ahead'] {
    const { seen, likelihood } = this.viewpoint;
    const after: Viewpoint = {
      ...this.viewpoint,
      seen: move.type === 'take' ? seen | (1 << outcome) : seen,
      likelihood: (hand) =>
        likelihood(hand) * ('symbol' in move ? shareSaying(hand, BEARERS[move.symbol], outcome) : 1),
    };
    const survey = this.#rivals.survey(after);
    const open = this.#questions.filter((question) => question.type !== 'take' || !makes(move, question));
    const expected = open.map((question) => survey.expected(question));
    return {
      entropy: Math.min(...expected.map(({ entropy }) => entropy)),
      chance: Math.max(...expected.map(({ chance }) => chance)),
      faceDown: open.filter(({ type }) => type === 'take').length,
      taken: sizeOf(after.seen) - this.#notes.hand.length,
    };
  }

  /** Where a rival with this hand would stand after each plan and outcome. */
  readonly #listener = memoized((hand: Hand) => {
    const temper = this.#rivals.temperOf(hand);
    const heard = this.#hearing(hand.seat)(hand.seen);
    return (plan: Plan, outcome: number): RivalPlace => {
      const { standing, deals } = heard(plan, outcome);
      return { standing, deals, temper };
    };
  });

  readonly #hearing = memoized((rival: Seat) =>
    memoized((seen: Mask) => {
      const { seat } = this.#notes;
      const { hands, culprits } = this.#rivals.onlooker;
      const survey = this.#rivals.survey({ hands, culprits, seat: rival, seen });
      // With two players, a rival hears no answer but their own.
      if (hands.length > 2) survey.kept();
      const total = sum(survey.odds);
      const placeBy = (standing: Standing) => ({ standing, deals: (survey.deals * standing.total) / total });
      const before = placeBy(standingOf(survey.odds));
      const afterAnswer = memoized((question: Question) =>
        memoized((outcome: number) => placeBy(standingOf(survey.oddsAfter(question, outcome, seat)))),
      );
      return ({ move, laid }: Plan, outcome: number) => {
        if (laid) return placeBy(this.#discards.watchedWith(seen)(laid));
        if (move.type === 'ask-all') return afterAnswer(move)(outcome & ~(1 << rival));
        return move.type === 'ask-one' && move.target !== rival ? afterAnswer(move)(outcome) : before;
      };
    }),
  );
}
