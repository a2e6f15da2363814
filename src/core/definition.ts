import type { ZodObject, ZodType } from 'zod';
import type { Game, GameTypes, LobbyCommandOf, Ms, Seat, SettingsOf } from './game.ts';
import type { Plan, Programs } from './programs.ts';
import type { Random } from './random.ts';
import type { MatchRecord } from './record.ts';
import type { Result } from './result.ts';

export type { Plan };

/** All that a bot has besides its seat's view. */
export interface Brain {
  readonly level: string;
  /** Fixed for a seat and a match, so that a bot asked twice about one thing makes up its mind once. */
  readonly seed: number;
  /** The bot turns this into a fixed amount of work; it never reads a clock. */
  readonly thinkMs: Ms;
  /** The match clock. */
  readonly now: Ms;
}

export interface Bots<T extends GameTypes> {
  /** Weakest first. */
  readonly levels: readonly string[];
  readonly defaultLevel: string;
  /** How many opponents its ladder has: see `ladder.ts`. */
  readonly rungs: number;
  /** Slow thinkers are run off the main thread, and asked only when they have an action. */
  readonly slow: boolean;
  /** Null when the bot has nothing to do. */
  plan(view: T['view'], brain: Brain): Plan<T['action']> | null;
}

/** A seat that is racing the match clock. */
export interface Race {
  readonly seat: Seat;
  readonly since: Ms;
  readonly limitMs: Ms;
}

/** What a room must know to run a game whose moves are timed. */
export interface Timing<T extends GameTypes> {
  maxLagMs(options: T['options']): Ms;
  /** Who is too slow if the next deadline passes; null if that deadline punishes nobody. */
  race(state: T['state']): Race | null;
  /** Whether a pause now would buy nobody thinking time. */
  canPause(state: T['state']): boolean;
  /** How long the clock stands still after this change, while screens show it; 0 for most. */
  interludeMs(before: T['state'], after: T['state']): Ms;
  /** Whether an action may be played while that is shown. */
  isAllowedInInterlude(action: T['action']): boolean;
}

/** How a room paces a game. None of it changes the rules, and records hold only the moves that result. */
export interface Pacing<T extends GameTypes> {
  /** Whom the table is waiting for. */
  awaited(state: T['state']): Seat | null;
  /** Whether an action aimed at `seen` no longer means what its sender meant. It is then dropped. */
  isOutdated(seen: T['state'], state: T['state'], action: T['action']): boolean;
  /** The action that does in `state` what its sender meant by this one in `seen`, if that is another. */
  restated?(seen: T['state'], state: T['state'], action: T['action']): T['action'];
  /** How long the room waits before it moves for the awaited seat; null for ever. */
  patienceMs(state: T['state'], settings: SettingsOf<T>): Ms | null;
  /** The turn clock, for a game that has one. Null while it is off. A long one makes a slow room. */
  turnMs?(settings: SettingsOf<T>): Ms | null;
  /** The move that it then makes. */
  forcedAction(view: T['view'], random: Random): T['action'];
  /** How long an action stays open to correction before it is played. */
  confirmMs?(action: T['action']): Ms;
  /** Two such actions as one, when the second was sent before its sender could see the first. */
  merged?(first: T['action'], second: T['action']): T['action'];
  readonly timing?: Timing<T>;
}

/**
 * - `own-text`: it holds text of its player's own, which strangers must not be able to send each other.
 * - `speech`: it was spoken, and understood by its player's own device.
 * - `trust`: it is true only because its player says so.
 */
export type Need = 'own-text' | 'speech' | 'trust';

/** A game's own room settings and lobby commands. No two games may use one name for a setting or a command. */
export interface GameRoom<Settings, Command = never, Options = GameTypes['options']> {
  /** The host sets these, apart from those that belong to `commands`. */
  readonly settings: ZodObject;
  readonly defaults: Settings;
  /** Where a party's first match differs from the game's own defaults. */
  readonly firstOptions?: object;
  /** The settings of quick play and of tournaments. Where an open room has null for one of them, it gets this instead. */
  readonly withStrangers: Partial<Settings>;
  /** Where a smaller table plays a different game. A tournament uses one only if its organiser says so. */
  readonly smallestUsualTable?: number;
  /** Whether these settings let Parlour do some of a player's thinking. Such matches are kept apart in their figures. */
  givesHelp?(settings: Settings): boolean;
  /** About how long a match takes. */
  minutesFor(options: Options): number;
  /** Any seated player may send these in the lobby, where typed talk is allowed. */
  readonly commands?: {
    readonly schema: ZodType<Command>;
    /** The settings that only these commands change. */
    readonly settings: readonly string[];
    /** Gives the settings that change, or why none does. */
    carryOut(settings: Settings, command: Command): Result<Partial<Settings>>;
  };
}

/** Everything that rooms, commands and screens need from a game. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** For what the server itself says, such as a link's card. */
  readonly title: { readonly en: string; readonly ko: string };
  readonly players: { readonly min: number; readonly max: number };
  readonly rules: Game<T>;
  readonly bots: Bots<T>;
  readonly pacing: Pacing<T>;
  readonly room: GameRoom<SettingsOf<T>, LobbyCommandOf<T>, T['options']>;
  readonly programs: Programs<T>;
  /** Fills in defaults, and refuses options that cannot be dealt. */
  readonly options: ZodType<T['options']>;
  readonly setup: ZodType<T['setup']>;
  /** Whether these options can give this deal. */
  isDeal(options: T['options'], setup: T['setup']): boolean;
  readonly action: ZodType<T['action']>;
  /** How each seat stands at the end of a match that has a winner. Lower is better, and equals share a place. */
  ranks(record: MatchRecord<T>): readonly number[];
  /** Whether bots can take seats under these options. */
  allowsBots(options: T['options']): boolean;
  /** What an action asks of a room, whose policy may not allow it. */
  needsOf?(action: T['action']): readonly Need[];
  /** The record format that these moves need, for a game that has more than the first. */
  formatOf?(moves: readonly T['action'][]): number;
  /** Reads parsed JSON as people write it. Throws an `InputError`. */
  readRecord(json: unknown): MatchRecord<T>;
  /** What `parlour replay --json` prints. */
  report(state: T['state']): object;
  /** The match in English lines, for a person to follow. */
  narrate(record: MatchRecord<T>): string[];
}
