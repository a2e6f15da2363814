import { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import { gameIdSchema } from '../../games/index.ts';
import type { FinishedMatch } from '../../room/state/saved.ts';
import { accepting, defineStore } from '../kit/storage.ts';

/** Browsers allow a site about 5 MB, and a full Mission 007 match takes about 50 kB. */
export const KEPT_MATCHES = 40;

export interface PastMatch extends FinishedMatch {
  /** The seat that this device played, or that of the player who saved the file. */
  readonly seat: Seat | null;
  readonly at: number;
  /** Its id is then this device's own, and means nothing to a server. */
  readonly isFromFile?: boolean;
}

const schema = z.array(
  z.object({
    id: z.string(),
    game: gameIdSchema,
    players: z.array(z.object()),
    record: z.object(),
    at: z.number(),
  }),
);

/** Newest first. */
export const pastMatches = defineStore({
  key: 'history',
  version: 1,
  schema: accepting((input): input is readonly PastMatch[] => schema.safeParse(input).success),
  initial: [],
});

export function remember(match: Omit<PastMatch, 'at'>): void {
  const past = pastMatches.get();
  if (!past.some(({ id }) => id === match.id))
    pastMatches.set([{ ...match, at: Date.now() }, ...past].slice(0, KEPT_MATCHES));
}
