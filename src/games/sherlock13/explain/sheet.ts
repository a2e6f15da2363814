import { itemAt } from '../../../core/lists.ts';
import { SUSPECTS, SYMBOLS, type SymbolId } from '../cards.ts';
import { ALL_CARDS, BEARERS, bitsOf, indexOf, type Mask, maskOf, sizeOf } from '../deduction/masks.ts';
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

const limitOf = ({ size }: Area, symbol: SymbolId): number => Math.min(size, sizeOf(BEARERS[symbol]));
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
  readonly #possible: Mask[];
  readonly #outBy: (Step | undefined)[];
  /** By area, and by that and card. */
  readonly #certain: Mask[];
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
    this.#certain = original ? [...original.#certain] : areas.all.map(() => 0);
    this.#inBy = original ? [...original.#inBy] : Array(areas.all.length * CARDS).fill(undefined);
  }

  get culprit(): Area {
    return itemAt(this.areas.all, 0);
  }

  bounds(area: Area, symbol: SymbolId): Bounds {
    return this.#bounds[cellOf(area, symbol)] as Bounds;
  }

  /** The cards that may be in any of the smallest places that `covers` has a bit for. */
  possible({ covers }: Pick<Area, 'covers'>): Mask {
    let cards = 0;
    for (let rest = covers; rest !== 0; rest &= rest - 1) cards |= this.#possible[indexOf(rest & -rest)] ?? 0;
    return cards;
  }

  certain({ index }: Area): Mask {
    return this.#certain[index] ?? 0;
  }

  /** Why these cards are not in these places. The reader's own cards need no step. */
  whyOut({ covers }: Pick<Area, 'covers'>, cards: Mask): Step[] {
    const steps = bitsOf(cards).flatMap((card) =>
      bitsOf(covers).map((place) => this.#outBy[indexOf(place) * CARDS + indexOf(card)]),
    );
    const needed = distinct(steps).filter(({ rule }) => rule !== 'own-hand');
    return this.areas.followsRows ? this.#withoutSpares(needed, covers, cards) : needed;
  }

  /** Answers about a row overlap, so one step may rule out all that another does. */
  #withoutSpares(steps: readonly Step[], covers: number, cards: Mask): Step[] {
    const ruledOut = ({ fact }: Step, place: number): Mask =>
      fact.kind !== 'count' && (fact.kind === 'out') === Boolean(this.areas.coveredBy(fact.zone) & place)
        ? maskOf(fact.cards) & cards
        : 0;
    const isSpare = (step: Step, others: readonly Step[]) =>
      bitsOf(covers).every(
        (place) =>
          others.reduce((left, other) => left & ~ruledOut(other, place), ruledOut(step, place)) === 0,
      );
    return steps.reduce(
      (kept, step) => {
        const others = kept.filter((other) => other !== step);
        return isSpare(step, others) ? others : kept;
      },
      [...steps],
    );
  }

  whyIn({ index }: Area, cards: Mask): Step[] {
    return distinct(bitsOf(cards).map((card) => this.#inBy[index * CARDS + indexOf(card)]));
  }

  whyCleared(card: Mask): Step | undefined {
    return this.#outBy[indexOf(card)];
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
    const [covers, mask] = [this.areas.coveredBy(zone), maskOf(cards)];
    const everywhere = { covers: 2 ** this.areas.places.length - 1 };
    let isNew = false;
    const note = (steps: (Step | undefined)[], row: number, news: Mask) => {
      for (const card of bitsOf(news)) steps[row * CARDS + indexOf(card)] = step;
      isNew ||= news !== 0;
    };
    for (const area of kind === 'in' ? this.areas.all : []) {
      if (covers & ~area.covers) continue;
      note(this.#inBy, area.index, mask & ~this.certain(area));
      this.#certain[area.index] = this.certain(area) | mask;
    }
    for (const place of bitsOf(kind === 'out' ? covers : everywhere.covers ^ covers)) {
      const before = this.possible({ covers: place });
      note(this.#outBy, indexOf(place), mask & before);
      this.#possible[indexOf(place)] = before & ~mask;
    }
    const [homeless] = bitsOf(mask & ~this.possible(everywhere));
    if (homeless)
      this.clash = { premises: this.whyOut(everywhere, homeless), card: SUSPECTS[indexOf(homeless)] };
    return isNew;
  }
}
