import type { Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { type Card, figures, isPhone } from './cards.ts';
import type { Flipped, Options, Word } from './types.ts';
import { COUGH } from './words.ts';

/** The count after `used` numbers: 1 2 3 4 5 6 7 6 5 4 3 2, and round again. */
export const numberAt = (used: number): number => 7 - Math.abs(6 - (used % 12));

/** What phones call for in this round, as far as it has been settled. */
export function phoneWord(pile: readonly Flipped[], { customWord }: Pick<Options, 'customWord'>): string {
  const firstWord = customWord && pile.find(({ card }) => isPhone(card))?.words?.[0];
  return typeof firstWord === 'string' ? firstWord : COUGH;
}

/** A card on the pile, beside what it called for. */
export interface Recounted extends Flipped {
  /** The numbers that it used, spoken or not. */
  readonly numbers: readonly number[];
  readonly right: readonly Word[];
  /** False for a card that was not called. */
  readonly wrong: boolean;
}

export function rightCall(card: Card, numbers: readonly number[], word: string): readonly Word[] {
  if (card === 'gun') return [];
  return isPhone(card) ? numbers.map(() => word) : numbers;
}

const sameWords = (said: readonly Word[], right: readonly Word[]): boolean =>
  said.length === right.length && said.every((word, index) => word === right[index]);

/** The pile's cards, or those from the place `from` upwards. */
export function recount(
  pile: readonly Flipped[],
  options: Pick<Options, 'customWord'>,
  from = 0,
): Recounted[] {
  const word = phoneWord(pile, options);
  let used = pile.slice(0, from).reduce((total, { card }) => total + figures(card), 0);
  return pile.slice(from).map((flipped) => {
    const numbers = range(figures(flipped.card)).map(() => numberAt(used++));
    const right = rightCall(flipped.card, numbers, word);
    return { ...flipped, numbers, right, wrong: flipped.words !== null && !sameWords(flipped.words, right) };
  });
}

/** Where on the pile a seat's latest call is. Cards that it flipped in a row count as one call. */
export function latestCall(pile: readonly Flipped[], seat: Seat): number[] {
  const indexes: number[] = [];
  let index = pile.findLastIndex((flipped) => flipped.seat === seat && flipped.words !== null);
  while (pile[index]?.seat === seat) indexes.push(index--);
  return indexes.reverse();
}

export const latestCallIsUnsure = (pile: readonly Flipped[], seat: Seat): boolean =>
  latestCall(pile, seat).some((index) => pile[index]?.heard === 'unsure');

export function latestCallIsWrong(pile: readonly Flipped[], seat: Seat, options: Options): boolean {
  const call = latestCall(pile, seat);
  return recount(pile, options, call[0] ?? pile.length)
    .slice(0, call.length)
    .some(({ wrong }) => wrong);
}
