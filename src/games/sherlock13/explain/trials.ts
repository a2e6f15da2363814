import { suspectsIn, without } from '../card-set.ts';
import { SYMBOLS } from '../cards.ts';
import { chainTo, type Fact, lengthOf, type Step, shortest } from './facts.ts';
import { unknownAreas } from './inferences.ts';
import { SKILLS, workThrough } from './reason.ts';
import { countFact, Sheet } from './sheet.ts';

// Reasoning by supposition. Finding what to suppose is a search, but all that is found is spelled out in steps.

const ROUNDS = 2;
const ENDINGS_TRIED = 60;

/** A fact about one card, or one end of a count. */
function opposite(fact: Fact): Fact {
  if (fact.kind !== 'count') return { ...fact, kind: fact.kind === 'in' ? 'out' : 'in' };
  return fact.min > 0
    ? { ...fact, min: 0, max: fact.min - 1 }
    : { ...fact, min: fact.max + 1, max: fact.limit };
}

/** A copy of a sheet, with all that follows from some more steps. */
export function withStep(sheet: Sheet, ...steps: readonly Step[]): Sheet {
  const copy = new Sheet(sheet.notes, sheet.areas, sheet);
  for (const step of steps) copy.learn(step);
  return workThrough(copy, SKILLS.teacher);
}

/** What is worth supposing: where a card is, or a count at one of its ends. */
function doubts(sheet: Sheet): Fact[] {
  return unknownAreas(sheet).flatMap((area) => {
    const open = without(sheet.possible(area), sheet.certain(area));
    const cards = suspectsIn(open).map((card): Fact => ({ kind: 'in', zone: area.zone, cards: [card] }));
    const counts = SYMBOLS.flatMap((symbol) => {
      const { min, max } = sheet.bounds(area, symbol);
      return min < max ? [countFact(area, symbol, 0, min), countFact(area, symbol, max)] : [];
    });
    return [...counts, ...cards];
  });
}

/**
 * Refutes whatever it can, until `goalsOf` finds its steps on the sheet, and gives that sheet.
 * More rounds than a few would make a chain too long to read.
 */
export function eliminate(sheet: Sheet, goalsOf: (sheet: Sheet) => readonly Step[], rounds = ROUNDS): Sheet {
  if (goalsOf(sheet).length > 0 || rounds === 0) return sheet;
  const refuted = doubts(sheet)
    .flatMap((fact) => proveByTrial(sheet, opposite(fact), false) ?? [])
    .sort((one, other) => lengthOf(one) - lengthOf(other));
  if (refuted.length === 0) return sheet;
  const ends = refuted
    .slice(0, ENDINGS_TRIED)
    .map((step) => withStep(sheet, step))
    .filter((end) => goalsOf(end).length > 0);
  return shortest(ends, goalsOf) ?? eliminate(withStep(sheet, ...refuted), goalsOf, rounds - 1);
}

/** Supposes the opposite of a fact, and follows that to a clash. If `nests`, the trial may hold trials of its own. */
export function proveByTrial(sheet: Sheet, fact: Fact, nests: boolean): Step | null {
  const supposed: Step = { rule: 'supposed', fact: opposite(fact), premises: [] };
  const tried = withStep(sheet, supposed);
  const { clash } = nests ? eliminate(tried, (end) => end.clash?.premises ?? []) : tried;
  if (!clash) return null;
  const inside = new Set([supposed]);
  const outside = new Set<Step>();
  for (const step of chainTo(...clash.premises))
    if (step.premises.some((premise) => inside.has(premise))) inside.add(step);
  for (const { premises } of [...inside, clash])
    for (const premise of premises) if (!inside.has(premise)) outside.add(premise);
  return { rule: 'refuted', fact, premises: [...outside], trial: { steps: [...inside], clash } };
}
