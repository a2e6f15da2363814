import type { Seat } from '../../../core/game.ts';
import type { Side, Suspect, SymbolId } from '../cards.ts';

/** Under the expert rules, one card of a seat's row as dealt. Both numbers count from 0. */
export type Position = `${Seat}:${number}`;

/** Where a card was dealt. */
export type Place = Seat | Side | 'culprit' | Position;

/** One place, or several together: some cards of a row, or a seat and the sides that it has taken. */
export type Zone = readonly [Place, ...Place[]];

export const positionAt = (seat: Seat, index: number): Position => `${seat}:${index}`;

/** A place as a seat and, for a `Position`, an index in its row. Empty for the table's cards. */
export function seatAndIndex(place: Place): [seat?: Seat, index?: number] {
  if (typeof place === 'number') return [place];
  return place.includes(':') ? (place.split(':').map(Number) as [Seat, number]) : [];
}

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
  /** One answer, given with too many different cards silent for them all to show the symbol. */
  | 'same-answer'
  | 'accused'
  | 'seen'
  | 'laid-down'
  /** A symbol's total, less what the other places hold. */
  | 'total'
  /** A hand before a swap, the card taken, and both together. */
  | 'swap-sum'
  /** Some cards of a row, the rest of them, and both together. */
  | 'row-sum'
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
  /** True of each of the few hands that fit a few counts. It grades puzzles, and is in no explanation. */
  | 'every-hand'
  /** The start of a `Trial`. */
  | 'supposed'
  /** The opposite was tried, and cannot be. */
  | 'refuted';

/** One move of thought. */
export interface Step {
  readonly rule: Rule;
  readonly fact: Fact;
  readonly premises: readonly Step[];
  /** For `possible-cards`: those with the symbol (for a `min`, without it) that could still be in the zone. */
  readonly among?: readonly Suspect[];
  /** The index of the turn that it reads, if it reads one. */
  readonly turn?: number;
  /** For `same-answer`, in place of `turn`. */
  readonly turns?: readonly number[];
  /** For a sum: the zones that make up `whole`, or all 13 cards. A part with no premise counts as its least or most. */
  readonly sum?: { readonly parts: readonly Zone[]; readonly whole: Zone | null };
  /** The symbol that it turns on, and the cards whose whereabouts it leans on. */
  readonly symbol?: SymbolId;
  readonly cards?: readonly Suspect[];
  /** For `refuted`, whose premises are what the trial takes from outside itself. */
  readonly trial?: Trial;
}

/** Steps that cannot all hold: two bounds of one count or, with `card`, those that leave it no place. */
export interface Clash {
  readonly premises: readonly Step[];
  readonly card?: Suspect;
}

/** What would follow from a supposition, which is its first step. Unlike all others, these steps may be false. */
export interface Trial {
  readonly steps: readonly Step[];
  readonly clash: Clash;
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

/** Steps that only repeat a cell of the clue sheet. They are quoted by the steps that use them. */
export const isOnTheSheet = ({ rule }: Step): boolean => rule === 'own-hand' || rule === 'answer';

/** Steps in the order of reading: each trial's own come before the step that it proves. */
export const spelledOut = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [...spelledOut(step.trial?.steps ?? []), step]);

/** How many steps a person has to read to reach these. */
export const lengthOf = (...goals: readonly Step[]): number =>
  spelledOut(chainTo(...goals)).filter((step) => !isOnTheSheet(step)).length;

/** The item whose steps take the least reading. */
export function shortest<Item>(
  items: readonly Item[],
  stepsOf: (item: Item) => readonly Step[],
): Item | undefined {
  const lengths = items.map((item) => lengthOf(...stepsOf(item)));
  return items[lengths.indexOf(Math.min(...lengths))];
}

/** What a step takes from each premise or, after a trial, from those that clash. Cards that do not matter are left out. */
export function factsUsed(step: Step): { readonly fact: Fact; readonly source: Step }[] {
  const { premises, card } = step.trial?.clash ?? { premises: step.premises };
  const matter = card ? [card] : step.cards;
  return premises.map((source) => {
    const { fact } = source;
    const isCut = fact.kind !== 'count' && matter;
    return {
      source,
      fact: isCut ? { ...fact, cards: fact.cards.filter((one) => matter.includes(one)) } : fact,
    };
  });
}
