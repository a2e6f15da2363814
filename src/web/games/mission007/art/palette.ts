import type { Card } from '../../../../games/mission007/cards.ts';

/** Poster inks. They are the same in light and dark, as printed cards would be. */
export const INK = '#16161d';
export const PAPER = '#fff4dc';
export const YELLOW = '#f9b915';
export const RED = '#e2381f';
export const TEAL = '#19b5a5';
export const BLUE = '#2350c8';

export const GROUND: Readonly<Record<Card, string>> = {
  spy: YELLOW,
  'two-spies': RED,
  phone: TEAL,
  'two-phones': BLUE,
  gun: INK,
};
