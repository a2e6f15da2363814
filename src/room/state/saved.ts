import { z } from 'zod';
import type { GameTypes, Move, Ms } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import { seatSchema as seat } from '../../files/reading.ts';
import { type GameId, gameIdSchema } from '../../games/index.ts';
import { storedSettingsSchema } from '../../protocol/settings.ts';
import { ACCESSES } from '../../protocol/snapshot.ts';

// These shapes are stored as JSON, in databases and in browsers, and only `read.ts` reads them back.
// A field that is added needs a default here, which is how the rooms that lack it are migrated.

const count = z.int().min(0);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
/** `read.ts` checks these with the schemas of the room's own game. */
const ofTheGame = <Value>() => z.custom<Value>();

const occupantSchema = z.object({
  kind: z.enum(['person', 'program', 'bot']),
  /** From `Hello`. Null for a bot, and for a player who has gone for good. */
  key: z.string().nullable(),
  /** The key with which they began this match. It stays when they leave, so that leaving is rated. */
  playedAs: z.string().nullable().default(null),
  name: z.string(),
  face: count.nullable().default(null),
  colour: count.nullable().default(null),
  /** Set while a bot plays this seat. */
  level: z.string().nullable(),
  ready: z.boolean(),
  left: z.boolean(),
  wins: count,
  resignations: count,
  pausesLeft: count,
  /** Matches since they last sat one out. */
  matchesInARow: count.default(0),
  /** The seat was added for this player, and goes if they leave before playing in it. */
  broughtSeat: z.boolean().default(false),
  /** Their private marks in this match, and the key of the browser that wrote them. */
  notes: z.object({ by: z.string(), text: z.string() }).nullable().default(null),
});
export type Occupant = Readonly<z.infer<typeof occupantSchema>>;

export const savedRoomSchema = z.object({
  version: z.literal(1),
  code: z.string(),
  /** The name on the card of the cafe table that opened it. */
  title: z.string().nullable().default(null),
  game: gameIdSchema,
  stage: z.enum(['lobby', 'playing', 'over']),
  access: z.enum(ACCESSES).default('friends'),
  options: ofTheGame<GameTypes['options']>(),
  settings: storedSettingsSchema,
  seats: listOf(occupantSchema.nullable()),
  hostKey: z.string().nullable(),
  removedKeys: listOf(z.string()),
  /** Those who get no seat until they ask: they chose to watch, or moved their seat to another browser. */
  watcherKeys: listOf(z.string()).default([]),
  /** What players who gave up a seat get back if they sit again, in the order in which they stood up. */
  formerScores: listOf(
    occupantSchema
      .pick({ key: true, face: true, colour: true, wins: true, resignations: true })
      .extend({ name: z.string().default('') }),
  ).default([]),
  /** Each moves the seat of `key` to whichever browser shows it, until the date `expiresAt`. */
  passes: listOf(z.object({ key: z.string(), pass: z.string(), expiresAt: z.number() })).default([]),
  /** How each game was set up when the host switched to another. */
  otherGames: z
    .partialRecord(
      gameIdSchema,
      z.object({ options: z.looseObject({}), levels: listOf(z.string().nullable()) }),
    )
    .default({}),
  votes: listOf(seat),
  /** While a match is over, the seat that it made the winner of the evening. */
  champion: seat.nullable().default(null),
  /** Who started the last match. */
  lastFirst: seat.nullable(),
  /** In a slow match, as dates: when this turn began, when the room must next act by itself, and a player's last move. */
  slowTurn: z
    .object({ position: count, beganAt: count, dueAt: count, playedAt: count })
    .nullable()
    .default(null),
  match: z.object({ id: z.string(), setup: ofTheGame<GameTypes['setup']>(), botSeed: count }).nullable(),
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

export const finishedMatchSchema = z.object({
  id: z.string(),
  game: gameIdSchema,
  players: listOf(
    occupantSchema.pick({ kind: true, name: true, face: true, colour: true, level: true, left: true }),
  ),
  /** Null if it was abandoned. */
  winner: seat.nullable(),
  record: ofTheGame<MatchRecord>(),
});

/** A match that has ended, as its replay needs it. It outlasts its room. */
export type FinishedMatch = Readonly<z.infer<typeof finishedMatchSchema>>;

/** One atomic write. After a failure the same commit is tried again, so applying it twice must be harmless. */
export interface Commit {
  /** Replaces the saved room. */
  readonly table?: SavedRoom;
  /** Empties the stored log first: its match has been replaced. */
  readonly resetLog: boolean;
  /** Where in the log `entries` go. */
  readonly logIndex: number;
  readonly entries: readonly LogEntry[];
  readonly finished: readonly FinishedMatch[];
  /** The keys of those who have seats, if they have changed. */
  readonly members?: readonly string[];
  /** For those of `finished` that count for ratings. */
  readonly rankings?: readonly Ranking[];
  /** The keys of absent players whose turn has come. They may be told once this is stored. */
  readonly summoned?: readonly string[];
}

/** How the people in a match finished. Lower is better. */
export interface Ranking {
  readonly matchId: string;
  readonly game: GameId;
  readonly players: readonly { readonly key: string; readonly rank: number }[];
}

/** What a store must hold after a commit. */
export function applyCommit(stored: StoredRoom, { table, logIndex, entries }: Commit): StoredRoom {
  return { table: table ?? stored.table, log: [...stored.log.slice(0, logIndex), ...entries] };
}
