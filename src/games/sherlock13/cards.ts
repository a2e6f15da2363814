/** In the order of the clue sheet. */
export const SYMBOLS = ['pipe', 'bulb', 'fist', 'badge', 'book', 'necklace', 'eye', 'skull'] as const;
export type SymbolId = (typeof SYMBOLS)[number];

/** In the order of the clue sheet. */
export const SUSPECTS = [
  'moran',
  'adler',
  'lestrade',
  'gregson',
  'baynes',
  'bradstreet',
  'hopkins',
  'sherlock',
  'watson',
  'mycroft',
  'hudson',
  'morstan',
  'moriarty',
] as const;
export type Suspect = (typeof SUSPECTS)[number];

export const SYMBOLS_OF: Readonly<Record<Suspect, readonly SymbolId[]>> = {
  moran: ['skull', 'fist'],
  adler: ['skull', 'bulb', 'necklace'],
  lestrade: ['badge', 'eye', 'book'],
  gregson: ['badge', 'fist', 'book'],
  baynes: ['badge', 'bulb'],
  bradstreet: ['badge', 'fist'],
  hopkins: ['badge', 'pipe', 'eye'],
  sherlock: ['pipe', 'bulb', 'fist'],
  watson: ['pipe', 'eye', 'fist'],
  mycroft: ['pipe', 'bulb', 'book'],
  hudson: ['pipe', 'necklace'],
  morstan: ['book', 'necklace'],
  moriarty: ['skull', 'bulb'],
};

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export function countSymbol(cards: readonly Suspect[], symbol: SymbolId): number {
  return cards.filter((card) => SYMBOLS_OF[card].includes(symbol)).length;
}

export const handSize = (players: number): number => (players === 2 ? 5 : 12 / players);
