import type { Bots, Plan } from '../../../core/definition.ts';
import type { Ms } from '../../../core/game.ts';
import { deadline, race } from '../clock.ts';
import { whyRefused } from '../legality.ts';
import type { Action, Mission007 } from '../types.ts';
import { DEFAULT_LEVEL, LADDER, LEVELS } from './levels.ts';
import { type Mind, mindOf } from './mind.ts';
import { ownMove } from './playing.ts';
import { challenges } from './watching.ts';

function isAllowed({ view, seat }: Mind, { action, at }: Plan<Action>, now: Ms): boolean {
  if (whyRefused(view, seat, action)) return false;
  const racing = race(view);
  if (racing?.seat === seat) return true;
  const lastChance = racing ? racing.since + racing.limitMs : (deadline(view) ?? Infinity);
  return Math.max(at, now) <= lastChance;
}

export const bots: Bots<Mission007> = {
  levels: LEVELS,
  defaultLevel: DEFAULT_LEVEL,
  rungs: LADDER.length,
  slow: false,
  plan(view, brain) {
    if (view.seat === null || view.options.judge === 'aloud') return null;
    const mind = mindOf(view, view.seat, brain);
    const allowed = (plan: Plan<Action> | null) => plan !== null && isAllowed(mind, plan, brain.now);
    // Whoever has seen a slip points at it rather than playing on.
    return challenges(mind).find(allowed) ?? [ownMove(mind)].find(allowed) ?? null;
  },
};
