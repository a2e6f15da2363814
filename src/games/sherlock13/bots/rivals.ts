import type { Seat } from '../../../core/game.ts';
import { makes } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { SUSPECTS } from '../cards.ts';
import type { Layout } from '../deduction/deals.ts';
import { cardsOf, indexOf, type Mask } from '../deduction/masks.ts';
import { type Outcomes, outcomesOf } from '../deduction/outcomes.ts';
import { entropyAfter, questionsFor, TIE } from '../deduction/weigh.ts';
import type { Notes, Turn } from '../types.ts';
import { favourites, reaches } from './sharp.ts';

/** A rival accuses at one chance in one of these. */
export const NERVES = [3, 2, 1];
const NERVE_SHARES = { twoPlayers: [0.05, 0.15, 0.8], more: [0.6, 0.2, 0.2] };
/** How likely a stranger is to ask only the very best questions. Anyone else is read as asking at random. */
const EXACT_SHARE = 0.35;
/** The chance that someone who is not exact makes a given wrong accusation on a turn. */
const STRAY_ACCUSATION = 0.02;
/** The cost of judging a position's questions, beyond counting its deals. */
const JUDGING_WORK = 2500;

/** One hand that one rival may hold, and how well it explains their moves. */
export interface Guess {
  readonly seat: Seat;
  readonly dealt: Mask;
  readonly sides: Layout['sides'];
  /** The chance of being exact, having each nerve, and making the moves that were made. */
  exact: number[];
  /** The same for being anyone else. */
  loose: number;
}

export const likelihoodOf = ({ exact, loose }: Guess): number => sum(exact) + loose;

/** What the rivals may hold and know. It sees one seat's notes alone, and counts its own work. */
export class Rivals {
  work = 0;
  readonly #notes: Notes;
  readonly #guesses = new Map<number, Guess>();
  readonly #nerveShares: readonly number[];
  /** For each seat, the sides that it has seen. */
  readonly #seen: readonly { left: boolean; right: boolean }[];

  constructor(notes: Notes) {
    const { players } = notes.options;
    const took = (seat: Seat, side: string) =>
      notes.turns.some((turn) => turn.type === 'take' && turn.seat === seat && turn.side === side);
    this.#notes = notes;
    this.#nerveShares = NERVE_SHARES[players === 2 ? 'twoPlayers' : 'more'];
    this.#seen = range(players).map((seat) => ({ left: took(seat, 'left'), right: took(seat, 'right') }));
  }

  guess(seat: Seat, dealt: Mask, sides: Layout['sides']): Guess {
    const { left, right } = itemAt(this.#seen, seat);
    const key =
      (dealt * 4 + seat) * 256 + (left ? indexOf(sides.left) * 16 : 0) + (right ? indexOf(sides.right) : 0);
    let guess = this.#guesses.get(key);
    if (!guess) {
      guess = {
        seat,
        dealt,
        sides,
        exact: this.#nerveShares.map((share) => share * EXACT_SHARE),
        loose: 1 - EXACT_SHARE,
      };
      this.#guesses.set(key, guess);
    }
    return guess;
  }

  /** The chance of each nerve, if the guess is right. */
  nerves(guess: Guess): number[] {
    const all = likelihoodOf(guess);
    return guess.exact.map((exact, nerve) => (exact + guess.loose * itemAt(this.#nerveShares, nerve)) / all);
  }

  /** What the rival would know after these turns, if the guess is right. */
  imagine({ seat, dealt, sides }: Guess, turns: readonly Turn[]): { notes: Notes; outcomes: Outcomes } {
    const asSeen = (turn: Turn): Turn => {
      if (turn.type === 'accuse') return { ...turn, culprit: undefined };
      if (turn.type !== 'take') return turn;
      return { ...turn, card: turn.seat === seat ? SUSPECTS[indexOf(sides[turn.side])] : undefined };
    };
    const notes = { ...this.#notes, seat, hand: cardsOf(dealt), turns: turns.map(asSeen) };
    const outcomes = outcomesOf(notes, { anyOrder: true });
    this.work += outcomes.work;
    return { notes, outcomes };
  }

  /** Weighs every guess so far by the rivals' moves: the latest first, since those cost least, while work is left. */
  readMoves(budget: number): void {
    const { turns, seat: own } = this.#notes;
    for (const index of range(turns.length).reverse()) {
      const turn = itemAt(turns, index);
      if (turn.seat === own || turn.type === 'discard') continue;
      const before = turns.slice(0, index);
      const guesses = [...this.#guesses.values()].filter(({ seat }) => seat === turn.seat);
      const chances: number[][] = [];
      for (const guess of guesses) {
        if (this.work > budget) return;
        chances.push(sum(guess.exact) > 0 ? this.#chancesOf(turn, guess, before) : guess.exact);
      }
      const choices = questionsFor({ ...this.#notes, turns: before }).length;
      guesses.forEach((guess, at) => {
        guess.exact = guess.exact.map((chance, nerve) => chance * itemAt(itemAt(chances, at), nerve));
        guess.loose *= turn.type === 'accuse' ? STRAY_ACCUSATION : 1 / choices;
      });
    }
  }

  /** For each nerve, the chance that an exact player with this hand would have made this move. */
  #chancesOf(turn: Turn, guess: Guess, before: readonly Turn[]): number[] {
    const { notes, outcomes } = this.imagine(guess, before);
    const { cards, chance } = favourites(outcomes.odds);
    if (turn.type === 'accuse') {
      const named = cards.includes(SUSPECTS.indexOf(turn.suspect));
      return NERVES.map((oneIn) => (named && reaches(chance, oneIn) ? 1 / cards.length : 0));
    }
    this.work += JUDGING_WORK;
    const questions = questionsFor(notes);
    const asked = questions.find((question) => makes(turn, question));
    const left = asked ? entropyAfter(outcomes, asked, notes) : Infinity;
    let ties = 0;
    for (const question of questions) {
      const other = entropyAfter(outcomes, question, notes);
      if (other < left - TIE) return NERVES.map(() => 0);
      if (other < left + TIE) ties++;
    }
    return NERVES.map((oneIn) => (reaches(chance, oneIn) ? 0 : 1 / ties));
  }
}
