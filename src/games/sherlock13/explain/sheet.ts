import { itemAt, range } from '../../../core/lists.ts';
import {
  ALL_CARDS,
  type Card,
  type CardSet,
  cardsIn,
  intersect,
  NO_CARDS,
  only,
  SHOWING,
  setOf,
  sizeOf,
  union,
  without,
} from '../card-set.ts';
import { SUSPECTS, SYMBOLS, type SymbolId } from '../cards.ts';
import type { Notes } from '../types.ts';
import type { Area, Areas } from './areas.ts';
import { type CardFact, type Clash, type CountFact, distinct, type Step } from './facts.ts';

/** What is known of one count, and the steps that set its two ends. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly minBy?: Step;
  readonly maxBy?: Step;
}

const CARDS = SUSPECTS.length;

/** The indexes of the smallest places that an area's `covers` has a bit for. */
const placesIn = (covers: number): number[] =>
  range(32 - Math.clz32(covers)).filter((place) => (covers >> place) & 1);

const limitOf = ({ size }: Area, symbol: SymbolId): number => Math.min(size, sizeOf(SHOWING[symbol]));
const cellOf = ({ index }: Area, symbol: SymbolId): number =>
  index * SYMBOLS.length + SYMBOLS.indexOf(symbol);

/** A bound that no hand could meet, as a supposition may give, is brought back to one that it could. */
export function countFact(area: Area, symbol: SymbolId, min: number, max = Infinity): CountFact {
  const limit = limitOf(area, symbol);
  const within = (bound: number) => Math.max(0, Math.min(bound, limit));
  return { kind: 'count', zone: area.zone, symbol, min: within(min), max: within(max), limit };
}

/** All that a person has worked out so far, with the step behind each fact. It is about the cards as dealt. */
export class Sheet {
  readonly notes: Notes;
  readonly areas: Areas;
  /** Only a supposition can lead to one. */
  clash: Clash | null = null;
  /** By area and symbol. */
  readonly #bounds: Bounds[];
  /** By smallest place, and by that and card. */
  readonly #possible: CardSet[];
  readonly #outBy: (Step | undefined)[];
  /** By area, and by that and card. */
  readonly #certain: CardSet[];
  readonly #inBy: (Step | undefined)[];

  /** Blank, or a copy to try something on. */
  constructor(notes: Notes, areas: Areas, original?: Sheet) {
    this.notes = notes;
    this.areas = areas;
    this.#bounds = original
      ? [...original.#bounds]
      : areas.all.flatMap((area) => SYMBOLS.map((symbol) => ({ min: 0, max: limitOf(area, symbol) })));
    this.#possible = original ? [...original.#possible] : areas.places.map(() => ALL_CARDS);
    this.#outBy = original ? [...original.#outBy] : Array(areas.places.length * CARDS).fill(undefined);
    this.#certain = original ? [...original.#certain] : areas.all.map(() => NO_CARDS);
    this.#inBy = original ? [...original.#inBy] : Array(areas.all.length * CARDS).fill(undefined);
  }

  get culprit(): Area {
    return itemAt(this.areas.all, 0);
  }

  bounds(area: Area, symbol: SymbolId): Bounds {
    return this.#bounds[cellOf(area, symbol)] as Bounds;
  }

  /** The cards that may be in any of the smallest places that `covers` has a bit for. */
  possible({ covers }: Pick<Area, 'covers'>): CardSet {
    let cards = NO_CARDS;
    for (let place = 0; covers >> place !== 0; place++)
      if ((covers >> place) & 1) cards = union(cards, this.#possible[place] ?? NO_CARDS);
    return cards;
  }

  certain({ index }: Area): CardSet {
    return this.#certain[index] ?? NO_CARDS;
  }

  /** Why these cards are not in these places. The reader's own cards need no step. */
  whyOut({ covers }: Pick<Area, 'covers'>, cards: CardSet): Step[] {
    const steps = cardsIn(cards).flatMap((card) =>
      placesIn(covers).map((place) => this.#outBy[place * CARDS + card]),
    );
    const needed = distinct(steps).filter(({ rule }) => rule !== 'own-hand');
    return this.areas.followsRows ? this.#withoutSpares(needed, covers, cards) : needed;
  }

  /** Answers about a row overlap, so one step may rule out all that another does. */
  #withoutSpares(steps: readonly Step[], covers: number, cards: CardSet): Step[] {
    const ruledOut = ({ fact }: Step, place: number): CardSet =>
      fact.kind !== 'count' &&
      (fact.kind === 'out') === Boolean(this.areas.coveredBy(fact.zone) & (1 << place))
        ? intersect(setOf(...fact.cards), cards)
        : NO_CARDS;
    const isSpare = (step: Step, others: readonly Step[]) =>
      placesIn(covers).every(
        (place) =>
          others.reduce((left, other) => without(left, ruledOut(other, place)), ruledOut(step, place)) ===
          NO_CARDS,
      );
    return steps.reduce(
      (kept, step) => {
        const others = kept.filter((other) => other !== step);
        return isSpare(step, others) ? others : kept;
      },
      [...steps],
    );
  }

  whyIn({ index }: Area, cards: CardSet): Step[] {
    return distinct(cardsIn(cards).map((card) => this.#inBy[index * CARDS + card]));
  }

  whyCleared(card: Card): Step | undefined {
    return this.#outBy[card];
  }

  /** Writes down what is new in a step. Gives whether anything was. */
  learn(step: Step): boolean {
    if (this.clash) return false;
    return step.fact.kind === 'count' ? this.#learnCount(step, step.fact) : this.#learnCards(step, step.fact);
  }

  #learnCount(step: Step, { zone, symbol, min, max }: CountFact): boolean {
    const cell = cellOf(this.areas.of(zone), symbol);
    const known = itemAt(this.#bounds, cell);
    if (min <= known.min && max >= known.max) return false;
    const bounds = {
      min: Math.max(min, known.min),
      max: Math.min(max, known.max),
      minBy: min > known.min ? step : known.minBy,
      maxBy: max < known.max ? step : known.maxBy,
    };
    this.#bounds[cell] = bounds;
    if (bounds.min > bounds.max) this.clash = { premises: distinct([bounds.minBy, bounds.maxBy]) };
    return true;
  }

  #learnCards(step: Step, { kind, zone, cards }: CardFact): boolean {
    const [covers, set] = [this.areas.coveredBy(zone), setOf(...cards)];
    const everywhere = { covers: 2 ** this.areas.places.length - 1 };
    let isNew = false;
    const note = (steps: (Step | undefined)[], row: number, news: CardSet) => {
      for (const card of cardsIn(news)) steps[row * CARDS + card] = step;
      isNew ||= news !== NO_CARDS;
    };
    for (const area of kind === 'in' ? this.areas.all : []) {
      if (covers & ~area.covers) continue;
      note(this.#inBy, area.index, without(set, this.certain(area)));
      this.#certain[area.index] = union(this.certain(area), set);
    }
    for (const place of placesIn(kind === 'out' ? covers : everywhere.covers ^ covers)) {
      const before = itemAt(this.#possible, place);
      note(this.#outBy, place, intersect(set, before));
      this.#possible[place] = without(before, set);
    }
    const [homeless] = cardsIn(without(set, this.possible(everywhere)));
    if (homeless !== undefined)
      this.clash = { premises: this.whyOut(everywhere, only(homeless)), card: SUSPECTS[homeless] };
    return isNew;
  }
}
