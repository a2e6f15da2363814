import type { GameTypes, Ms, Seat } from '../core/game.ts';
import type { MatchRecord } from '../core/record.ts';
import type { GameId } from '../games/index.ts';
import type { Person } from './person.ts';
import type { Settings } from './settings.ts';

export interface SeatView extends Person {
  readonly kind: 'empty' | 'person' | 'program' | 'bot';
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

/** Who may come: `friends` who have the link, anyone from the list of `open` rooms, or strangers by `quick` play. */
export const ACCESSES = ['friends', 'open', 'unlisted', 'quick'] as const;
/** `unlisted` was open, and may still hold strangers. */
export type Access = (typeof ACCESSES)[number];

/** The room as everyone sees it. */
export interface RoomView<T extends GameTypes = GameTypes> {
  readonly code: string;
  /** The name on its cafe table's card. */
  readonly title: string | null;
  readonly game: GameId;
  readonly stage: Stage;
  readonly access: Access;
  /** Turns last hours or days, and being away is normal. */
  readonly isSlow: boolean;
  /** In quick play, when the match begins with whoever is there, on the room's clock. */
  readonly startsAt: Ms | null;
  readonly options: T['options'];
  readonly settings: Settings<T>;
  readonly seats: readonly SeatView[];
  readonly host: Seat | null;
  /** Connections without a seat, displays included. */
  readonly watchers: number;
  /** The names of the watchers who will take the next free seats. */
  readonly waiting: readonly string[];
  /** The party's members who have no seat now: those who wait, in their order, and then others who have a score. */
  readonly bench: readonly (Person & { readonly wins: number; readonly isWaiting: boolean })[];
  /** Once a match is over, the seat that it made the winner of the evening. */
  readonly champion: Seat | null;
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

/** The room time at which a running match clock read 0, or the reading of a stopped one. */
export type MatchClock = { readonly zero: Ms } | { readonly stoppedAt: Ms };

export interface MatchView<T extends GameTypes = GameTypes> {
  /** Once the match is over, also the address of its replay. */
  readonly id: string;
  /** Counts moves and deadlines. A move says which position its sender saw. */
  readonly position: number;
  readonly view: T['view'];
  readonly clock: MatchClock;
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
  readonly table: RoomView<T>;
  readonly seat: Seat | null;
  /** This viewer is one of `table.waiting`. */
  readonly isWaiting: boolean;
  /** What this player marked in another browser, until this one keeps notes of its own. */
  readonly movedNotes: string | null;
  readonly match: MatchView<T> | null;
}
