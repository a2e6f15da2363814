/** The skulls leave seat 0 with Adler and Moriarty, and the necklaces tell those apart. */
export const SKULLS_AND_NECKLACES = {
  first: 0,
  culprit: 'adler',
  hands: [
    ['moran', 'lestrade', 'watson', 'hudson'],
    ['moriarty', 'morstan', 'gregson', 'hopkins'],
    ['baynes', 'bradstreet', 'sherlock', 'mycroft'],
  ],
} as const;
