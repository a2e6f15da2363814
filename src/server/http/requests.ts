import type { Request } from 'express';
import { z } from 'zod';
import { describeProblem } from '../../files/reading.ts';
import { LINKED_ID, readCode } from '../../protocol/codes.ts';
import type { RoomRequest } from '../../room/state/lobby.ts';
import type { Capacity } from '../capacity.ts';
import type { Clubs } from '../clubs/clubs.ts';
import type { ClubPages } from '../clubs/pages.ts';
import type { Tournaments } from '../clubs/tournaments.ts';
import type { Config } from '../config.ts';
import { keyOf } from '../profiles/keys.ts';
import { Refused, refuseDamage } from '../refusals.ts';
import type { Directory } from '../rooms/directory.ts';
import type { MeetingPlaces } from '../rooms/meeting-places.ts';
import type { Services } from '../rooms/open-rooms.ts';
import type { Succession } from '../storage/store.ts';
import type { TunnelPort } from '../tunnel/port.ts';
import type { Origins } from './origins.ts';
import type { Throttle } from './throttle.ts';
import { visitorOf } from './visitors.ts';

// What every route works with, and the steps that several share.

export interface Parts extends Services {
  readonly config: Config;
  readonly capacity: Capacity;
  readonly directory: Directory;
  readonly places: MeetingPlaces;
  readonly clubs: Clubs;
  readonly clubPages: ClubPages;
  readonly tournaments: Tournaments;
  readonly origins: Origins;
  readonly throttle: Throttle;
  readonly tunnel: TunnelPort;
  networkUrls(): Promise<string[]>;
}

export const secretSchema = z.string().regex(/^[\w-]{22,64}$/, 'expected 22 to 64 letters, digits, - or _');
export const idSchema = z.string().regex(LINKED_ID, 'an id has 8 to 64 letters, digits, - or _');

export function read<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refused('bad-request', describeProblem(parsed.error));
  return parsed.data;
}

/** Where links for other people point. */
export const siteOf = ({ origins }: Parts, request: Request): string =>
  origins.siteUrl ?? `${request.protocol}://${origins.hostOf(request) || 'localhost'}`;

/** Looks a room up by a code that may be a guess. */
export async function withRoom<Found>(
  { throttle, tunnel }: Parts,
  request: Request,
  typed: string,
  find: (code: string) => Promise<Found>,
): Promise<Found> {
  const code = readCode(typed);
  if (code === null) throw new Refused('room-not-found');
  return throttle.lookUp(visitorOf(request, tunnel), code, () => find(code));
}

export async function findMatch({ store, log }: Parts, id: string) {
  const isId = idSchema.safeParse(id).success;
  const match = isId ? await store.findMatch('id', id).catch(refuseDamage(log, 'match', id)) : null;
  if (match === null || match === 'expired') throw new Refused(match ? 'match-expired' : 'match-not-found');
  return match;
}

const tokenSchema = z.object({ token: secretSchema });

/** The key of the browser that sent this request. A link's secret, or one that has been signed out, is refused. */
export async function senderOf({ profiles }: Parts, request: Request): Promise<string> {
  const key = keyOf(read(tokenSchema, request.body).token);
  if (!(await profiles.mayAct(key))) throw new Refused('signed-out');
  return key;
}

/** About what a new room or profile takes, with its indexes. */
export const NEW_ROW_BYTES = 2000;

/** Counts what a request is about to store, or refuses it. */
export function spend({ capacity, quotas, tunnel }: Parts, request: Request, bytes: number): void {
  if (bytes === 0) return;
  if (capacity.isShortOfSpace) throw new Refused('storage-low');
  const address = visitorOf(request, tunnel);
  if (!quotas.mayStore(address)) throw new Refused('address-quota');
  quotas.charge(address, bytes);
}

export async function ensureProfile(parts: Parts, request: Request, key: string): Promise<void> {
  const { profiles, throttle, tunnel } = parts;
  if (await profiles.exists(key)) return;
  await throttle.newProfile(visitorOf(request, tunnel));
  spend(parts, request, NEW_ROW_BYTES);
  await profiles.create(key);
}

/** Null if it was to take a place that another room has just taken. */
export const createRoom = (parts: Parts, request: Request, room: RoomRequest, succession?: Succession) =>
  parts.throttle.newRoom(visitorOf(request, parts.tunnel), () => {
    spend(parts, request, NEW_ROW_BYTES);
    return parts.directory.create(room, succession);
  });
