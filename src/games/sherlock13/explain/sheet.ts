import type { Seat } from '../../../core/game.ts';
import { range, sum } from '../../../core/lists.ts';
import { SIDES, SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import { ALL_CARDS, BEARERS, bitOf, cardsOf, type Mask, maskOf, sizeOf } from '../deduction/masks.ts';
import type { Notes } from '../types.ts';
import { type CountFact, distinct, type Place, type Step, type Zone } from './facts.ts';

/** What is known of one count, and the steps that set its two ends. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly minBy?: Step;
  readonly maxBy?: Step;
}

/** All that a person has worked out so far, with the step behind each fact. It is about the cards as dealt. */
export class Sheet {
  readonly notes: Notes;
  readonly places: readonly Place[];
  /** Each place, then the zones that swaps have made. */
  readonly zones: Zone[];
  readonly #bounds = new Map<string, Bounds>();
  readonly #outBy = new Map<Place, Map<Suspect, Step>>();
  readonly #possible = new Map<Place, Mask>();
  readonly #placedBy = new Map<Suspect, Step>();

  constructor(notes: Notes) {
    const { players } = notes.options;
    this.notes = notes;
    this.places = ['culprit', ...range(players), ...(players === 2 ? SIDES : [])];
    this.zones = this.places.map((place) => [place]);
    for (const place of this.places) {
      this.#outBy.set(place, new Map());
      this.#possible.set(place, ALL_CARDS);
    }
  }

  /** Every card that a seat has held before a turn, by default up to now. */
  zoneOf(seat: Seat, before = Infinity): Zone {
    const sides = this.notes.turns.flatMap((turn, index) =>
      turn.type === 'take' && turn.seat === seat && index < before ? [turn.side] : [],
    );
    return [seat, ...sides];
  }

  /** The cards that a seat has laid down before a turn, by default up to now. */
  laidBy(seat: Seat, before = Infinity): Suspect[] {
    return this.notes.turns.flatMap((turn, index) =>
      turn.type === 'discard' && turn.seat === seat && index < before ? [turn.card] : [],
    );
  }

  size(zone: Zone): number {
    return sum(zone.map((place) => (typeof place === 'number' ? this.notes.hand.length : 1)));
  }

  bounds(zone: Zone, symbol: SymbolId): Bounds {
    return this.#bounds.get(`${zone}/${symbol}`) ?? { min: 0, max: this.#limit(zone, symbol) };
  }

  count(zone: Zone, symbol: SymbolId, min: number, max = Infinity): CountFact {
    const limit = this.#limit(zone, symbol);
    return { kind: 'count', zone, symbol, min: Math.max(0, min), max: Math.min(max, limit), limit };
  }

  possible(zone: Zone): Mask {
    return zone.reduce<Mask>((mask, place) => mask | (this.#possible.get(place) ?? 0), 0);
  }

  certain(zone: Zone): Mask {
    return maskOf(
      SUSPECTS.filter((card) => this.#placedBy.get(card)?.fact.zone.every((at) => zone.includes(at))),
    );
  }

  /** Why these cards are not in these places. The reader's own cards need no saying. */
  whyOut(places: readonly Place[], cards: Mask): Step[] {
    const steps = cardsOf(cards).flatMap((card) => places.map((place) => this.#outBy.get(place)?.get(card)));
    return distinct(steps).filter(({ rule }) => rule !== 'own-hand');
  }

  whyPlaced(cards: Mask): Step[] {
    return distinct(cardsOf(cards).map((card) => this.#placedBy.get(card)));
  }

  whyCleared(card: Suspect): Step | undefined {
    return this.#outBy.get('culprit')?.get(card);
  }

  /** Writes down what is new in a step. Gives whether anything was. */
  learn(step: Step): boolean {
    const { fact } = step;
    if (fact.kind === 'count') {
      const known = this.bounds(fact.zone, fact.symbol);
      if (fact.min <= known.min && fact.max >= known.max) return false;
      this.#bounds.set(`${fact.zone}/${fact.symbol}`, {
        ...known,
        ...(fact.min > known.min && { min: fact.min, minBy: step }),
        ...(fact.max < known.max && { max: fact.max, maxBy: step }),
      });
      return true;
    }
    const excluded = this.places.filter((place) => fact.zone.includes(place) === (fact.kind === 'out'));
    let isNew = false;
    for (const card of fact.cards) {
      if (fact.kind === 'in' && fact.zone.length < (this.#placedBy.get(card)?.fact.zone.length ?? Infinity)) {
        this.#placedBy.set(card, step);
        isNew = true;
      }
      for (const place of excluded.filter((other) => this.possible([other]) & bitOf(card))) {
        this.#possible.set(place, this.possible([place]) & ~bitOf(card));
        this.#outBy.get(place)?.set(card, step);
        isNew = true;
      }
    }
    return isNew;
  }

  #limit(zone: Zone, symbol: SymbolId): number {
    return Math.min(this.size(zone), sizeOf(BEARERS[symbol]));
  }
}
