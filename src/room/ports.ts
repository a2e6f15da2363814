import type { Brain, Plan } from '../core/definition.ts';
import type { GameTypes, Ms } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { GameId } from '../games/index.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import type { Commit } from './state/saved.ts';

/** A question for a slow bot. A worker answers it with `think`. */
export interface Thought {
  readonly game: GameId;
  readonly view: GameTypes['view'];
  readonly brain: Brain;
}

export type BotPlan = Plan<GameTypes['action']>;

/** All that a room needs from the place where it runs. */
export interface RoomPorts {
  /** Monotonic. */
  now(): Ms;
  /** Milliseconds since 1970, for what must outlast a restart. */
  date(): number;
  /** Gives a function that cancels the timer. */
  setTimer(callback: () => void, delayMs: Ms): () => void;
  /** Deals the cards and makes ids, so it must be unpredictable. */
  readonly random: Random;
  /** Resolves once the commit is durable. A room makes one call at a time, and retries after a rejection. */
  store(commit: Commit): Promise<void>;
  /** False while the room has stored all that it may. A match in progress goes on, but no other follows. */
  mayDeal?(): boolean;
  /** A thought that has to wait its turn may be dropped, with null, once it is no longer wanted. */
  think(thought: Thought, isWanted: () => boolean): Promise<BotPlan | null>;
  /** A failure that the room has contained: of storage, of a bot, or of its own. */
  onError(error: unknown): void;
  /** The lobby has begun to watch a game's guide. */
  onGuide?(game: GameId): void;
  /** For metrics: a move was stored and sent, this long after it arrived. */
  onMove?(latencyMs: Ms): void;
  /** For metrics. */
  onRefusal?(code: string): void;
}

/** The room's way to one client. After a `closed` message the room sends no more, and the link can be shut. */
export type Send = (message: ServerMessage) => void;

/** A client's way to the room. */
export interface Inbox {
  /** Takes anything: the room validates it. */
  receive(message: unknown): void;
  disconnect(): void;
}
