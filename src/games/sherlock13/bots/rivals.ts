import { makes } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { SUSPECTS } from '../cards.ts';
import { questionsFor, timeline } from '../deduction/index.ts';
import { type Mask, maskOf } from '../deduction/masks.ts';
import { type Hand, type Onlooker, onlookersOf } from '../deduction/onlooker.ts';
import { Survey } from '../deduction/survey.ts';
import { candidatesOf, forEachFit, type Viewpoint } from '../deduction/viewpoint.ts';
import type { Notes } from '../types.ts';
import { standingOf } from './standing.ts';
import { NO_SIGNS, type Signs, signsOfAccusing, signsOfAsking, temperOf, together } from './temper.ts';

/** The cost of judging one question, beside visiting one deal. */
const WORK_PER_QUESTION = 20;
/** Older moves are not read, so that their chances cannot multiply down to nothing. */
const MOST_TURNS = 40;

/** What the rivals may hold, and what their moves say of them. It sees one seat's notes alone, and counts its work. */
export class Rivals {
  work = 0;
  /** The seat's own view, with only the hands that are in some deal, and nothing read into them. */
  readonly own: Viewpoint;
  readonly onlooker: Onlooker;
  readonly #notes: Notes;
  readonly #onlookers: readonly Onlooker[];
  readonly #signs = new Map<Hand, Signs>();

  constructor(notes: Notes, budget: number) {
    const { seat, hand, turns } = notes;
    this.#notes = notes;
    this.#onlookers = onlookersOf(notes);
    this.onlooker = itemAt(this.#onlookers, -1);
    const taken = turns.flatMap((turn) => (turn.type === 'take' && turn.card ? [turn.card] : []));
    this.own = withPossibleHands({ ...this.onlooker, seat, seen: maskOf([...hand, ...taken]) });
    // The latest moves first, since those cost least.
    for (const index of range(turns.length).slice(-MOST_TURNS).reverse()) this.#read(index, budget);
  }

  readonly temperOf = memoized((hand: Hand) =>
    temperOf(this.#signs.get(hand) ?? NO_SIGNS, this.#notes.options.players),
  );

  survey(viewpoint: Viewpoint): Survey {
    const survey = new Survey(viewpoint);
    this.work += survey.work;
    return survey;
  }

  /** A move is read for every hand or, if the work runs out, for none. */
  #read(index: number, budget: number): void {
    const { seat, type } = itemAt(this.#notes.turns, index);
    if (seat === this.#notes.seat || type === 'discard') return;
    const before = { ...this.#notes, seat, turns: this.#notes.turns.slice(0, index) };
    const { taken } = itemAt(timeline(before), -1);
    const signsIf = memoized(this.#judgeOf(index, before));
    const read = new Map<Hand, Signs>();
    for (const hand of itemAt(this.own.hands, seat)) {
      if (this.work > budget) return;
      const seen = taken.reduce((cards, side) => cards | hand.sides[side], hand.dealt);
      read.set(hand, together(this.#signs.get(hand) ?? NO_SIGNS, signsIf(seen)));
    }
    for (const [hand, signs] of read) this.#signs.set(hand, signs);
  }

  /** Judges a rival's move as they saw it, given the cards that they had seen. */
  #judgeOf(index: number, before: Notes): (seen: Mask) => Signs {
    const turn = itemAt(this.#notes.turns, index);
    const { hands, culprits } = itemAt(this.#onlookers, index);
    const questions = questionsFor(before);
    const asked = questions.findIndex((question) => makes(turn, question));
    return (seen) => {
      const survey = this.survey({ hands, culprits, seat: turn.seat, seen });
      const standing = standingOf(survey.odds);
      if (turn.type === 'accuse') return signsOfAccusing(standing, SUSPECTS.indexOf(turn.suspect));
      this.work += WORK_PER_QUESTION * questions.length;
      const entropies = questions.map((question) => survey.expected(question).entropy);
      return signsOfAsking(standing, entropies, asked);
    };
  }
}

function withPossibleHands(viewpoint: Viewpoint): Viewpoint {
  const candidates = candidatesOf(viewpoint);
  const isPossible = candidates.hands.map(() => false);
  forEachFit(candidates, (_, picks) => {
    for (const place of picks) isPossible[place] = true;
  });
  const possible = candidates.hands.filter((_, place) => isPossible[place]);
  const { culprits, seat, seen } = viewpoint;
  const hands = viewpoint.hands.map((_, other) => possible.filter((hand) => hand.seat === other));
  return { hands, culprits, seat, seen };
}
