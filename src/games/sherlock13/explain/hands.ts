import {
  ALL_CARDS,
  type CardSet,
  cardsIn,
  complement,
  has,
  intersect,
  only,
  overlaps,
  SHOWING,
  setOf,
  sizeOf,
  subsetsOf,
  without,
} from '../card-set.ts';
import { SYMBOLS } from '../cards.ts';
import type { Area } from './areas.ts';
import { chainTo, type Step, type Zone } from './facts.ts';
import { type Inference, News, unknownAreas } from './inferences.ts';
import type { Sheet } from './sheet.ts';

/** A person can try out hands against this many things at once. */
const MOST_PREMISES = 4;

/** Whether a set of cards, as all that is in the zone, agrees with a step. */
function agrees({ fact }: Step, zone: Zone): (hand: CardSet) => boolean {
  if (fact.kind === 'count') {
    const showing = SHOWING[fact.symbol];
    return (hand) =>
      sizeOf(intersect(hand, showing)) >= fact.min && sizeOf(intersect(hand, showing)) <= fact.max;
  }
  const cards = setOf(...fact.cards);
  const inside = fact.zone.every((place) => zone.includes(place));
  if (fact.kind === 'in' && inside) return (hand) => intersect(hand, cards) === cards;
  const excludes = zone.every((place) => fact.zone.includes(place) === (fact.kind === 'out'));
  return (hand) => !excludes || !overlaps(hand, cards);
}

function byTryingHands(sheet: Sheet, area: Area): Step[] {
  const counts = SYMBOLS.map((symbol) => sheet.bounds(area, symbol)).flatMap(({ minBy, maxBy }) => [
    minBy,
    maxBy,
  ]);
  const cards = [
    ...sheet.whyOut(area, complement(sheet.possible(area))),
    ...sheet.whyIn(area, sheet.certain(area)),
  ];
  // The hardest are the first to be left out.
  const known = [...new Set([...counts, ...cards])]
    .filter((step) => step !== undefined)
    .map((step) => ({ step, length: chainTo(step).length, test: agrees(step, area.zone) }))
    .sort((one, other) => other.length - one.length);
  const all = subsetsOf(complement(setOf(...sheet.notes.hand)), area.size);
  const hands = all.filter((hand) => known.every(({ test }) => test(hand)));
  if (hands.length === 0) return [];

  const because = (holds: (hand: CardSet) => boolean) => () => {
    const unwanted = all.filter((hand) => !holds(hand));
    let needed = known;
    for (const premise of known) {
      const rest = needed.filter((other) => other !== premise);
      if (unwanted.every((hand) => rest.some(({ test }) => !test(hand)))) needed = rest;
    }
    return { rule: 'every-hand', premises: needed.map(({ step }) => step) } as const;
  };
  const inNone = hands.reduce(without, ALL_CARDS);
  const inAll = hands.reduce(intersect, ALL_CARDS);
  const news = new News(sheet);
  for (const card of cardsIn(inNone))
    news.cards(
      'out',
      area,
      only(card),
      because((hand) => !has(hand, card)),
    );
  for (const card of cardsIn(inAll))
    news.cards(
      'in',
      area,
      only(card),
      because((hand) => has(hand, card)),
    );
  for (const symbol of SYMBOLS) {
    const countIn = (hand: CardSet) => sizeOf(intersect(hand, SHOWING[symbol]));
    const [min, max] = [Math.min(...hands.map(countIn)), Math.max(...hands.map(countIn))];
    news.atLeast(
      area,
      symbol,
      min,
      because((hand) => countIn(hand) >= min),
    );
    news.atMost(
      area,
      symbol,
      max,
      because((hand) => countIn(hand) <= max),
    );
  }
  return news.steps.filter(({ premises }) => premises.length <= MOST_PREMISES);
}

/** What all the hands that fit one player's counts have in common. A reader could not check it without a search. */
export const fromHands: Inference = (sheet) =>
  unknownAreas(sheet)
    .filter(({ size }) => size > 1)
    .flatMap((area) => byTryingHands(sheet, area));
