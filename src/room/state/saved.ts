import { z } from 'zod';
import type { GameTypes, Move, Ms } from '../../core/game.ts';
import { seatSchema as seat } from '../../files/reading.ts';
import { gameIdSchema } from '../../games/index.ts';
import { type FinishedMatch, matchResultSchema } from '../../protocol/match-result.ts';
import { MEMBER_KINDS } from '../../protocol/person.ts';
import { storedSettingsSchema } from '../../protocol/settings.ts';
import { ROOM_KINDS } from '../policy.ts';

// These shapes are stored as JSON, in databases and in browsers, and only `read.ts` reads them back.
// A field that is added needs a default here. Any other change needs a new version, and an upgrade like `version-1.ts`.

const count = z.int().min(0);
const memberId = count;
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
/** `read.ts` checks these with the schemas of the room's own game. */
const ofTheGame = <Value>() => z.custom<Value>();

const memberSchema = z.object({
  id: memberId,
  kind: z.enum(MEMBER_KINDS),
  /** The keys of the browsers that may act for them, starting with the one that they came in by. A bot has none. */
  keys: listOf(z.string()),
  /** Empty until they next connect, for someone whom the room knows only by a key. */
  name: z.string(),
  /** The name without the number that may have been added to tell it from another's. */
  chosenName: z.string().default(''),
  face: count,
  colour: count,
  /** When they chose that name, by their own clock. Null if it is to be kept whatever their next browser calls them. */
  namedAt: z.number().nullable(),
  /** A bot's level. */
  level: z.string().nullable(),
  /**
   * A `player` has a seat or would like one, and a `watcher` would not. Someone who has `left` is a player again
   * when they come back. Someone who was `removed` cannot come back.
   */
  status: z.enum(['player', 'watcher', 'left', 'removed']),
  wins: count,
  resignations: count,
  /** Matches since they last sat one out. */
  matchesInARow: count,
});

/** One person, program or bot in one room. */
export type Member = Readonly<z.infer<typeof memberSchema>>;

const takenSeatSchema = z.object({
  /** It does not change during a match, even if they leave the room. */
  owner: memberId,
  /** The level of the bot that is playing for the owner. */
  standIn: z.string().nullable(),
  /** The date from which that bot has been needed, which puts those who went in order. */
  leftAt: z.number().nullable(),
  /** The owner has given this match up, and cannot take the seat back. */
  hasResigned: z.boolean(),
  /** The owner's key when they began to play this match. Null while they have had no part in it. */
  playedAs: z.string().nullable(),
  ready: z.boolean(),
  pausesLeft: count,
  /** The seat was added for its owner, and goes if they leave before playing in it. */
  wasAdded: z.boolean(),
  /** The owner's private marks in this match, and the key of the browser that wrote them. */
  notes: z.object({ by: z.string(), text: z.string() }).nullable(),
});
export type TakenSeat = Readonly<z.infer<typeof takenSeatSchema>>;

export const savedRoomSchema = z.object({
  version: z.literal(2),
  code: z.string(),
  /** Only `policy.ts` looks at this. */
  kind: z.enum(ROOM_KINDS),
  /** The name on the card of the cafe table that opened it. */
  title: z.string().nullable(),
  /** At a cafe table, the code of the room whose party may still have been there when this one opened. */
  follows: z.string().nullable().default(null),
  /** The id of the table whose card opened it, if a club has that table. */
  cafeTable: z.string().nullable().default(null),
  /** The id of the tournament that it is a table of. */
  tournament: z.string().nullable().default(null),
  /** That of the first person to come in. Bots are named in it. */
  language: z.string().nullable(),
  game: gameIdSchema,
  stage: z.enum(['lobby', 'playing', 'over']),
  options: ofTheGame<GameTypes['options']>(),
  settings: storedSettingsSchema,
  members: listOf(memberSchema),
  nextMemberId: memberId,
  seats: listOf(takenSeatSchema.nullable()),
  host: memberId.nullable(),
  /** Those who have given up a seat, in the order in which they did. Newcomers get seats before them. */
  benched: listOf(memberId),
  /** Each hands a member over to whichever browser shows it, until the date `expiresAt`. */
  passes: listOf(z.object({ member: memberId, pass: z.string(), expiresAt: z.number() })),
  /** How each game was set up when the host switched to another. */
  otherGames: z.partialRecord(
    gameIdSchema,
    z.object({ options: z.looseObject({}), levels: listOf(z.string().nullable()) }),
  ),
  votes: listOf(seat),
  /** The date on which the party began to wait for whatever it now waits for. See `waits.ts`. */
  waitingSince: z.number(),
  /** While a match is over, the member that it made the winner of the evening. */
  champion: memberId.nullable(),
  /** Who started the last match. */
  lastFirst: seat.nullable(),
  /**
   * In a slow match, as dates: when this turn began, and when the room must next act by itself.
   * `missed` counts the turns that have run out since a player last moved.
   */
  slowTurn: z.object({ position: count, beganAt: count, dueAt: count, missed: count.default(0) }).nullable(),
  match: z
    .object({
      id: z.string(),
      setup: ofTheGame<GameTypes['setup']>(),
      botSeed: count,
      result: matchResultSchema.nullable(),
    })
    .nullable(),
});

/** Everything about a room but the moves of its match. It holds hidden cards. */
export type SavedRoom = Readonly<z.infer<typeof savedRoomSchema>>;

/** A move, or the match clock's reading once a deadline has passed. */
export type LogEntry = { readonly move: Move<GameTypes['action']> } | { readonly until: Ms };

/** All that a store holds of a room. Browsers keep it in this shape. */
export interface StoredRoom {
  readonly table: SavedRoom;
  readonly log: readonly LogEntry[];
}

/** A match that has just ended, and whose results it belongs in. */
export interface Ending {
  readonly match: FinishedMatch;
  /** By seat: the keys of the person who played there, starting with the one that is rated. Empty for anyone else. */
  readonly keys: readonly (readonly string[])[];
}

/** How much a room matters to one of its members now, most first. It lets a store find a person's rooms. */
export const INTERESTS = ['their-slow-turn', 'live-match', 'slow-match', 'between-matches', 'none'] as const;

export interface Membership {
  readonly key: string;
  readonly interest: (typeof INTERESTS)[number];
}

/** News for a player who is not looking: it is their turn, or their slow match has ended. */
export interface Notification {
  readonly key: string;
  readonly about: 'turn' | 'end';
}

/** One atomic write. After a failure the same commit is tried again, so applying it twice must be harmless. */
export interface Commit {
  /** Replaces the saved room. */
  readonly table?: SavedRoom;
  /** Empties the stored log first: its match has been replaced. */
  readonly resetLog: boolean;
  /** Where in the log `entries` go. */
  readonly logIndex: number;
  readonly entries: readonly LogEntry[];
  readonly finished: readonly Ending[];
  /** Every member's keys, if anything about them has changed. */
  readonly memberships?: readonly Membership[];
  /** They may be sent once this is stored. */
  readonly notifications?: readonly Notification[];
}

/** What a store must hold after a commit. */
export function applyCommit(stored: StoredRoom, { table, logIndex, entries }: Commit): StoredRoom {
  return { table: table ?? stored.table, log: [...stored.log.slice(0, logIndex), ...entries] };
}
