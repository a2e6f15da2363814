import { SYMBOLS, type SymbolId } from '../cards.ts';
import { ALL_CARDS, BEARERS, bitsOf, cardsOf, type Mask, maskOf, sizeOf } from '../deduction/masks.ts';
import type { Area } from './areas.ts';
import { distinct, type Rule, type Step } from './facts.ts';
import { countFact, type Sheet } from './sheet.ts';

/** The new steps that one kind of reasoning can take from the sheet as it stands. */
export type Inference = (sheet: Sheet) => Step[];

/** All of a step but its fact. It is worked out only for a fact that is new. */
export type Grounds = () => Omit<Step, 'fact' | 'premises'> & { premises: readonly (Step | undefined)[] };

function stepOf(fact: Step['fact'], grounds: Grounds): Step {
  const given = grounds();
  return { ...given, fact, premises: distinct(given.premises) };
}

/** Gathers the steps that would tell a sheet anything new. */
export class News {
  readonly steps: Step[] = [];
  readonly #sheet: Sheet;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  atLeast(area: Area, symbol: SymbolId, min: number, grounds: Grounds): void {
    if (min > this.#sheet.bounds(area, symbol).min)
      this.steps.push(stepOf(countFact(area, symbol, min), grounds));
  }

  atMost(area: Area, symbol: SymbolId, max: number, grounds: Grounds): void {
    if (max < this.#sheet.bounds(area, symbol).max)
      this.steps.push(stepOf(countFact(area, symbol, 0, max), grounds));
  }

  cards(kind: 'in' | 'out', area: Area, cards: Mask, grounds: Grounds): void {
    const news = cards & this.#sheet.possible(area) & ~this.#sheet.certain(area);
    if (news !== 0) this.steps.push(stepOf({ kind, zone: area.zone, cards: cardsOf(news) }, grounds));
  }
}

export const unknownAreas = ({ areas, notes }: Sheet): Area[] =>
  areas.all.filter(({ zone: [place] }) => place !== notes.seat);

/** Grounds that lean on some cards being in an area, or being out of it. */
const leaning =
  (sheet: Sheet, area: Area, kind: 'in' | 'out') =>
  (rule: Rule, cards: Mask, symbol?: SymbolId, bound?: Step): ReturnType<Grounds> => ({
    rule,
    symbol,
    cards: cardsOf(cards),
    premises: [bound, ...(kind === 'in' ? sheet.whyIn(area, cards) : sheet.whyOut(area, cards))],
  });

/** From an area's counts to its cards. */
export function cardsByCounts(sheet: Sheet, area: Area): Step[] {
  const news = new News(sheet);
  const [possible, certain] = [sheet.possible(area), sheet.certain(area)];
  const [held, missing] = [leaning(sheet, area, 'in'), leaning(sheet, area, 'out')];
  for (const symbol of SYMBOLS) {
    const bearers = BEARERS[symbol];
    const { min, max, minBy, maxBy } = sheet.bounds(area, symbol);
    if (maxBy && sizeOf(certain & bearers) === max)
      news.cards('out', area, bearers, () => held('no-more', certain & bearers, symbol, maxBy));
    if (minBy && sizeOf(certain & ~bearers) === area.size - min)
      news.cards('out', area, ~bearers, () => held('must-show', certain & ~bearers, symbol, minBy));
    if (minBy && sizeOf(possible & bearers) === min)
      news.cards('in', area, bearers, () => missing('all-needed', bearers & ~possible, symbol, minBy));
  }
  return news.steps;
}

export const fromCounts: Inference = (sheet) =>
  unknownAreas(sheet).flatMap((area) => cardsByCounts(sheet, area));

/** From an area's cards to its counts, and to its other cards. */
function byCards(sheet: Sheet, area: Area): Step[] {
  const news = new News(sheet);
  const [possible, certain, { size }] = [sheet.possible(area), sheet.certain(area), area];
  const [held, missing] = [leaning(sheet, area, 'in'), leaning(sheet, area, 'out')];
  for (const symbol of SYMBOLS) {
    const [bearers, others] = [BEARERS[symbol], ALL_CARDS ^ BEARERS[symbol]];
    const known = (cards: Mask) => () => held('known-cards', certain & cards, symbol);
    const left = (cards: Mask) => () => ({
      ...missing('possible-cards', cards & ~possible, symbol),
      among: cardsOf(cards & possible),
    });
    news.atLeast(area, symbol, sizeOf(certain & bearers), known(bearers));
    news.atMost(area, symbol, size - sizeOf(certain & others), known(others));
    news.atMost(area, symbol, sizeOf(possible & bearers), left(bearers));
    news.atLeast(area, symbol, size - sizeOf(possible & others), left(others));
  }
  if (sizeOf(possible) === size)
    news.cards('in', area, possible, () => missing('only-cards', ALL_CARDS ^ possible));
  if (sizeOf(certain) === size) news.cards('out', area, possible, () => held('full', certain));
  return news.steps;
}

export const fromCards: Inference = (sheet) => unknownAreas(sheet).flatMap((area) => byCards(sheet, area));

/** A card that can be nowhere else. */
export const fromOnlyPlaces: Inference = (sheet) => {
  const news = new News(sheet);
  const { areas, notes } = sheet;
  const unknown = (2 ** areas.places.length - 1) ^ areas.of([notes.seat]).covers;
  for (const area of unknownAreas(sheet)) {
    const elsewhere = { covers: unknown & ~area.covers };
    for (const card of bitsOf(ALL_CARDS & ~maskOf(notes.hand) & ~sheet.possible(elsewhere)))
      news.cards('in', area, card, () => ({
        rule: 'only-place',
        cards: cardsOf(card),
        premises: sheet.whyOut(elsewhere, card),
      }));
  }
  return news.steps;
};
