import type { Seat } from '../../../core/game.ts';
import { SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import { neededClues, type Solution, solve } from '../deduction/index.ts';
import type { Notes } from '../types.ts';
import { type Finding, lastSteps, lastStepsWithTrials } from './chains.ts';
import { chainTo, isOnTheSheet, lengthOf, type Step, shortest } from './facts.ts';
import { repliesIn } from './givens.ts';
import { reason, SKILLS } from './reason.ts';
import type { Sheet } from './sheet.ts';
import { eliminate } from './trials.ts';

export { type Fact, type Step, spelledOut, type Zone } from './facts.ts';
export type { Finding };

export type Subject = { readonly suspect: Suspect } | { readonly seat: Seat; readonly symbol: SymbolId };

export interface Explanation {
  readonly finding: Finding;
  /** Null where no short chain was found: then it follows from `turns`, of which none is spare. */
  readonly steps: readonly Step[] | null;
  /** The indexes of the turns that it uses. */
  readonly turns: readonly number[];
}

/**
 * A longer chain is no help to a person. The steps within trials count.
 * Naming the culprit means clearing all the others, so it may take more.
 */
const MOST_STEPS = { cleared: 20, count: 20, guilty: 60 };
/** Up to these lengths, a chain is not worth a second look, or a third and slower one. */
const SHORT_ENOUGH = 3;
const WORTH_SHORTENING = 16;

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

function explanationOf(finding: Finding, goals: readonly Step[]): Explanation {
  const chain = chainTo(...goals);
  return {
    finding,
    steps: chain.filter((step) => !isOnTheSheet(step) || goals.includes(step)),
    turns: [...new Set(chain.flatMap(({ turn, turns }) => turns ?? turn ?? []))].sort((a, b) => a - b),
  };
}

/** Says why things are settled for one seat. Some deal must fit the notes. */
export class Explainer {
  readonly solution: Solution;
  readonly #notes: Notes;
  #worked: Sheet | undefined;

  constructor(notes: Notes) {
    this.#notes = notes;
    this.solution = solve(notes);
  }

  /** The suspects who may still be the culprit. */
  get suspects(): Suspect[] {
    return SUSPECTS.filter((card) => this.solution.culprit[card] > 0);
  }

  get #sheet(): Sheet {
    this.#worked ??= reason(this.#notes, SKILLS.teacher);
    return this.#worked;
  }

  /** Of these cleared suspects, the one that looks quickest to explain. */
  easiest(suspects: readonly Suspect[]): Suspect | undefined {
    const goalsOf = (suspect: Suspect) => lastSteps(this.#sheet, { kind: 'cleared', suspect });
    const direct = suspects.filter((suspect) => goalsOf(suspect).length > 0);
    return shortest(direct, goalsOf) ?? suspects[0];
  }

  /** Null while the subject is not settled. */
  explain(subject: Subject): Explanation | null {
    const finding = findingAbout(subject, this.solution);
    if (!finding) return null;
    const fits = (most: number) => (goals: readonly Step[]) => goals.length > 0 && lengthOf(...goals) <= most;
    const direct = lastSteps(this.#sheet, finding);
    if (fits(SHORT_ENOUGH)(direct)) return explanationOf(finding, direct);

    // With the spare answers left out, reasoning takes fewer detours.
    const notes = this.#notes;
    const turns = neededClues(notes, (solution) => findingAbout(subject, solution) !== null) ?? [];
    const replies = repliesIn(notes).filter(({ turn }) => turns.includes(turn));
    const lean = reason(notes, SKILLS.teacher, replies);
    const isReadable = fits(MOST_STEPS[finding.kind]);
    const found = [this.#sheet, lean].map((sheet) => lastStepsWithTrials(sheet, finding, false));
    const goalsOn = (sheet: Sheet) => lastSteps(sheet, finding);
    // A fact about some hand may settle several suspects at once.
    if (!found.some(fits(WORTH_SHORTENING))) found.push(goalsOn(eliminate(lean, goalsOn)));
    const goals =
      shortest(found.filter(isReadable), (steps) => steps) ?? lastStepsWithTrials(lean, finding, true);
    return isReadable(goals) ? explanationOf(finding, goals) : { finding, steps: null, turns };
  }
}
