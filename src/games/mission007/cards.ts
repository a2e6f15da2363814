export const CARDS = ['spy', 'two-spies', 'phone', 'two-phones', 'gun'] as const;
export type Card = (typeof CARDS)[number];

export type Deck = Readonly<Record<Card, number>>;

/** No source gives the mix of the box's 110 cards, so this one is ours. */
export const DEFAULT_DECK: Deck = { spy: 56, 'two-spies': 18, phone: 14, 'two-phones': 8, gun: 14 };

export const CARD_NAMES: Readonly<Record<Card, { readonly en: string; readonly ko: string }>> = {
  spy: { en: 'spy', ko: '스파이' },
  'two-spies': { en: 'two spies', ko: '스파이 둘' },
  phone: { en: 'phone', ko: '휴대폰' },
  'two-phones': { en: 'two phones', ko: '휴대폰 둘' },
  gun: { en: 'gun', ko: '총' },
};

/** How many numbers a card uses, which is also how many seats the turn moves on. */
export const figures = (card: Card): 1 | 2 => (card === 'two-spies' || card === 'two-phones' ? 2 : 1);

export const isPhone = (card: Card): boolean => card === 'phone' || card === 'two-phones';
