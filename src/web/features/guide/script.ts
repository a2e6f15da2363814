import type { Ms } from '../../../core/game.ts';
import { sum } from '../../../core/lists.ts';
import type { Audience, GuideState } from '../../../protocol/guide.ts';
import { type Chapter, chaptersFor, type GameGuide, type GuideStep } from '../../game-api/guide.ts';

/** The id of the place after the last step. */
export const PRACTICE = 'practice';

export interface ScriptedStep extends GuideStep {
  readonly chapter: Chapter;
}

/** The steps that this party is shown, in order. */
export const scriptFor = (guide: GameGuide, audience: Audience): ScriptedStep[] =>
  chaptersFor(guide, audience)
    .filter(({ title, isOptional }) => !isOptional || audience.extras.includes(title))
    .flatMap((chapter) => chapter.steps.map((step) => ({ ...step, chapter })));

export const secondsOf = (script: readonly GuideStep[]): number => sum(script.map(({ seconds }) => seconds));

/** The step that was last chosen. If the party has grown so that it no longer applies, it is the next that does. */
function chosenIndex(guide: GameGuide, script: readonly GuideStep[], step: string | null): number {
  if (step === PRACTICE) return script.length;
  const all = guide.chapters.flatMap(({ steps }) => steps.map(({ say }) => say));
  const index = script.findIndex(({ say }) => all.indexOf(say) >= all.indexOf(step ?? ''));
  return index < 0 ? script.length : index;
}

/** Which step shows now. The script's length is the practice round. */
export function indexAt(guide: GameGuide, script: readonly GuideStep[], state: GuideState, now: Ms): number {
  let index = chosenIndex(guide, script, state.step);
  let leftMs = state.playingSince === null ? 0 : now - state.playingSince;
  for (const { seconds } of script.slice(index)) {
    leftMs -= seconds * 1000;
    if (leftMs < 0) break;
    index++;
  }
  return index;
}
