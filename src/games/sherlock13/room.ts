import { z } from 'zod';
import type { GameRoom } from '../../core/definition.ts';

export const HELP_LEVELS = ['none', 'hints', 'odds'] as const;

const settings = z.object({
  /** How much of the deduction the sheet does. */
  help: z.enum(HELP_LEVELS),
  /** The turn clock; null is off. One of more than an hour makes a slow room. */
  turnMs: z
    .int()
    .min(1000)
    .max(7 * 24 * 3_600_000)
    .nullable(),
});
export type RoomSettings = Readonly<z.infer<typeof settings>>;

export const room: GameRoom<RoomSettings> = {
  settings,
  defaults: { help: 'none', turnMs: null },
  withStrangers: { help: 'none', turnMs: 60_000 },
  smallestUsualTable: 3,
  givesHelp: ({ help }) => help !== 'none',
  minutesFor: () => 15,
};
