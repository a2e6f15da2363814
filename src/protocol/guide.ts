// Where a party is in a game's guide. A room keeps this for its lobby, and a page keeps it for one device. Only the
// screens know the guide's steps. While it plays, each works out the step from the clock, so no message is needed.

import { z } from 'zod';
import type { Ms } from '../core/game.ts';
import type { MemberId } from './person.ts';

const id = z.string().max(40);
/** Enough for two laps of a full table, with a flip and a check for each card. */
const MOST_PRACTICE_MOVES = 40;

export const audienceSchema = z.object({
  players: z.int().min(1).max(12),
  hasBox: z.boolean(),
  /** The optional chapters that were chosen. */
  extras: z.array(id).max(8).readonly(),
});
export type Audience = Readonly<z.infer<typeof audienceSchema>>;

export const guideRequestSchema = z.discriminatedUnion('do', [
  z.object({ do: z.literal('start'), audience: audienceSchema }),
  z.object({ do: z.literal('go'), step: id, isPlaying: z.boolean() }),
  // `after` is how many moves its sender had seen, so that two who tap at once make one move.
  z.object({ do: z.literal('practise'), after: z.int().min(0), move: z.int().min(0).max(9999) }),
  z.object({ do: z.literal('look'), isAway: z.boolean() }),
  z.object({ do: z.literal('stop') }),
]);
export type GuideRequest = z.infer<typeof guideRequestSchema>;

export interface GuideState {
  readonly audience: Audience;
  /** The step that was last chosen. Null is the first. */
  readonly step: string | null;
  /** When it began to play on from that step. Null while it is paused. */
  readonly playingSince: Ms | null;
  /** The moves of the practice round, as the game's guide numbers them. */
  readonly practice: readonly number[];
  /** The members who have chosen not to watch. */
  readonly away: readonly MemberId[];
}

/** Null is no guide. Starting one that is already running changes nothing, so two people may start it at once. */
export function followGuide(
  guide: GuideState | null,
  request: GuideRequest,
  now: Ms,
  member: MemberId,
): GuideState | null {
  if (request.do === 'start')
    return guide ?? { audience: request.audience, step: null, playingSince: now, practice: [], away: [] };
  if (guide === null) return null;
  switch (request.do) {
    case 'go':
      return { ...guide, step: request.step, playingSince: request.isPlaying ? now : null, practice: [] };
    case 'practise':
      return request.after === guide.practice.length && request.after < MOST_PRACTICE_MOVES
        ? { ...guide, practice: [...guide.practice, request.move] }
        : guide;
    case 'look':
      return {
        ...guide,
        away: [...guide.away.filter((other) => other !== member), ...(request.isAway ? [member] : [])],
      };
    case 'stop':
      return null;
  }
}
