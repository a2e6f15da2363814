import type { Notes } from '../types.ts';
import { chainTo } from './facts.ts';
import { givens } from './givens.ts';
import { fromHands } from './hands.ts';
import { cardsByCounts, fromCards, fromCounts, fromTotals, type Inference } from './inferences.ts';
import { Sheet } from './sheet.ts';

/** Each tier is tried only when those before it have nothing new. */
type Skill = readonly (readonly Inference[])[];

export const SKILLS = {
  /** Adds up the symbols, and crosses off the suspects that do not match the culprit's. */
  plain: [[fromTotals, (sheet) => cardsByCounts(sheet, ['culprit'])]],
  full: [[fromTotals, fromCounts, fromCards], [fromHands]],
} satisfies Record<string, Skill>;

/** Works through notes as a person would, without counting deals. Some deal must fit them. */
export function reason(notes: Notes, skill: Skill = SKILLS.full): Sheet {
  const sheet = new Sheet(notes);
  notes.turns.forEach((turn, index) => {
    if (turn.type === 'take' && turn.seat !== notes.seat)
      sheet.zones.push(sheet.zoneOf(turn.seat, index + 1));
  });
  for (const step of givens(sheet)) sheet.learn(step);
  const learnFrom = (tier: readonly Inference[]) =>
    tier
      .flatMap((infer) => infer(sheet))
      .map((step) => ({ step, length: chainTo(step).length }))
      // Of two ways to the same fact, the shorter is kept.
      .sort((one, other) => one.length - other.length)
      .filter(({ step }) => sheet.learn(step)).length > 0;
  while (skill.some(learnFrom));
  return sheet;
}
