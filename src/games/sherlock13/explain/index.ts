import type { Seat } from '../../../core/game.ts';
import { SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import { neededClues, type Solution, solve } from '../deduction/index.ts';
import { bitOf } from '../deduction/masks.ts';
import type { Notes } from '../types.ts';
import { chainTo, type Step } from './facts.ts';
import { reason } from './reason.ts';
import type { Sheet } from './sheet.ts';

export type { Fact, Step, Zone } from './facts.ts';

export type Subject = { readonly suspect: Suspect } | { readonly seat: Seat; readonly symbol: SymbolId };

export type Finding =
  | { readonly kind: 'cleared' | 'guilty'; readonly suspect: Suspect }
  | { readonly kind: 'count'; readonly seat: Seat; readonly symbol: SymbolId; readonly count: number };

export interface Explanation {
  readonly finding: Finding;
  /** Null where no short chain was found: then it follows from `turns`, of which none is spare. */
  readonly steps: readonly Step[] | null;
  /** The indexes of the turns that it uses. */
  readonly turns: readonly number[];
}

/** A longer chain is no help to a person. Naming the culprit means clearing all the others, so it may take more. */
const MOST_STEPS = { cleared: 10, count: 10, guilty: 16 };

/** Steps that only repeat a cell of the clue sheet. They are quoted by the steps that use them. */
const isOnTheSheet = ({ rule }: Step): boolean => rule === 'own-hand' || rule === 'answer';

/** The turns that a step reads, by itself or through the cells that it quotes. */
export const turnsOf = (step: Step): number[] =>
  [step, ...step.premises.filter(isOnTheSheet)].flatMap(({ turn }) => turn ?? []);

function findingAbout(subject: Subject, solution: Solution): Finding | null {
  if ('suspect' in subject) {
    const deals = solution.culprit[subject.suspect];
    if (deals > 0 && deals < solution.deals) return null;
    return { kind: deals === 0 ? 'cleared' : 'guilty', suspect: subject.suspect };
  }
  const { seat, symbol } = subject;
  const [count, other] = solution.countsOf(seat, symbol);
  return count === undefined || other !== undefined ? null : { kind: 'count', seat, symbol, count };
}

function lastSteps(sheet: Sheet, finding: Finding): Step[] {
  if (finding.kind === 'count') {
    const { min, max, minBy, maxBy } = sheet.bounds(sheet.zoneOf(finding.seat), finding.symbol);
    return min === max ? [minBy, maxBy].filter((step) => step !== undefined) : [];
  }
  if (finding.kind === 'cleared')
    return [sheet.whyCleared(finding.suspect)].filter((step) => step !== undefined);
  return sheet.whyPlaced(bitOf(finding.suspect) & sheet.certain(['culprit']));
}

/** Says why things are settled for one seat. Some deal must fit the notes. */
export class Explainer {
  readonly solution: Solution;
  readonly #notes: Notes;
  #sheet: Sheet | undefined;

  constructor(notes: Notes) {
    this.#notes = notes;
    this.solution = solve(notes);
  }

  /** The suspects who may still be the culprit. */
  get suspects(): Suspect[] {
    return SUSPECTS.filter((card) => this.solution.culprit[card] > 0);
  }

  /** Null while the subject is not settled. */
  explain(subject: Subject): Explanation | null {
    const finding = findingAbout(subject, this.solution);
    if (!finding) return null;
    this.#sheet ??= reason(this.#notes);
    const goals = lastSteps(this.#sheet, finding);
    const chain = chainTo(...goals);
    const steps = chain.filter((step) => !isOnTheSheet(step) || goals.includes(step));
    if (steps.length > 0 && steps.length <= MOST_STEPS[finding.kind]) {
      return { finding, steps, turns: [...new Set(chain.flatMap(turnsOf))].sort((a, b) => a - b) };
    }
    const turns = neededClues(this.#notes, (solution) => findingAbout(subject, solution) !== null) ?? [];
    return { finding, steps: null, turns };
  }
}
