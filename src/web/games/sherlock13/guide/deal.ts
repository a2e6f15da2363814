// The deal of the guide's examples and of its practice round.

import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';

export const CULPRIT: Suspect = 'moriarty';

/** With two players, the side card that is taken. */
export const SIDE_CARD: Suspect = 'moran';

/** By the number of players. Seat 0 always holds two of the three necklaces, and seat 1 the third. */
const HANDS: Readonly<Record<number, readonly (readonly Suspect[])[]>> = {
  2: [
    ['hudson', 'morstan', 'watson', 'lestrade', 'baynes'],
    ['adler', 'gregson', 'hopkins', 'bradstreet', 'sherlock'],
  ],
  3: [
    ['hudson', 'morstan', 'watson', 'lestrade'],
    ['adler', 'gregson', 'hopkins', 'bradstreet'],
    ['moran', 'baynes', 'sherlock', 'mycroft'],
  ],
  4: [
    ['hudson', 'morstan', 'watson'],
    ['adler', 'gregson', 'hopkins'],
    ['moran', 'lestrade', 'sherlock'],
    ['baynes', 'bradstreet', 'mycroft'],
  ],
};

export const handOf = (seat: Seat, players: number): readonly Suspect[] => itemAt(HANDS[players] ?? [], seat);
