import { z } from 'zod';
import type { MatchResult } from '../../../../protocol/match-result.ts';
import { defineStore } from '../../../platform/storage.ts';
import { definePart } from '../../../player/profile-part.ts';

/** A profile carries it whole, so it must not grow with play. */
const KEPT = 50;

const schema = z.array(
  z.object({ id: z.string(), at: z.number(), accuracy: z.number().min(0).max(1), isHelped: z.boolean() }),
);
type Reviewed = z.infer<typeof schema>;

/** Of the latest matches that the player has reviewed, oldest first. */
export const accuracies = defineStore({ key: 'sherlock13-accuracy', version: 1, schema, initial: [] });

/** Where two browsers have different figures for one match, both keep the higher. */
function merged(own: Reviewed, other: Reviewed): Reviewed {
  const all = [...own, ...other].sort((one, next) => one.accuracy - next.accuracy);
  const byId = new Map(all.map((match) => [match.id, match]));
  return [...byId.values()].sort((one, next) => one.at - next.at || (one.id < next.id ? -1 : 1)).slice(-KEPT);
}

export const accuracyPart = definePart('sherlock13-accuracy', accuracies, schema, merged);

export function noteAccuracy({ id, at, isHelped = false }: MatchResult, accuracy: number): void {
  accuracies.update((all) =>
    merged(all, [{ id, at, isHelped, accuracy: Math.round(accuracy * 1000) / 1000 }]),
  );
}
