import { ok, type Refusal, type Result } from '../core/result.ts';
import type { GameId } from '../games/index.ts';
import type { Admission, Credentials, Invitation, RoomSummary, ServerInfo } from '../room/api.ts';
import { PROTOCOL } from '../room/protocol.ts';
import type { FinishedMatch } from '../room/saved.ts';

const TIMEOUT_MS = 4000;

/** Never rejects. Whatever is not one of Parlour's own answers counts as `offline`. */
async function ask<Answer>(server: string, path: string, body?: object): Promise<Result<Answer>> {
  try {
    const response = await fetch(`${server}/api/${path}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      // As plain text, a request to another process of a cluster needs no preflight.
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const answer = (await response.json()) as Answer & { error?: Refusal };
    if (response.ok) return ok(answer);
    if (typeof answer.error?.code === 'string') return { ok: false, error: answer.error };
  } catch {}
  return { ok: false, error: { code: 'offline', message: `No Parlour server answers at ${server}.` } };
}

const segment = encodeURIComponent;

export const fetchInfo = (server: string) => ask<ServerInfo>(server, 'info');

export const createRoom = (server: string, room: { game: GameId; options?: object; settings?: object }) =>
  ask<Invitation>(server, 'rooms', room);

export const findRoom = (server: string, code: string) => ask<RoomSummary>(server, `rooms/${segment(code)}`);

export const requestSeat = (server: string, code: string, credentials: Credentials) =>
  ask<Admission>(server, `rooms/${segment(code)}/seat`, { ...credentials, protocol: PROTOCOL });

/** `notOurs` is the table's room, if it belongs to an earlier party. */
export const openTable = (server: string, id: string, notOurs?: string) =>
  ask<Invitation>(server, `tables/${segment(id)}`, { notOurs });

export const fetchMatch = (server: string, id: string) =>
  ask<FinishedMatch>(server, `matches/${segment(id)}`);
