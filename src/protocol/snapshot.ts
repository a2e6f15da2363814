import type { GameTypes, Ms, Seat } from '../core/game.ts';
import type { GameCommand, GameId } from '../games/index.ts';
import type { GuideState } from './guide.ts';
import type { FinishedMatch } from './match-result.ts';
import type { Command } from './messages.ts';
import type { MemberId, MemberKind, Person } from './person.ts';
import type { Policy } from './policy.ts';
import type { Settings } from './settings.ts';

export interface MemberView extends Person {
  readonly id: MemberId;
  readonly kind: MemberKind;
  /** Connected. A bot always is. */
  readonly present: boolean;
  readonly wins: number;
  /** How many matches in this room they have left. */
  readonly resignations: number;
  /** Whether they belong in the score: they have a seat, wait for one, or have won. */
  readonly isPlayer: boolean;
}

/** A seat, with how its owner appears. */
export interface SeatView extends Person {
  readonly member: MemberId | null;
  readonly kind: MemberKind | 'empty';
  /** Set while a bot plays this seat, its own or a player's. */
  readonly level: string | null;
  readonly ready: boolean;
  readonly present: boolean;
  /** Has kept the table waiting for long enough to be handed to a bot. */
  readonly idle: boolean;
  /** Resigned from the current or last match, which a bot played out. */
  readonly left: boolean;
  readonly wins: number;
  readonly pausesLeft: number;
}

export type Stage = 'lobby' | 'playing' | 'over';

/** Whom the party is waiting for: to start, to be ready, or to vote. */
export interface Wait {
  readonly for: 'host' | 'ready' | 'vote';
  readonly members: readonly MemberId[];
  /** It has lasted for the policy's patience, so the others may go on without them. */
  readonly isOverdue: boolean;
}

/** At the next deal, `joins` takes the seat of `rests`. */
export interface Swap {
  readonly joins: MemberId;
  readonly rests: MemberId;
}

/** The room as everyone sees it. */
export interface RoomView<T extends GameTypes = GameTypes> {
  readonly code: string;
  /** The name on its cafe table's card. */
  readonly title: string | null;
  /** The id of the table whose card opened it, if a club has that table. */
  readonly cafeTable: string | null;
  /** The id of the tournament that it is a table of. */
  readonly tournament: string | null;
  readonly game: GameId;
  readonly stage: Stage;
  readonly policy: Policy;
  /** Under a countdown, when the match begins with whoever is there, on the room's clock. */
  readonly startsAt: Ms | null;
  /** Set while the lobby is watching the game's guide. */
  readonly guide: GuideState | null;
  readonly options: T['options'];
  readonly settings: Settings<T>;
  /** Everyone who has a seat, is connected, or has a score. Each is here once. */
  readonly members: readonly MemberView[];
  readonly seats: readonly SeatView[];
  readonly host: MemberId | null;
  /** Connections without a seat, displays included. */
  readonly watchers: number;
  readonly hasDisplay: boolean;
  /** Those who wait for a seat, in their order. */
  readonly queue: readonly MemberId[];
  readonly swaps: readonly Swap[];
  /** Outside a match, the seats whose players would be left out if it were dealt now. */
  readonly missing: readonly Seat[];
  /** In a match, the seats that can be handed to a bot. */
  readonly stalled: readonly Seat[];
  readonly waits: readonly Wait[];
  /** Once a match is over, the member that it made the winner of the evening. */
  readonly champion: MemberId | null;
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
  readonly result: FinishedMatch<T> | null;
}

/** A command's type, with one name for all of a game's own lobby commands. */
export type Permission = Exclude<Command, GameCommand>['type'] | 'game-command';

/** All that one connection knows of a room. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly table: RoomView<T>;
  /** Null for a display. */
  readonly member: MemberId | null;
  readonly seat: Seat | null;
  /** What this viewer may ask for now. */
  readonly allowed: readonly Permission[];
  /** What this player marked in another browser, until this one keeps notes of its own. */
  readonly movedNotes: string | null;
  readonly match: MatchView<T> | null;
}
