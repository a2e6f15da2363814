import { itemAt, range } from '../../core/lists.ts';
import { type Random, seededRandom, shuffled } from '../../core/random.ts';
import { SUSPECTS, type Suspect } from './cards.ts';
import { neededClues, type Solution, solve } from './deduction/index.ts';
import { lastSteps } from './explain/chains.ts';
import { chainTo, isOnTheSheet, type Step } from './explain/facts.ts';
import { reason, SKILLS } from './explain/reason.ts';
import { rules } from './rules.ts';
import type { Notes, State } from './types.ts';
import { actions, notesOf } from './view.ts';

// A date's case is published the moment someone plays it. Tests pin a few, so a change to this file, to
// `seededRandom` or to the `practised` skill that would alter one fails.

/** From Monday to Sunday: the table's size, and the steps that solving it must take. */
export const GRADES = [
  { players: 3, steps: [4, 5] },
  { players: 3, steps: [6, 6] },
  { players: 3, steps: [7, 7] },
  { players: 4, steps: [8, 8] },
  { players: 3, steps: [9, 10] },
  { players: 4, steps: [11, 12] },
  { players: 4, steps: [13, 16] },
] as const;

/** Trying out hands is harder than its one step suggests, so it waits until Friday. */
const FIRST_SUBTLE_GRADE = 4;

/** A hand and a few answers, from which exactly one culprit follows. No answer is spare. */
export interface Case {
  readonly notes: Notes;
  readonly culprit: Suspect;
  /** An index into `GRADES`. */
  readonly grade: number;
}

const isSolved = ({ culprit, deals }: Solution): boolean => SUSPECTS.some((card) => culprit[card] === deals);

/** Seat 0's notes after it has asked every question, in some order. */
function askEverything(state: State, random: Random): Notes {
  const questions = actions(rules.view(state, 0)).filter(({ type }) => type !== 'accuse');
  const turns = shuffled(random, questions).flatMap((question) => {
    const played = rules.play(state, { seat: 0, ...question });
    return played.ok ? played.value.turns : [];
  });
  return { ...notesOf(rules.view(state, 0)), turns };
}

/** The steps by which a practised player would name the culprit. Empty if they could not. */
export const gradedSteps = (notes: Notes, suspect: Suspect): Step[] =>
  chainTo(...lastSteps(reason(notes, SKILLS.practised), { kind: 'guilty', suspect })).filter(
    (step) => !isOnTheSheet(step),
  );

/** The same key and grade always give the same case. */
export function makeCase(key: string, grade: number): Case {
  const {
    players,
    steps: [fewest, most],
  } = itemAt(GRADES, grade);
  const options = { players, expert: false };
  const random = seededRandom('case', key);
  for (;;) {
    const setup = { ...rules.deal(options, random), first: 0 };
    const everything = askEverything(rules.start(options, setup), random);
    const needed = neededClues(everything, isSolved) ?? range(everything.turns.length);
    const notes = { ...everything, turns: needed.map((index) => itemAt(everything.turns, index)) };
    if (!isSolved(solve(notes))) continue;
    const steps = gradedSteps(notes, setup.culprit);
    const isTooSubtle = grade < FIRST_SUBTLE_GRADE && steps.some(({ rule }) => rule === 'every-hand');
    if (steps.length >= fewest && steps.length <= most && !isTooSubtle)
      return { notes, culprit: setup.culprit, grade };
  }
}

/** The grade of a date such as `2026-12-25`: 0 on Mondays. */
export const gradeOn = (date: string): number => (new Date(`${date}T00:00Z`).getUTCDay() + 6) % 7;

export const dailyCase = (date: string): Case => makeCase(date, gradeOn(date));
