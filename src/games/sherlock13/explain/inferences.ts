import {
  type CardSet,
  cardsIn,
  complement,
  intersect,
  NO_CARDS,
  only,
  SHOWING,
  setOf,
  sizeOf,
  suspectsIn,
  union,
  without,
} from '../card-set.ts';
import { SYMBOLS, type SymbolId } from '../cards.ts';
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

  cards(kind: 'in' | 'out', area: Area, cards: CardSet, grounds: Grounds): void {
    const news = without(intersect(cards, this.#sheet.possible(area)), this.#sheet.certain(area));
    if (news !== NO_CARDS)
      this.steps.push(stepOf({ kind, zone: area.zone, cards: suspectsIn(news) }, grounds));
  }
}

export const unknownAreas = ({ areas, notes }: Sheet): Area[] =>
  areas.all.filter(({ zone: [place] }) => place !== notes.seat);

/** Grounds that lean on some cards being in an area, or being out of it. */
const leaning =
  (sheet: Sheet, area: Area, kind: 'in' | 'out') =>
  (rule: Rule, cards: CardSet, symbol?: SymbolId, bound?: Step): ReturnType<Grounds> => ({
    rule,
    symbol,
    cards: suspectsIn(cards),
    premises: [bound, ...(kind === 'in' ? sheet.whyIn(area, cards) : sheet.whyOut(area, cards))],
  });

/** From an area's counts to its cards. */
export function cardsByCounts(sheet: Sheet, area: Area): Step[] {
  const news = new News(sheet);
  const [possible, certain] = [sheet.possible(area), sheet.certain(area)];
  const [held, missing] = [leaning(sheet, area, 'in'), leaning(sheet, area, 'out')];
  for (const symbol of SYMBOLS) {
    const showing = SHOWING[symbol];
    const { min, max, minBy, maxBy } = sheet.bounds(area, symbol);
    if (maxBy && sizeOf(intersect(certain, showing)) === max)
      news.cards('out', area, showing, () => held('no-more', intersect(certain, showing), symbol, maxBy));
    if (minBy && sizeOf(without(certain, showing)) === area.size - min)
      news.cards('out', area, complement(showing), () =>
        held('must-show', without(certain, showing), symbol, minBy),
      );
    if (minBy && sizeOf(intersect(possible, showing)) === min)
      news.cards('in', area, showing, () => missing('all-needed', without(showing, possible), symbol, minBy));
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
    const [showing, others] = [SHOWING[symbol], complement(SHOWING[symbol])];
    const known = (cards: CardSet) => () => held('known-cards', intersect(certain, cards), symbol);
    const left = (cards: CardSet) => () => ({
      ...missing('possible-cards', without(cards, possible), symbol),
      among: suspectsIn(intersect(cards, possible)),
    });
    news.atLeast(area, symbol, sizeOf(intersect(certain, showing)), known(showing));
    news.atMost(area, symbol, size - sizeOf(intersect(certain, others)), known(others));
    news.atMost(area, symbol, sizeOf(intersect(possible, showing)), left(showing));
    news.atLeast(area, symbol, size - sizeOf(intersect(possible, others)), left(others));
  }
  if (sizeOf(possible) === size)
    news.cards('in', area, possible, () => missing('only-cards', complement(possible)));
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
    for (const card of cardsIn(complement(union(setOf(...notes.hand), sheet.possible(elsewhere)))).map(only))
      news.cards('in', area, card, () => ({
        rule: 'only-place',
        cards: suspectsIn(card),
        premises: sheet.whyOut(elsewhere, card),
      }));
  }
  return news.steps;
};
