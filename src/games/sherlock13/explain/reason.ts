import type { Notes } from '../types.ts';
import { Areas, type Reply } from './areas.ts';
import { chainTo, lengthOf, type Step } from './facts.ts';
import { givens, repliesIn } from './givens.ts';
import { fromHands } from './hands.ts';
import { cardsByCounts, fromCards, fromCounts, fromOnlyPlaces, type Inference } from './inferences.ts';
import { Sheet } from './sheet.ts';
import { fromSums } from './sums.ts';

interface Skill {
  /** Each tier is tried only when those before it have nothing new. */
  readonly tiers: readonly (readonly Inference[])[];
  /** Whether it tells the cards of an expert hand apart. */
  readonly followsRows?: boolean;
  /** Of two ways to the same fact, the one that costs less is kept. */
  cost(step: Step): number;
}

const factsBehind = (step: Step): number => chainTo(step).length;

export const SKILLS = {
  /** Adds up the symbols, and crosses off the suspects that do not match the culprit's. */
  plain: { tiers: [[fromSums, (sheet) => cardsByCounts(sheet, sheet.culprit)]], cost: factsBehind },
  /** Also tries out hands. The daily cases are graded by it, so it must not change. */
  practised: { tiers: [[fromSums, fromCounts, fromCards], [fromHands]], cost: factsBehind },
  /** Takes only steps that a reader can check at a glance. */
  teacher: { tiers: [[fromSums, fromCounts, fromCards, fromOnlyPlaces]], followsRows: true, cost: lengthOf },
} satisfies Record<string, Skill>;

/** Takes every step that a skill can, or goes on until the sheet has a clash. */
export function workThrough(sheet: Sheet, { tiers, cost }: Skill): Sheet {
  const learnFrom = (tier: readonly Inference[]) =>
    tier
      .flatMap((infer) => infer(sheet))
      .map((step) => ({ step, cost: cost(step) }))
      .sort((one, other) => one.cost - other.cost)
      .filter(({ step }) => sheet.learn(step)).length > 0;
  while (!sheet.clash && tiers.some(learnFrom));
  return sheet;
}

/** Works through notes as a person would, without counting deals. Some deal must fit them. */
export function reason(notes: Notes, skill: Skill, replies: readonly Reply[] = repliesIn(notes)): Sheet {
  const areas = new Areas(notes, skill.followsRows ? replies : null);
  const sheet = new Sheet(notes, areas);
  for (const step of givens(notes, areas, replies)) sheet.learn(step);
  return workThrough(sheet, skill);
}
