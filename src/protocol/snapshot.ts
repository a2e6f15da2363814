import type { GameTypes, Ms, Seat } from '../core/game.ts';
import type { MatchRecord } from '../core/record.ts';
import type { Refusal } from '../core/result.ts';
import type { GameId } from '../games/index.ts';
import type { Patch } from './patch.ts';

/** Raised when a page that was loaded from an older server could no longer follow a room. */
export const PROTOCOL = 1;

/** A room pings each connection this often, so a longer silence means a dead link. */
export const HEARTBEAT_MS = 2000;
export const DEAD_LINK_MS = 4500;
export const MAX_NAME_LENGTH = 16;
export const MAX_NOTES_LENGTH = 2000;

export const HELP_LEVELS = ['none', 'hints', 'odds'] as const;
export const REACTIONS = ['clap', 'laugh', 'wow', 'think', 'oops', 'hurry'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What a table agrees on besides the game's options. None of it is in the record. */
export interface Settings {
  /** Null: random at first, then one seat on at each rematch. */
  readonly first: Seat | null;
  readonly help: (typeof HELP_LEVELS)[number];
  /** The turn clock of an untimed game; null is off. */
  readonly turnMs: Ms | null;
  /** Added in the lobby, for games with custom words. */
  readonly words: readonly string[];
}

/** Who is knocking. */
export interface Hello {
  /** Stands for a secret that only this player has. The same key returns to the same seat. */
  readonly key: string;
  /** Tells a tab that is reconnecting from a second tab with the same key. */
  readonly tab: string;
  readonly name: string;
  /** A person or a program takes a free seat in the lobby. A display never sits. */
  readonly role: 'person' | 'program' | 'display';
  /** "Play here": replace this player's other tab. */
  readonly takeOver?: boolean;
  /** A pass from `request-transfer` in another browser: that seat becomes this key's. */
  readonly transfer?: string;
}

export interface SeatView {
  readonly kind: 'empty' | 'person' | 'program' | 'bot';
  /** Empty for a bot or an empty seat. */
  readonly name: string;
  /** Set while a bot plays this seat, its own or a player's. */
  readonly level: string | null;
  readonly ready: boolean;
  readonly present: boolean;
  /** Has kept the table waiting for long enough to be handed to a bot. */
  readonly idle: boolean;
  /** Resigned from the current or last match, which a bot played out. */
  readonly left: boolean;
  readonly wins: number;
  /** How many matches at this table they have left. */
  readonly resignations: number;
  readonly pausesLeft: number;
}

export type Stage = 'lobby' | 'playing' | 'over';

export interface TableView<T extends GameTypes = GameTypes> {
  readonly code: string;
  readonly game: GameId;
  readonly stage: Stage;
  readonly options: T['options'];
  readonly settings: Settings;
  readonly seats: readonly SeatView[];
  readonly host: Seat | null;
  /** Connections without a seat, displays included. */
  readonly watchers: number;
  /** The names of the watchers who will take the next free seats. */
  readonly waiting: readonly string[];
  /** The seats that have asked to abandon the match or, once it is over, for a rematch. */
  readonly votes: readonly Seat[];
}

/**
 * Why the match clock stands still. `endsAt` is on the room's clock.
 * A pause ends when a player sends `resume`; an outage also ends when its seat is heard from again.
 */
export type Hold =
  | { readonly kind: 'interlude'; readonly endsAt: Ms; readonly skippers: readonly Seat[] }
  | { readonly kind: 'countdown'; readonly endsAt: Ms }
  | { readonly kind: 'pause'; readonly reason: 'asked' | 'outage'; readonly seat: Seat }
  | { readonly kind: 'pause'; readonly reason: 'idle' | 'empty' | 'restored' };

/** An action that every screen shows before it is played. Playing another one corrects it. */
export interface Proposal<Action> {
  readonly seat: Seat;
  readonly action: Action;
  readonly endsAt: Ms;
}

export interface MatchView<T extends GameTypes = GameTypes> {
  /** Once the match is over, also the address of its replay. */
  readonly id: string;
  /** Counts moves and deadlines. A move says which position its sender saw. */
  readonly position: number;
  readonly view: T['view'];
  /** The room time at which a running match clock read 0, or the reading of a stopped one. */
  readonly clock: { readonly zero: Ms } | { readonly stoppedAt: Ms };
  readonly hold: Hold | null;
  readonly proposal: Proposal<T['action']> | null;
  /** Whom the table is waiting for. */
  readonly awaited: Seat | null;
  /** When, on the match clock, the room will move for the awaited seat. */
  readonly forcedAt: Ms | null;
  /** Set once the match has a winner or has been abandoned. */
  readonly result: { readonly winner: Seat | null; readonly record: MatchRecord<T> } | null;
}

/** All that one connection knows of a room. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly table: TableView<T>;
  readonly seat: Seat | null;
  /** This viewer is one of `table.waiting`. */
  readonly isWaiting: boolean;
  /** What this player marked in another browser, until this one keeps notes of its own. */
  readonly movedNotes: string | null;
  readonly match: MatchView<T> | null;
}

/** What can be asked of a room. */
export type Command =
  // Anyone but a display
  /** Outside the lobby, it waits for the next match. */
  | { readonly type: 'sit'; readonly seat?: Seat }
  /** Stops waiting for a seat. */
  | { readonly type: 'watch' }
  | { readonly type: 'rename'; readonly name: string }
  // A seated player
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'add-word'; readonly word: string }
  | { readonly type: 'remove-word'; readonly word: string }
  /** Gives up the seat, and goes on watching. In a match it also resigns. */
  | { readonly type: 'leave' }
  | { readonly type: 'request-transfer' }
  | { readonly type: 'react'; readonly reaction: Reaction }
  // The host, in the lobby. `options` and `settings` may be partial; `options.players` is the number of seats.
  | {
      readonly type: 'configure';
      readonly game?: GameId;
      readonly options?: Readonly<Record<string, unknown>>;
      readonly settings?: Partial<Omit<Settings, 'words'>>;
    }
  | { readonly type: 'set-bot'; readonly seat: Seat; readonly level: string | null }
  | { readonly type: 'remove-seat'; readonly seat: Seat }
  /** Once all who are there are ready. Bots take the other seats or, where bots cannot play, those seats go. */
  | { readonly type: 'start' }
  // The host, at any time
  | { readonly type: 'remove-player'; readonly seat: Seat }
  // A seated player, in a match. `RoomClient.play` fills a move in.
  | {
      readonly type: 'move';
      readonly match: string;
      readonly position: number;
      /** The match clock as the sender's screen had it. The rest of the time that has passed is lag. */
      readonly clock?: Ms;
      readonly action: unknown;
    }
  /** A player's private marks, which the room keeps so that they follow the seat. */
  | { readonly type: 'keep-notes'; readonly match: string; readonly notes: string }
  | { readonly type: 'resign' }
  | { readonly type: 'abandon'; readonly agree: boolean }
  | { readonly type: 'hand-to-bot'; readonly seat: Seat }
  | { readonly type: 'take-back' }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'skip' }
  | { readonly type: 'withdraw-proposal' }
  // A seated player, once the match is over
  | { readonly type: 'rematch'; readonly match: string }
  | { readonly type: 'to-lobby' };

export type ClientMessage =
  (Command & { readonly id: number }) | { readonly type: 'pong'; readonly n: number };

/** How a command went. `request-transfer` gives a `pass`. */
export interface Reply {
  readonly refusal?: Refusal;
  readonly pass?: string;
}

/** `elsewhere`: this player is in another tab. `moved`: their seat went to another browser. `has-seat`: a pass cannot give a second. */
export type CloseReason = 'elsewhere' | 'moved' | 'removed' | 'room-full' | 'bad-transfer' | 'has-seat';

export type ServerMessage =
  /** A change to the snapshot, and replies to commands. Both are sent only once they are stored. */
  | {
      readonly type: 'update';
      readonly now: Ms;
      readonly patch?: Patch;
      readonly replies?: readonly (Reply & { readonly id: number })[];
    }
  | { readonly type: 'ping'; readonly n: number }
  | { readonly type: 'reaction'; readonly seat: Seat; readonly reaction: Reaction }
  | { readonly type: 'storage'; readonly failing: boolean }
  /** The last message. A client must not reconnect by itself after it. */
  | { readonly type: 'closed'; readonly reason: CloseReason };
