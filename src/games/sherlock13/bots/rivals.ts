import { makes } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { memoized } from '../../../core/memoized.ts';
import { SUSPECTS, type Suspect } from '../cards.ts';
import { questionsFor, timeline } from '../deduction/index.ts';
import { bitOf, bitsOf, type Mask, maskOf } from '../deduction/masks.ts';
import { type Hand, type Onlooker, onlookersOf } from '../deduction/onlooker.ts';
import { Survey } from '../deduction/survey.ts';
import { candidatesOf, forEachFit, type Viewpoint } from '../deduction/viewpoint.ts';
import type { Notes } from '../types.ts';
import { Discards } from './discards.ts';
import { NO_SIGNS, type Signs, signsOfAccusing, signsOfAsking, signsOfLaying, together } from './signs.ts';
import { standingOf } from './standing.ts';
import { temperOf } from './temper.ts';

/** The cost of judging one question, beside visiting one deal. */
const WORK_PER_QUESTION = 20;
/** Older moves are not read, so that their chances cannot multiply down to nothing. */
const MOST_TURNS = 40;

/** Judges a rival's move as they saw it, given their hand and the cards that they had seen by then. */
type Judge = (seen: Mask, hand: Hand) => Signs;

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

  signsOf(hand: Hand): Signs {
    return this.#signs.get(hand) ?? NO_SIGNS;
  }

  readonly temperOf = memoized((hand: Hand) => temperOf(this.signsOf(hand), this.#notes.options.players));

  /** The chance that the rival is a racer, whatever they hold. */
  chanceOfRacer(): number {
    const tempers = this.own.hands.flat().map(this.temperOf);
    const total = sum(tempers.map(({ likelihood }) => likelihood));
    return sum(tempers.map(({ likelihood, racer }) => likelihood * racer)) / total;
  }

  survey(viewpoint: Viewpoint): Survey {
    const survey = new Survey(viewpoint);
    this.work += survey.work;
    return survey;
  }

  /** A move is read for every hand or, if the work runs out, for none. */
  #read(index: number, budget: number): void {
    const turn = itemAt(this.#notes.turns, index);
    const { seat } = turn;
    if (seat === this.#notes.seat) return;
    const before = { ...this.#notes, seat, turns: this.#notes.turns.slice(0, index) };
    const { taken } = itemAt(timeline(before), -1);
    const judge =
      turn.type === 'discard' ? this.#judgeOfDiscard(turn.card, before) : this.#judgeOf(index, before);
    const read = new Map<Hand, Signs>();
    for (const hand of itemAt(this.own.hands, seat)) {
      if (this.work > budget) return;
      const seen = taken.reduce((cards, side) => cards | hand.sides[side], hand.dealt);
      read.set(hand, together(this.signsOf(hand), judge(seen, hand)));
    }
    for (const [hand, signs] of read) this.#signs.set(hand, signs);
  }

  #judgeOf(index: number, before: Notes): Judge {
    const turn = itemAt(this.#notes.turns, index);
    const { hands, culprits } = itemAt(this.#onlookers, index);
    const questions = questionsFor(before);
    const asked = questions.findIndex((question) => makes(turn, question));
    return memoized((seen: Mask) => {
      const survey = this.survey({ hands, culprits, seat: turn.seat, seen });
      const standing = standingOf(survey.odds);
      if (turn.type === 'accuse') return signsOfAccusing(standing, SUSPECTS.indexOf(turn.suspect));
      this.work += WORK_PER_QUESTION * questions.length;
      const choices = questions.map((question) => ({
        type: question.type,
        ...survey.expected(question),
      }));
      return signsOfAsking(standing, choices, asked);
    });
  }

  #judgeOfDiscard(card: Suspect, { seat, turns }: Notes): Judge {
    const discards = new Discards(itemAt(this.#onlookers, turns.length), seat, this);
    const own = turns.filter((turn) => turn.seat === seat);
    const gone = maskOf(own.flatMap((turn) => (turn.type === 'discard' ? [turn.card] : [])));
    const side = itemAt(
      own.filter((turn) => turn.type === 'take'),
      -1,
    ).side;
    return (seen, { sides }) => {
      const held = bitsOf(seen & ~sides[side] & ~gone);
      return signsOfLaying(held.map(discards.giftsWith(seen)), held.indexOf(bitOf(card)));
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
