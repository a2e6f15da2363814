import type { Profile } from '../protocol/http.ts';
import { ask } from './routes.ts';

/** A profile may be a few hundred kilobytes. */
const TIMEOUT_MS = 20_000;

/** The routes of the profile that this secret belongs to. */
export function profileRoutes(server: string, token: string) {
  const post = <Answer>(path: string, body: object = {}) =>
    ask<Answer>(server, `profile${path}`, { token, ...body }, TIMEOUT_MS);
  return {
    fetch: () => post<Profile>(''),
    /** Makes an empty one, if there is none. */
    create: () => post<Profile>('/create'),
    save: (version: number, parts: object) => post<object>('/save', { version, parts }),
    /** Makes this secret's profile and that of `other` one. */
    merge: (other: string) => post<Profile>('/merge', { other }),
    delete: () => post<object>('/delete'),
    pushKey: () => ask<{ publicKey: string }>(server, 'push-key'),
    subscribe: (subscription: object, text: string) => post<object>('/subscribe', { subscription, text }),
    unsubscribe: () => post<object>('/unsubscribe'),
  };
}
