import { sum } from '../../../core/lists.ts';
import { SYMBOLS, type SymbolId } from '../cards.ts';
import { ALL_CARDS, BEARERS, bitsOf, cardsOf, type Mask, sizeOf } from '../deduction/masks.ts';
import { distinct, type Rule, type Step, type Zone } from './facts.ts';
import type { Sheet } from './sheet.ts';

/** The new steps that one kind of reasoning can take from the sheet as it stands. */
export type Inference = (sheet: Sheet) => Step[];

type Premises = () => readonly (Step | undefined)[];

/** A step about a count, if it says anything new. */
export function countStep(
  sheet: Sheet,
  rule: Rule,
  [zone, symbol]: readonly [Zone, SymbolId],
  { min = 0, max = Infinity },
  premises: Premises,
): Step[] {
  const known = sheet.bounds(zone, symbol);
  if (min <= known.min && max >= known.max) return [];
  return [{ rule, fact: sheet.count(zone, symbol, min, max), premises: distinct(premises()) }];
}

/** A step about those of the cards for which it is new. */
export function cardStep(
  sheet: Sheet,
  rule: Rule,
  [kind, zone]: readonly ['in' | 'out', Zone],
  cards: Mask,
  premises: Premises,
): Step[] {
  const news = cards & sheet.possible(zone) & ~sheet.certain(zone);
  return news === 0
    ? []
    : [{ rule, fact: { kind, zone, cards: cardsOf(news) }, premises: distinct(premises()) }];
}

export const unknownZones = (sheet: Sheet): Zone[] =>
  sheet.zones.filter(([place]) => place !== sheet.notes.seat);

/** The parts hold the whole between them: the symbol's total, or else another zone's count. */
function shareOut(sheet: Sheet, symbol: SymbolId, parts: readonly Zone[], whole: Zone | null): Step[] {
  const total = sizeOf(BEARERS[symbol]);
  const all = whole ? sheet.bounds(whole, symbol) : { min: total, max: total };
  const rule = whole ? 'swap-sum' : 'total';
  const known = parts.map((zone) => sheet.bounds(zone, symbol));
  const ends = (some: typeof known) => ({
    min: sum(some.map(({ min }) => min)),
    max: sum(some.map(({ max }) => max)),
    minBy: some.map(({ minBy }) => minBy),
    maxBy: some.map(({ maxBy }) => maxBy),
  });
  const steps = parts.flatMap((zone, index) => {
    const rest = ends(known.toSpliced(index, 1));
    return [
      ...countStep(sheet, rule, [zone, symbol], { max: all.max - rest.min }, () => [
        all.maxBy,
        ...rest.minBy,
      ]),
      ...countStep(sheet, rule, [zone, symbol], { min: all.min - rest.max }, () => [
        all.minBy,
        ...rest.maxBy,
      ]),
    ];
  });
  if (!whole) return steps;
  const { min, max, minBy, maxBy } = ends(known);
  return [
    ...steps,
    ...countStep(sheet, rule, [whole, symbol], { min }, () => minBy),
    ...countStep(sheet, rule, [whole, symbol], { max }, () => maxBy),
  ];
}

export const fromTotals: Inference = (sheet) => {
  const single = sheet.zones.filter((zone) => zone.length === 1);
  const apartFrom = (zone: Zone) => single.filter(([place]) => !zone.includes(place));
  return SYMBOLS.flatMap((symbol) => [
    ...shareOut(sheet, symbol, single, null),
    ...sheet.zones
      .filter((zone) => zone.length > 1)
      .flatMap((zone) => [
        ...shareOut(sheet, symbol, [zone, ...apartFrom(zone)], null),
        ...shareOut(sheet, symbol, [zone.slice(0, -1), zone.slice(-1)] as unknown as Zone[], zone),
      ]),
  ]);
};

/** From a zone's counts to its cards. */
export function cardsByCounts(sheet: Sheet, zone: Zone): Step[] {
  const [possible, certain] = [sheet.possible(zone), sheet.certain(zone)];
  return SYMBOLS.flatMap((symbol) => {
    const bearers = BEARERS[symbol];
    const { min, max, minBy, maxBy } = sheet.bounds(zone, symbol);
    const usedUp = maxBy && sizeOf(certain & bearers) === max;
    const noRoom = minBy && sizeOf(certain & ~bearers) === sheet.size(zone) - min;
    const noSpare = minBy && sizeOf(possible & bearers) === min;
    return [
      ...cardStep(sheet, 'no-more', ['out', zone], usedUp ? bearers : 0, () => [
        maxBy,
        ...sheet.whyPlaced(certain & bearers),
      ]),
      ...cardStep(sheet, 'must-show', ['out', zone], noRoom ? ~bearers : 0, () => [
        minBy,
        ...sheet.whyPlaced(certain & ~bearers),
      ]),
      ...cardStep(sheet, 'all-needed', ['in', zone], noSpare ? bearers : 0, () => [
        minBy,
        ...sheet.whyOut(zone, bearers & ~possible),
      ]),
    ];
  });
}

export const fromCounts: Inference = (sheet) =>
  unknownZones(sheet).flatMap((zone) => cardsByCounts(sheet, zone));

export const fromCards: Inference = (sheet) =>
  unknownZones(sheet).flatMap((zone) => {
    const [possible, certain, size] = [sheet.possible(zone), sheet.certain(zone), sheet.size(zone)];
    const elsewhere = sheet.places.filter((place) => !zone.includes(place));
    const nowhereElse = elsewhere.reduce<Mask>((cards, place) => cards & ~sheet.possible([place]), possible);
    const among = (cards: Mask) => (step: Step) => ({ ...step, among: cardsOf(cards & possible) });
    const counts = SYMBOLS.flatMap((symbol) => {
      const [bearers, others] = [BEARERS[symbol], ALL_CARDS ^ BEARERS[symbol]];
      const cell = [zone, symbol] as const;
      return [
        ...countStep(sheet, 'known-cards', cell, { min: sizeOf(certain & bearers) }, () =>
          sheet.whyPlaced(certain & bearers),
        ),
        ...countStep(sheet, 'known-cards', cell, { max: size - sizeOf(certain & others) }, () =>
          sheet.whyPlaced(certain & others),
        ),
        ...countStep(sheet, 'possible-cards', cell, { max: sizeOf(possible & bearers) }, () =>
          sheet.whyOut(zone, bearers & ~possible),
        ).map(among(bearers)),
        ...countStep(sheet, 'possible-cards', cell, { min: size - sizeOf(possible & others) }, () =>
          sheet.whyOut(zone, others & ~possible),
        ).map(among(others)),
      ];
    });
    return [
      ...counts,
      ...bitsOf(nowhereElse).flatMap((card) =>
        cardStep(sheet, 'only-place', ['in', zone], card, () => sheet.whyOut(elsewhere, card)),
      ),
      ...cardStep(sheet, 'only-cards', ['in', zone], sizeOf(possible) === size ? possible : 0, () =>
        sheet.whyOut(zone, ALL_CARDS ^ possible),
      ),
      ...cardStep(sheet, 'full', ['out', zone], sizeOf(certain) === size ? possible : 0, () =>
        sheet.whyPlaced(certain),
      ),
    ];
  });
