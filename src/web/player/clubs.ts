// The first page loads this file.

import { ask } from '../../client/routes.ts';
import type { Result } from '../../core/result.ts';
import type { ClubSummary } from '../../protocol/club.ts';
import { accepting, defineStore } from '../platform/storage.ts';
import { askWithToken } from './own-routes.ts';
import { SERVER } from './server.ts';

/** A draw opens up to 32 rooms before it answers. */
const TIMEOUT_MS = 15_000;

/** For the routes of clubs and tournaments, which all take this browser's secret. */
export const askAs = <Answer>(path: string, body: object = {}): Promise<Result<Answer>> =>
  askWithToken((token) => ask<Answer>(SERVER, path, { ...body, token }, TIMEOUT_MS));

/** As the server last listed them. */
export const ownClubs = defineStore({
  key: 'clubs',
  version: 1,
  schema: accepting(
    (input): input is readonly ClubSummary[] =>
      Array.isArray(input) &&
      input.every((club) => typeof club?.id === 'string' && typeof club.name === 'string'),
  ),
  initial: [],
});

export async function refreshOwnClubs(): Promise<void> {
  const answer = await askAs<ClubSummary[]>('clubs/own');
  if (answer.ok && JSON.stringify(answer.value) !== JSON.stringify(ownClubs.get()))
    ownClubs.set(answer.value);
}
