import { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import { readFinishedMatch } from '../../room/state/read.ts';
import type { FinishedMatch } from '../../room/state/saved.ts';
import { defineStore } from '../platform/storage.ts';

/** Browsers allow a site about 5 MB, and a full Mission 007 match takes about 50 kB. */
export const KEPT_MATCHES = 40;

export interface PastMatch extends FinishedMatch {
  /** The seat that this device played, or that of the player who saved the file. */
  readonly seat: Seat | null;
  readonly at: number;
  /** Its id is then this device's own, and means nothing to a server. */
  readonly isFromFile?: boolean;
}

const ownPartSchema = z.object({
  seat: z.int().nullable(),
  at: z.number(),
  isFromFile: z.boolean().optional(),
});

/** One damaged match does not cost the others. */
function readPast(json: unknown): PastMatch[] {
  try {
    return [{ ...readFinishedMatch(json), ...ownPartSchema.parse(json) }];
  } catch {
    return [];
  }
}

/** Newest first. */
export const pastMatches = defineStore({
  key: 'history',
  version: 1,
  schema: z.array(z.unknown()).transform((all): readonly PastMatch[] => all.flatMap(readPast)),
  initial: [],
});

export function remember(match: Omit<PastMatch, 'at'>): void {
  const past = pastMatches.get();
  if (!past.some(({ id }) => id === match.id))
    pastMatches.set([{ ...match, at: Date.now() }, ...past].slice(0, KEPT_MATCHES));
}
