import type { Seat } from '../../../core/game.ts';
import type { Side, Suspect, SymbolId } from '../cards.ts';

/** Where a card was dealt. */
export type Place = Seat | Side | 'culprit';

/** One place or, for a player who has swapped, every card that they have held: their seat, then the sides taken. */
export type Zone = readonly [Place, ...Place[]];

export interface CountFact {
  readonly kind: 'count';
  readonly zone: Zone;
  readonly symbol: SymbolId;
  readonly min: number;
  readonly max: number;
  /** The most that the zone could hold in any case. A `max` that high says nothing. */
  readonly limit: number;
}

export interface CardFact {
  readonly kind: 'in' | 'out';
  readonly zone: Zone;
  readonly cards: readonly Suspect[];
}

export type Fact = CountFact | CardFact;

export type Rule =
  // Read straight from the notes
  | 'own-hand'
  | 'answer'
  | 'answer-but-silent'
  | 'answer-after-swap'
  | 'accused'
  | 'seen'
  | 'laid-down'
  /** A symbol's total, less what the other places hold. */
  | 'total'
  /** A hand before a swap, the card taken, and both together. */
  | 'swap-sum'
  /** The cards that are known to be there, or that could be, bound a count. */
  | 'known-cards'
  | 'possible-cards'
  /** The count is used up, so no other card with the symbol is there. */
  | 'no-more'
  /** Every card still unknown there must show the symbol. */
  | 'must-show'
  /** Only just enough cards with the symbol are left. */
  | 'all-needed'
  | 'only-place'
  | 'only-cards'
  | 'full'
  /** True of each of the few hands that fit a few counts. */
  | 'every-hand';

/** One move of thought. */
export interface Step {
  readonly rule: Rule;
  readonly fact: Fact;
  readonly premises: readonly Step[];
  /** For `possible-cards`: those with the symbol (for a `min`, without it) that could still be in the zone. */
  readonly among?: readonly Suspect[];
  /** The index of the turn that it reads, if it reads one. */
  readonly turn?: number;
}

export const sameZone = (one: Zone, other: Zone): boolean =>
  one.length === other.length && one.every((place, index) => place === other[index]);

/** A step and all that it rests on, each after its own premises. */
export function chainTo(...goals: readonly Step[]): Step[] {
  const chain = new Set<Step>();
  const visit = (step: Step) => {
    if (chain.has(step)) return;
    step.premises.forEach(visit);
    chain.add(step);
  };
  goals.forEach(visit);
  return [...chain];
}

/** The steps that are there, each once. */
export const distinct = (steps: readonly (Step | undefined)[]): Step[] => [
  ...new Set(steps.filter((step) => step !== undefined)),
];
