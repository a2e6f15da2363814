import { SYMBOLS } from '../cards.ts';
import { ALL_CARDS, BEARERS, bitsOf, type Mask, maskOf, sizeOf, subsetsOf } from '../deduction/masks.ts';
import { chainTo, type Step, type Zone } from './facts.ts';
import { cardStep, countStep, type Inference, unknownZones } from './inferences.ts';
import type { Sheet } from './sheet.ts';

/** A person can try out hands against this many things at once. */
const MOST_PREMISES = 4;

/** Whether a set of cards, as all that is in the zone, agrees with a step. */
function agrees({ fact }: Step, zone: Zone): (hand: Mask) => boolean {
  if (fact.kind === 'count') {
    const bearers = BEARERS[fact.symbol];
    return (hand) => sizeOf(hand & bearers) >= fact.min && sizeOf(hand & bearers) <= fact.max;
  }
  const cards = maskOf(fact.cards);
  const inside = fact.zone.every((place) => zone.includes(place));
  if (fact.kind === 'in' && inside) return (hand) => (hand & cards) === cards;
  const excludes = zone.every((place) => fact.zone.includes(place) === (fact.kind === 'out'));
  return (hand) => !excludes || (hand & cards) === 0;
}

function byTryingHands(sheet: Sheet, zone: Zone): Step[] {
  const counts = SYMBOLS.map((symbol) => sheet.bounds(zone, symbol)).flatMap(({ minBy, maxBy }) => [
    minBy,
    maxBy,
  ]);
  const cards = [
    ...sheet.whyOut(zone, ALL_CARDS ^ sheet.possible(zone)),
    ...sheet.whyPlaced(sheet.certain(zone)),
  ];
  // The hardest are the first to be left out.
  const known = [...new Set([...counts, ...cards])]
    .filter((step) => step !== undefined)
    .map((step) => ({ step, length: chainTo(step).length, test: agrees(step, zone) }))
    .sort((one, other) => other.length - one.length);
  const all = subsetsOf(ALL_CARDS ^ maskOf(sheet.notes.hand), sheet.size(zone));
  const hands = all.filter((hand) => known.every(({ test }) => test(hand)));
  if (hands.length === 0) return [];

  const because = (holds: (hand: Mask) => boolean) => () => {
    const unwanted = all.filter((hand) => !holds(hand));
    let needed = known;
    for (const premise of known) {
      const rest = needed.filter((other) => other !== premise);
      if (unwanted.every((hand) => rest.some(({ test }) => !test(hand)))) needed = rest;
    }
    return needed.map(({ step }) => step);
  };
  const inNone = hands.reduce((mask, hand) => mask & ~hand, ALL_CARDS);
  const inAll = hands.reduce((mask, hand) => mask & hand, ALL_CARDS);
  const steps = [
    ...bitsOf(inNone).flatMap((card) =>
      cardStep(
        sheet,
        'every-hand',
        ['out', zone],
        card,
        because((hand) => (hand & card) === 0),
      ),
    ),
    ...bitsOf(inAll).flatMap((card) =>
      cardStep(
        sheet,
        'every-hand',
        ['in', zone],
        card,
        because((hand) => (hand & card) !== 0),
      ),
    ),
    ...SYMBOLS.flatMap((symbol) => {
      const countIn = (hand: Mask) => sizeOf(hand & BEARERS[symbol]);
      const [min, max] = [Math.min(...hands.map(countIn)), Math.max(...hands.map(countIn))];
      return [
        ...countStep(
          sheet,
          'every-hand',
          [zone, symbol],
          { min },
          because((hand) => countIn(hand) >= min),
        ),
        ...countStep(
          sheet,
          'every-hand',
          [zone, symbol],
          { max },
          because((hand) => countIn(hand) <= max),
        ),
      ];
    }),
  ];
  return steps.filter(({ premises }) => premises.length <= MOST_PREMISES);
}

/** What all the hands that fit one player's counts have in common. */
export const fromHands: Inference = (sheet) =>
  unknownZones(sheet)
    .filter((zone) => sheet.size(zone) > 1)
    .flatMap((zone) => byTryingHands(sheet, zone));
