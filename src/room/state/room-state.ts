import type { Ms, Seat } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { GameId } from '../../games/index.ts';
import type { GuideState } from '../../protocol/guide.ts';
import type { CloseReason, Reply, ServerMessage } from '../../protocol/messages.ts';
import type { MemberId } from '../../protocol/person.ts';
import type { Connection } from '../connections/connection.ts';
import type { Match } from '../match/match.ts';
import type { Thought } from '../ports.ts';
import type { Ending, Notification, SavedRoom } from './saved.ts';

/** A slow bot's question, and where its answer belongs. */
export interface BotRequest {
  readonly matchId: string;
  readonly position: number;
  readonly seat: Seat;
  readonly thought: Thought;
}

/** What a transition asks `Room` to do. It is done only if the new state is kept. */
export type Effect =
  /** At once, for a message that shows nothing stored. */
  | { readonly type: 'send'; readonly to: number; readonly message: ServerMessage }
  /** Once the new state is stored. */
  | { readonly type: 'close'; readonly to: number; readonly reason: CloseReason }
  | { readonly type: 'guide-begun'; readonly game: GameId }
  | { readonly type: 'think'; readonly request: BotRequest }
  | { readonly type: 'archive'; readonly ending: Ending }
  | { readonly type: 'notify'; readonly notification: Notification };

/** All that a room knows. It is never changed: a transition makes a new one, and `Room` keeps that or drops it. */
export interface RoomState {
  /** When the event in hand happened, on the room's clock and as a date. */
  readonly now: Ms;
  readonly date: number;
  /** This and the match's log are what outlasts a restart. */
  readonly saved: SavedRoom;
  /** Null in the lobby. */
  readonly match: Match | null;
  readonly connections: readonly Connection[];
  /** When each member was last connected, and last had the page in view. */
  readonly lastSeen: ReadonlyMap<MemberId, { readonly connectedAt: Ms; readonly lookedAt: Ms }>;
  /** Keys that were signed out while the room was open. One of them may have reserved a seat just before. */
  readonly revokedKeys: readonly string[];
  readonly openedAt: Ms;
  /** When a seated player last asked for anything. */
  readonly actedAt: Ms;
  /** When a lobby's countdown ends. */
  readonly startsAt: Ms | null;
  /** The guide that the lobby is watching. It is not stored, so a restart ends it. */
  readonly guide: { readonly game: GameId; readonly state: GuideState } | null;
  readonly isStorageFailing: boolean;
  /** See `RoomPorts.mayDeal`. */
  mayDeal(): boolean;
  readonly effects: readonly Effect[];
}

/** A room whose match is going on. */
export interface Playing extends RoomState {
  readonly match: Match;
}

/** What a command comes to. A success may carry a reply of its own. */
export type Transition = Result<RoomState> & { readonly reply?: Reply };

export const isPlaying = (state: RoomState): state is Playing => state.saved.stage === 'playing';

export const withSaved = <State extends RoomState>(state: State, saved: SavedRoom): State => ({
  ...state,
  saved,
});

export const withMatch = (state: Playing, change: Partial<Match>): Playing => ({
  ...state,
  match: { ...state.match, ...change },
});

export const withEffects = <State extends RoomState>(state: State, ...effects: Effect[]): State => ({
  ...state,
  effects: [...state.effects, ...effects],
});

export const withConnection = <State extends RoomState>(state: State, changed: Connection): State => ({
  ...state,
  connections: state.connections.map((connection) => (connection.id === changed.id ? changed : connection)),
});

export const sendToAll = (state: RoomState, message: ServerMessage): RoomState =>
  withEffects(state, ...state.connections.map(({ id }): Effect => ({ type: 'send', to: id, message })));
