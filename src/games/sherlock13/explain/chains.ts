import type { Seat } from '../../../core/game.ts';
import { intersect, setOf, suspectsIn, without } from '../card-set.ts';
import { countSymbol, SUSPECTS, type Suspect, type SymbolId } from '../cards.ts';
import { distinct, type Fact, type Step, shortest } from './facts.ts';
import { laidBy } from './givens.ts';
import { countFact, type Sheet } from './sheet.ts';
import { proveByTrial, withStep } from './trials.ts';

export type Finding =
  | { readonly kind: 'cleared' | 'guilty'; readonly suspect: Suspect }
  | { readonly kind: 'count'; readonly seat: Seat; readonly symbol: SymbolId; readonly count: number };

/** The steps on a sheet that state a finding. Empty if it has not got that far. */
export function lastSteps(sheet: Sheet, finding: Finding): Step[] {
  if (finding.kind === 'count') {
    const held = sheet.areas.of(sheet.areas.heldBy(finding.seat));
    const { min, max, minBy, maxBy } = sheet.bounds(held, finding.symbol);
    return min === max ? distinct([minBy, maxBy]) : [];
  }
  const { kind, suspect } = finding;
  return kind === 'cleared'
    ? distinct([sheet.whyCleared(SUSPECTS.indexOf(suspect))])
    : sheet.whyIn(sheet.culprit, setOf(suspect));
}

/** The facts that a sheet still lacks for a finding. */
function lacking(sheet: Sheet, finding: Finding): Fact[] {
  if (finding.kind === 'count') {
    const { seat, symbol } = finding;
    const held = sheet.areas.of(sheet.areas.heldBy(seat));
    const count = finding.count + countSymbol(laidBy(sheet.notes, seat), symbol);
    const { min, max } = sheet.bounds(held, symbol);
    return [
      ...(min < count ? [countFact(held, symbol, count)] : []),
      ...(max > count ? [countFact(held, symbol, 0, count)] : []),
    ];
  }
  const innocent = (finding.kind === 'cleared' ? intersect : without)(
    sheet.possible(sheet.culprit),
    setOf(finding.suspect),
  );
  return suspectsIn(innocent).map((card) => ({ kind: 'out', zone: ['culprit'], cards: [card] }));
}

/** As `lastSteps`, after trials of whatever is lacking, the shortest first. If `nests`, a trial may hold others. */
export function lastStepsWithTrials(sheet: Sheet, finding: Finding, nests: boolean): Step[] {
  const facts = lacking(sheet, finding);
  if (!facts[0]) return lastSteps(sheet, finding);
  const plain = facts.flatMap((fact) => proveByTrial(sheet, fact, false) ?? []);
  const step = shortest(plain, (found) => [found]) ?? (nests ? proveByTrial(sheet, facts[0], true) : null);
  return step ? lastStepsWithTrials(withStep(sheet, step), finding, nests) : [];
}
