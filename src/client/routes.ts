import { ok, type Refusal, type Result } from '../core/result.ts';
import type { GameId } from '../games/index.ts';
import { PROTOCOL } from '../protocol/constants.ts';
import type {
  Admission,
  CafeParty,
  Credentials,
  Invitation,
  OpenRoom,
  OwnGame,
  Queues,
  RoomPreview,
  RoomSummary,
  ServerInfo,
} from '../protocol/http.ts';
import type { FinishedMatch } from '../protocol/match-result.ts';

const TIMEOUT_MS = 4000;

/** `isOtherHost` says that something answered which is not Parlour, such as a static host. Asking again will not help. */
type Answered<Answer> = Result<Answer> & { readonly isOtherHost?: boolean };

/** Never rejects. Whatever is not one of Parlour's own answers counts as `offline`. */
export async function ask<Answer>(
  server: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answered<Answer>> {
  let isOtherHost = false;
  try {
    const response = await fetch(`${server}/api/${path}`, {
      signal: AbortSignal.timeout(timeoutMs),
      // As plain text, a request to another process of a cluster needs no preflight.
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await response.text();
    // A proxy gives the other statuses while Parlour is down or busy behind it.
    isOtherHost = response.status < 500 && ![408, 429].includes(response.status);
    const answer = JSON.parse(text) as Answer & { error?: Refusal };
    if (response.ok) return ok(answer);
    if (typeof answer.error?.code === 'string') return { ok: false, error: answer.error };
  } catch {}
  const error = { code: 'offline', message: `No Parlour server answers at ${server}.` };
  return { ok: false, error, ...(isOtherHost && { isOtherHost }) };
}

/** Whether asking again may give a better answer. */
export const mayMend = (answer: Answered<unknown>): boolean =>
  !answer.ok &&
  !answer.isOtherHost &&
  ['offline', 'unavailable', 'too-many-requests'].includes(answer.error.code);

const segment = encodeURIComponent;

export const fetchInfo = (server: string, timeoutMs?: number) =>
  ask<ServerInfo>(server, 'info', undefined, timeoutMs);

export const createRoom = (server: string, room: { game: GameId; options?: object; settings?: object }) =>
  ask<Invitation>(server, 'rooms', room);

export const findRoom = (server: string, code: string) => ask<RoomSummary>(server, `rooms/${segment(code)}`);

export const previewRoom = (server: string, code: string, token: string) =>
  ask<RoomPreview>(server, `rooms/${segment(code)}/look`, { token });

export const requestSeat = (server: string, code: string, credentials: Credentials) =>
  ask<Admission>(server, `rooms/${segment(code)}/seat`, { ...credentials, protocol: PROTOCOL });

/** `notOurs` is the table's room, if it belongs to an earlier party. */
export const openTable = (
  server: string,
  id: string,
  card: { notOurs?: string; title?: string; game?: string },
) => ask<Invitation>(server, `tables/${segment(id)}`, card);

export const findParty = (server: string, id: string) => ask<CafeParty>(server, `tables/${segment(id)}`);

export const fetchMatch = (server: string, id: string) =>
  ask<FinishedMatch>(server, `matches/${segment(id)}`);

export const fetchQueues = (server: string) => ask<Queues>(server, 'quick');

export const joinQueue = (server: string, game: GameId, token: string) =>
  ask<{ code: string }>(server, `quick/${game}`, { token });

export const fetchOpenRooms = (server: string) => ask<OpenRoom[]>(server, 'open');

export const fetchOwnGames = (server: string, token: string) =>
  ask<OwnGame[]>(server, 'profile/games', { token });
