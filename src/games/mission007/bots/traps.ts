import { itemAt, sum } from '../../../core/lists.ts';
import { figures, isPhone } from '../cards.ts';
import { numberAt, type Recounted } from '../count.ts';
import type { Word } from '../types.ts';
import { COUGH } from '../words.ts';

export type SlipKind =
  | 'followed'
  | 'past-seven'
  | 'uncounted'
  | 'wrong-turn'
  | 'one-for-two'
  | 'blurted'
  | 'number-for-phone'
  | 'forgot-word'
  | 'miscounted';

/** A wrong call that a person might make on a card. */
export interface Trap {
  readonly kind: SlipKind;
  readonly words: readonly Word[];
  /** How tempting it is, beside a plain miscount's 1. */
  readonly pull: number;
}

/** The cards of a round, up to and including the one to be called. */
type Cards = readonly Recounted[];

const CYCLE = 12;
const NEAREST_FIRST = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 6];

const numbersUsed = (cards: Cards): number => sum(cards.map(({ card }) => figures(card)));
const isTurn = (number: number): boolean => number === 1 || number === 7;
const same = (one: readonly Word[], other: readonly Word[]): boolean => one.join() === other.join();

/** Where on the pile the last number before the top card was spoken; -1 if none was. */
export const lastNumberHeard = (cards: Cards): number =>
  cards.slice(0, -1).findLastIndex(({ words }) => typeof words?.at(-1) === 'number');

/** How far from the true count someone is who trusts the last number that they heard. */
function drift(cards: Cards): number {
  const index = lastNumberHeard(cards);
  if (!cards[index]?.wrong) return 0;
  const heard = itemAt(cards, index).words?.at(-1);
  const position = numbersUsed(cards.slice(0, index + 1)) - 1 + CYCLE;
  return NEAREST_FIRST.find((step) => numberAt(position + step) === heard) ?? 0;
}

function spyTraps(cards: Cards): Trap[] {
  const { numbers } = itemAt(cards, -1);
  const used = numbersUsed(cards.slice(0, -1));
  const shifted = (step: number) => numbers.map((_, index) => numberAt(used + CYCLE + index + step));
  const [before, twoBefore] = [1, 2].map((back) => (used >= back ? numberAt(used - back) : 0));
  const previous = cards.at(-2)?.card;
  const traps: Trap[] = [{ kind: 'followed', words: shifted(drift(cards)), pull: 0 }];
  const add = (kind: SlipKind, pull: number, words: readonly number[]) => traps.push({ kind, words, pull });

  if (before === 7) add('past-seven', 5, [8, 9].slice(0, numbers.length));
  if (numbers[0] === 7 && numbers.length === 2) add('past-seven', 6, [7, 8]);
  if (previous && (previous === 'gun' || isPhone(previous))) add('uncounted', 4, shifted(-figures(previous)));
  if (before === 7 || (before === 1 && used > 1)) add('wrong-turn', 2, shifted(-1));
  if (before === 1 && used > 1) add('wrong-turn', 2, [0, 1].slice(0, numbers.length));
  if (twoBefore === 7 || (twoBefore === 1 && used > 2)) add('wrong-turn', 2, shifted(-2));
  if (used > 0 && isTurn(itemAt(numbers, 0))) add('wrong-turn', 1, shifted(2));
  if (numbers.length === 2) add('one-for-two', 2, numbers.slice(0, 1));
  // Nobody loses a count that has not begun.
  if (used > 1) add('miscounted', 1, shifted(1));
  return traps;
}

function phoneTraps({ numbers, right }: Recounted): Trap[] {
  return [
    { kind: 'number-for-phone', words: numbers, pull: 1.5 },
    { kind: 'forgot-word', words: right.map(() => COUGH), pull: 6 },
    { kind: 'one-for-two', words: right.slice(0, 1), pull: 2 },
  ];
}

/** The slips that the top card invites, the likeliest explanation first. */
export function trapsAt(cards: Cards): Trap[] {
  const top = itemAt(cards, -1);
  if (top.card === 'gun') return [{ kind: 'blurted', words: top.numbers, pull: 3.5 }];
  const traps = isPhone(top.card) ? phoneTraps(top) : spyTraps(cards);
  return traps.filter(({ words }) => !same(words, top.right));
}
