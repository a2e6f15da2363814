import type { Seat } from '../../../core/game.ts';
import { countSymbol, type Suspect, type SymbolId } from '../cards.ts';
import { bitOf, bitsOf, cardsOf } from '../deduction/masks.ts';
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
  const card = bitOf(finding.suspect);
  return finding.kind === 'cleared' ? distinct([sheet.whyCleared(card)]) : sheet.whyIn(sheet.culprit, card);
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
  const card = bitOf(finding.suspect);
  const innocent = sheet.possible(sheet.culprit) & (finding.kind === 'cleared' ? card : ~card);
  return bitsOf(innocent).map((bit) => ({ kind: 'out', zone: ['culprit'], cards: cardsOf(bit) }));
}

/** As `lastSteps`, after trials of whatever is lacking, the shortest first. If `nests`, a trial may hold others. */
export function lastStepsWithTrials(sheet: Sheet, finding: Finding, nests: boolean): Step[] {
  const facts = lacking(sheet, finding);
  if (!facts[0]) return lastSteps(sheet, finding);
  const plain = facts.flatMap((fact) => proveByTrial(sheet, fact, false) ?? []);
  const step = shortest(plain, (found) => [found]) ?? (nests ? proveByTrial(sheet, facts[0], true) : null);
  return step ? lastStepsWithTrials(withStep(sheet, step), finding, nests) : [];
}
