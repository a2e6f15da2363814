import type { GameTypes, Move, Ms, Seat } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import type { GameId } from '../../games/index.ts';
import type { Settings, Stage } from '../../protocol/snapshot.ts';

// These shapes are stored as JSON, in databases and in browsers. Changing one needs a migration.

export interface Occupant {
  readonly kind: 'person' | 'program' | 'bot';
  /** From `Hello`. Null for a bot, and for a player who has gone for good. */
  readonly key: string | null;
  readonly name: string;
  /** Set while a bot plays this seat. */
  readonly level: string | null;
  readonly ready: boolean;
  readonly left: boolean;
  readonly wins: number;
  readonly resignations: number;
  readonly pausesLeft: number;
  /** The seat was added for this player, and goes when they do. */
  readonly broughtSeat?: boolean;
  /** Their private marks in this match, and the key of the browser that wrote them. */
  readonly notes?: { readonly by: string; readonly text: string };
}

/** What a player who gave up their seat gets back if they sit again. */
export type FormerScore = Pick<Occupant, 'key' | 'wins' | 'resignations'>;

/** Moves the seat of `key` to whichever browser shows it. */
export interface Pass {
  readonly key: string;
  readonly pass: string;
  /** A date, so that it outlasts a restart. */
  readonly expiresAt: number;
}

/** How a game was set up when the host switched to another. */
export interface GameChoices {
  readonly options: GameTypes['options'];
  readonly levels: readonly (string | null)[];
}

export interface SavedMatch {
  readonly id: string;
  readonly setup: GameTypes['setup'];
  readonly botSeed: number;
}

/** Everything about a room but the moves of its match. It holds hidden cards. */
export interface SavedTable {
  readonly version: 1;
  readonly code: string;
  readonly game: GameId;
  readonly stage: Stage;
  readonly options: GameTypes['options'];
  readonly settings: Settings;
  readonly seats: readonly (Occupant | null)[];
  readonly hostKey: string | null;
  readonly removedKeys: readonly string[];
  readonly votes: readonly Seat[];
  /** Who started the last match. */
  readonly lastFirst: Seat | null;
  readonly match: SavedMatch | null;
  /** Those who get no seat until they ask: they chose to watch, or moved their seat to another browser. */
  readonly watcherKeys?: readonly string[];
  readonly formerScores?: readonly FormerScore[];
  readonly passes?: readonly Pass[];
  readonly otherGames?: Readonly<Partial<Record<GameId, GameChoices>>>;
}

/** A move, or the match clock's reading once a deadline has passed. */
export type LogEntry = { readonly move: Move<GameTypes['action']> } | { readonly until: Ms };

export interface SavedRoom {
  readonly table: SavedTable;
  readonly log: readonly LogEntry[];
}

/** A match that has ended, as its replay needs it. It outlasts its room. */
export interface FinishedMatch {
  readonly id: string;
  readonly game: GameId;
  readonly players: readonly Pick<Occupant, 'kind' | 'name' | 'level' | 'left'>[];
  /** Null if it was abandoned. */
  readonly winner: Seat | null;
  readonly record: MatchRecord;
}

/** One atomic write. After a failure the same commit is tried again, so applying it twice must be harmless. */
export interface Commit {
  /** Replaces the stored table. */
  readonly table?: SavedTable;
  /** Empties the stored log first: its match has been replaced. */
  readonly resetLog: boolean;
  /** Where in the log `entries` go. */
  readonly logIndex: number;
  readonly entries: readonly LogEntry[];
  readonly finished: readonly FinishedMatch[];
}

/** What a store must hold after a commit. */
export function applyCommit(saved: SavedRoom, { table, logIndex, entries }: Commit): SavedRoom {
  return { table: table ?? saved.table, log: [...saved.log.slice(0, logIndex), ...entries] };
}
