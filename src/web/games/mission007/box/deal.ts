import { sum } from '../../../../core/lists.ts';
import { DEFAULT_DECK } from '../../../../games/mission007/cards.ts';

export const CARDS_IN_BOX = sum(Object.values(DEFAULT_DECK));

/** How many of the box's cards each player gets, and how many go back. */
export const dealOfBox = (players: number) => ({
  each: Math.floor(CARDS_IN_BOX / players),
  left: CARDS_IN_BOX % players,
});

/** How many cards each of a pile's takers gets, when it is dealt to them one at a time. */
export const sharesOf = (cards: number, takers: number): number[] =>
  Array.from({ length: takers }, (_, place) => Math.ceil((cards - place) / takers));
