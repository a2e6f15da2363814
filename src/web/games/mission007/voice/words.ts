// Between the game's words and the recogniser's, which are all text.

import { itemAt } from '../../../../core/lists.ts';
import { isPhone } from '../../../../games/mission007/cards.ts';
import { phoneWord, recount } from '../../../../games/mission007/count.ts';
import type { View, Word } from '../../../../games/mission007/types.ts';
import { COUGH, SPOKEN_WORD } from '../../../../games/mission007/words.ts';
import type { Expected } from '../../../../hearing/verdict.ts';

/** A custom word is learned afresh in each round, since the same spelling, or `SPOKEN_WORD`, can be said anew. */
const newWordIn = ({ round }: View): string => `round ${round}`;

export const taughtWordOf = (heard: string): Word => (heard === COUGH ? COUGH : Number(heard));

/** What the top card calls for. */
export function expectedAt(view: View): Expected {
  const { pile, options } = view;
  const { card, right } = itemAt(recount(pile, options, pile.length - 1), 0);
  const newWord = newWordIn(view);
  if (isPhone(card) && phoneWord(pile, options) !== COUGH)
    return { words: right.map(() => newWord), newWord };
  const mayChoose =
    options.customWord && pile.findIndex((flipped) => isPhone(flipped.card)) === pile.length - 1;
  return { words: right.map(String), ...(mayChoose && { newWord }) };
}

/** The call that the recogniser's words make on the top card. */
export function callOf(view: View, heard: readonly string[], isSure: boolean) {
  const roundWord = phoneWord(view.pile, view.options);
  const choosesWord = roundWord === COUGH && heard.includes(newWordIn(view));
  const words = heard.map((word) => {
    if (word !== newWordIn(view)) return taughtWordOf(word);
    return choosesWord ? SPOKEN_WORD : roundWord;
  });
  // Any word at all is right for whoever chooses it.
  return { type: 'call', words, heard: isSure || choosesWord ? 'sure' : 'unsure' } as const;
}
