import type { GameTypes } from '../core/game.ts';
import { type GameId, games } from '../games/index.ts';
import type { Policy } from '../protocol/policy.ts';
import type { Settings } from '../protocol/settings.ts';

// Every kind of room is a row of the table below. No other code asks which kind a room is: it asks `policyOf`.

type Row = Omit<Policy, 'turnMs'>;

const friends: Row = {
  isLocal: false,
  host: 'passes',
  start: 'host',
  absence: 'waited-for',
  talk: 'typed',
  speech: 'carried',
  isContest: false,
  hasStrangers: false,
  isReserved: false,
  isInPerson: false,
  isListed: false,
  rematches: true,
  isRated: false,
  counts: true,
  sharesDevice: false,
  patienceMs: { host: 60_000, guest: 30_000 },
};

const strangers: Row = {
  ...friends,
  absence: 'replaced',
  talk: 'phrases',
  speech: 'none',
  hasStrangers: true,
  // The host of an open room is often just waiting for more people.
  patienceMs: { host: 180_000, guest: 30_000 },
};

const local: Row = { ...friends, isLocal: true, host: 'stays', talk: 'none', speech: 'own-device' };
const setMatch: Row = { ...local, rematches: false };

const POLICIES = {
  /** For whoever has its link. */
  friends,
  /** The card on a cafe table leads to it. */
  cafe: { ...friends, isInPerson: true },
  open: { ...strangers, isListed: true },
  /** It was open, and may still hold strangers. */
  unlisted: strangers,
  quick: {
    ...strangers,
    host: 'none',
    start: 'countdown',
    isReserved: true,
    rematches: false,
    isRated: true,
    isContest: true,
  },
  /** One table of one round. It is opened with its players in their seats. */
  tournament: {
    ...friends,
    host: 'none',
    start: 'gathered',
    isReserved: true,
    rematches: false,
    isContest: true,
    patienceMs: { host: 120_000, guest: 120_000 },
  },
  solo: local,
  shared: { ...local, sharesDevice: true, counts: false },
  ladder: { ...setMatch, isContest: true },
  daily: { ...setMatch, isContest: true },
  /** A try from a review, which does not start from the deal. */
  practice: { ...setMatch, counts: false },
} satisfies Record<string, Row>;

export type RoomKind = keyof typeof POLICIES;
export const ROOM_KINDS = Object.keys(POLICIES) as RoomKind[];

/** Whether a result of this kind was written by a server. It is false for a kind that this Parlour does not know. */
export const isOnServer = (kind: string): boolean =>
  Object.hasOwn(POLICIES, kind) && !POLICIES[kind as RoomKind].isLocal;

/** A room on a server is slow if its turn clock is longer than this. */
const SLOW_TURN_MS = 3_600_000;

/** What changes in a slow room, whatever its kind: nobody has to stay, so the party waits a whole turn for anyone. */
const slow = (turnMs: number): Partial<Row> => ({
  host: 'stays',
  absence: 'expected',
  patienceMs: { host: turnMs, guest: turnMs },
});

interface Room {
  readonly kind: RoomKind;
  readonly game: GameId;
  readonly settings: Settings<GameTypes>;
}

function derivePolicy({ kind, game, settings }: Room): Policy {
  const row: Row = POLICIES[kind];
  const turnMs = games[game].pacing.turnMs?.(settings) ?? null;
  const isSlow = turnMs !== null && turnMs > SLOW_TURN_MS && !row.isLocal;
  return { ...row, ...(isSlow && slow(turnMs)), turnMs };
}

/** Every event asks many times, and a saved room is never changed. */
const policies = new WeakMap<Room, Policy>();

export function policyOf(room: Room): Policy {
  const policy = policies.get(room) ?? derivePolicy(room);
  policies.set(room, policy);
  return policy;
}

/** Whether players come and go between turns, and the match clock runs by the date. */
export const isSlow = (room: Room): boolean => policyOf(room).absence === 'expected';

/** The kind that a room becomes when its host puts it on the list of open rooms, or takes it off. */
export function kindAfterListing(room: Room, isListed: boolean, hasGuests: boolean): RoomKind {
  if (isListed) return 'open';
  return hasGuests && policyOf(room).hasStrangers ? 'unlisted' : 'friends';
}
