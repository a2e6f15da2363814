import { SUSPECTS, type Suspect } from '../../../../games/sherlock13/cards.ts';
import { factsUsed, seatAndIndex, spelledOut } from '../../../../games/sherlock13/explain/facts.ts';
import type { Explainer, Explanation, Fact } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { answersOn } from './answers.ts';
import { spotName } from './marks.ts';

/** An explanation that is being read. It keeps its own notes, since the others play on meanwhile. */
export interface Why {
  readonly explanation: Explanation;
  readonly notes: Notes;
  /** A hint's steps come after where to look, and before the answer. `step` counts those two as well. */
  readonly isHint?: boolean;
  readonly step: number;
}

function spotsOf(fact: Fact): string[] {
  if (fact.kind !== 'count') return fact.cards.map((suspect) => spotName({ kind: 'suspect', suspect }));
  const { symbol, zone } = fact;
  const [seat] = seatAndIndex(zone[0]);
  return [spotName(seat === undefined ? { kind: 'symbol', symbol } : { kind: 'cell', seat, symbol })];
}

/** The turns that an explanation's first step with any reads. Where it has no steps, all that it needs. */
export function openingTurns({ steps, turns }: Explanation): readonly number[] {
  const read = spelledOut(steps ?? []).map((step) =>
    [step, ...step.premises].flatMap((one) => one.turns ?? one.turn ?? []),
  );
  return [...new Set(read.find(({ length }) => length > 0) ?? turns)].sort((one, other) => one - other);
}

/** The spots on the sheet that the step in view reads or settles. */
export function litSpots({ explanation, step, notes, isHint }: Why): Set<string> {
  const { finding } = explanation;
  const steps = spelledOut(explanation.steps ?? []);
  const index = isHint ? step - 1 : step;
  const current = steps[index];
  if (current) {
    const isHeldBack = isHint && index === steps.length - 1;
    const facts = [...(isHeldBack ? [] : [current]), ...factsUsed(current)].map(({ fact }) => fact);
    return new Set(facts.flatMap(spotsOf));
  }
  if (index >= Math.max(1, steps.length) && finding.kind !== 'count')
    return new Set(settledBy(explanation).map((suspect) => spotName({ kind: 'suspect', suspect })));
  const turns = openingTurns(explanation);
  const answers = answersOn(notes).filter(
    (answer) => turns.includes(answer.index) && answer.seat !== notes.seat,
  );
  return new Set(answers.map(({ seat, symbol }) => spotName({ kind: 'cell', seat, symbol })));
}

/** More answers leave an explanation true. A swap, a corrected entry or a step back in a replay may not. */
export function stillHolds({ notes: then }: Why, now: Notes | null): boolean {
  if (!now) return false;
  const { length } = then.turns;
  const isContinued = JSON.stringify({ ...now, turns: now.turns.slice(0, length) }) === JSON.stringify(then);
  return isContinued && !now.turns.slice(length).some(({ type }) => type === 'take' || type === 'discard');
}

/** The suspects that an explanation settles. Its last step may clear several at once. */
export function settledBy({ finding, steps }: Explanation): readonly Suspect[] {
  const fact = steps?.at(-1)?.fact;
  if (finding.kind === 'count') return [];
  return fact && fact.kind !== 'count' && fact.cards.includes(finding.suspect)
    ? fact.cards
    : [finding.suspect];
}

/** The easiest cleared suspect that has had no hint, then the culprit, and then each again in turn. `hinted` is oldest first. */
export function nextHint(
  explainer: Explainer,
  isUnmarked: (suspect: Suspect) => boolean,
  hinted: readonly Suspect[],
): Suspect | undefined {
  const { suspects } = explainer;
  const overlooked = SUSPECTS.filter((suspect) => !suspects.includes(suspect) && isUnmarked(suspect));
  const worthHinting = [...overlooked, ...(suspects.length === 1 ? suspects : [])];
  const isNew = (suspect: Suspect) => !hinted.includes(suspect);
  return (
    explainer.easiest(overlooked.filter(isNew)) ??
    worthHinting.find(isNew) ??
    hinted.find((suspect) => worthHinting.includes(suspect))
  );
}
