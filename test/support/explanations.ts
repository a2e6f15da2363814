import { range } from '../../src/core/lists.ts';
import { countSymbol, SUSPECTS, SYMBOLS } from '../../src/games/sherlock13/cards.ts';

export const subjectsOf = ({ options }) => [
  ...SUSPECTS.map((suspect) => ({ suspect })),
  ...range(options.players).flatMap((seat) => SYMBOLS.map((symbol) => ({ seat, symbol }))),
];

function cardsAt(place, { culprit, sides, hands }) {
  if (place === 'culprit') return culprit;
  const [seat, index] = `${place}`.split(':');
  return index === undefined ? (hands[seat] ?? sides[seat]) : hands[seat][index];
}

/** Whether a step's fact is true of a deal. */
export function holds(fact, deal) {
  const cards = fact.zone.flatMap((place) => cardsAt(place, deal));
  if (fact.kind !== 'count') return fact.cards.every((card) => cards.includes(card) === (fact.kind === 'in'));
  const count = countSymbol(cards, fact.symbol);
  return count >= fact.min && count <= fact.max;
}
