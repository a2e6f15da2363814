import type { Explanation } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { answersOn } from './answers.ts';
import { spotName } from './marks.ts';
import { spotsOf } from './reasons.ts';

/** An explanation that is being read. It keeps its own notes, since the others play on meanwhile. */
export interface Why {
  readonly explanation: Explanation;
  readonly notes: Notes;
  readonly step: number;
}

/** The spots on the sheet that the step in view uses. */
export function litSpots({ explanation, step, notes }: Why): Set<string> {
  const current = explanation.steps?.[step];
  if (current) return new Set(spotsOf(current));
  const answers = answersOn(notes).filter(({ index }) => explanation.turns.includes(index));
  return new Set(answers.map(({ seat, symbol }) => spotName({ kind: 'cell', seat, symbol })));
}

/** More answers leave an explanation true. A swap, a corrected entry or a step back in a replay may not. */
export function stillHolds({ notes: then }: Why, now: Notes | null): boolean {
  if (!now) return false;
  const { length } = then.turns;
  const isContinued = JSON.stringify({ ...now, turns: now.turns.slice(0, length) }) === JSON.stringify(then);
  return isContinued && !now.turns.slice(length).some(({ type }) => type === 'take' || type === 'discard');
}
