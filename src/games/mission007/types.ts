import type { Ms, Seat } from '../../core/game.ts';
import type { Card, Deck } from './cards.ts';
import type { LobbyCommand, RoomSettings } from './room.ts';

export const JUDGES = ['table', 'referee', 'aloud'] as const;
export type Judge = (typeof JUDGES)[number];

export interface Options {
  readonly players: number;
  readonly judge: Judge;
  readonly customWord: boolean;
  readonly limitMs: Ms;
  readonly silenceMs: Ms;
  readonly joinMs: Ms;
  readonly maxLagMs: Ms;
  readonly tightenMs: Ms;
  readonly deck: Deck;
  /** Null deals the whole deck. */
  readonly cardsEach: number | null;
}

export interface Setup {
  readonly first: Seat;
  /** Top card first. */
  readonly stacks: readonly (readonly Card[])[];
}

/** A number from 0 to 9, `'cough'`, or a custom word. */
export type Word = number | string;

/** How well Parlour understood a spoken call. An `unsure` one has the right call's words. */
export const CERTAINTIES = ['sure', 'unsure'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export type Action =
  | { readonly type: 'flip' }
  /** The flipper has begun to speak, which holds the clock while Parlour listens. */
  | { readonly type: 'begin' }
  | { readonly type: 'call'; readonly words: readonly Word[]; readonly heard?: Certainty }
  | { readonly type: 'challenge'; readonly target?: Seat }
  /** Adds a challenger, once the table is frozen on its recount. */
  | { readonly type: 'join' }
  | { readonly type: 'blame'; readonly takers: readonly Seat[] }
  /** The player who has just taken the pile says that Parlour misheard them. */
  | { readonly type: 'overrule' };

/** A card on the pile. */
export interface Flipped {
  readonly seat: Seat;
  readonly card: Card;
  readonly flippedAt: Ms;
  /** Empty for a silence; null while uncalled, and always under `aloud`. */
  readonly words: readonly Word[] | null;
  readonly calledAt: Ms | null;
  /** Only for a card at which its player spoke: when they last began to, and how the call was understood. */
  readonly begunAt?: Ms;
  readonly heard?: Certainty | 'overruled';
}

export type Phase =
  | { readonly kind: 'lead'; readonly seat: Seat; readonly since: Ms }
  | { readonly kind: 'call'; readonly seat: Seat; readonly since: Ms }
  | { readonly kind: 'flip'; readonly seat: Seat; readonly since: Ms }
  | {
      readonly kind: 'challenge';
      readonly target: Seat;
      readonly challengers: readonly Seat[];
      readonly since: Ms;
    }
  /** Under `aloud`: `seat` has flipped their last card, and wins unless challenged in time. */
  | { readonly kind: 'last-card'; readonly seat: Seat; readonly since: Ms }
  /** The table is frozen on the recount until someone names the takers: under `aloud`, or over a `target`'s unsure call. */
  | {
      readonly kind: 'blame';
      readonly target: Seat | null;
      readonly challengers: readonly Seat[];
      readonly since: Ms;
    }
  | { readonly kind: 'over'; readonly winner: Seat; readonly since: Ms };

export type Reason = 'wrong-call' | 'false-challenge' | 'too-slow' | 'out-of-turn' | 'blamed' | 'overruled';

/** A pile that was taken. An `overruled` one has no takers, and has left the game. */
export interface Round {
  readonly reason: Reason;
  readonly takers: readonly Seat[];
  readonly pile: readonly Flipped[];
  /** The phase in which it stopped, which says who challenged whom, or what was too slow. */
  readonly stoppedIn: Phase;
  readonly stoppedAt: Ms;
}

export interface State {
  readonly options: Options;
  readonly stacks: Setup['stacks'];
  readonly pile: readonly Flipped[];
  readonly phase: Phase;
  readonly rounds: readonly Round[];
  /** The time of the latest move. */
  readonly movedAt: Ms;
}

export interface View extends Pick<State, 'options' | 'pile' | 'phase'> {
  /** Null in the public view. Every viewer sees the same table. */
  readonly seat: Seat | null;
  readonly stackSizes: readonly number[];
  /** How many piles have been taken. */
  readonly round: number;
  readonly lastRound: Round | null;
  /** The stacks, once there is a winner. */
  readonly reveal: Setup['stacks'] | null;
}

export interface Mission007 {
  options: Options;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
  settings: RoomSettings;
  lobbyCommand: LobbyCommand;
}
