import type { Seat } from '../../core/game.ts';
import type { FORMAT } from '../../core/record.ts';
import type { Side, Suspect, SymbolId } from './cards.ts';
import type { RoomSettings } from './room.ts';

export interface Options {
  readonly players: number;
  readonly expert: boolean;
}

export type Hand = readonly Suspect[];

export interface Setup {
  readonly first: Seat;
  readonly culprit: Suspect;
  /** With two players only. */
  readonly sides?: Readonly<Record<Side, Suspect>>;
  readonly hands: readonly Hand[];
}

export type Action =
  | { readonly type: 'ask-all'; readonly symbol: SymbolId }
  | { readonly type: 'ask-one'; readonly target: Seat; readonly symbol: SymbolId }
  | { readonly type: 'accuse'; readonly suspect: Suspect }
  | { readonly type: 'take'; readonly side: Side }
  | { readonly type: 'discard'; readonly card: Suspect };

type Made<Type extends Action['type']> = { readonly seat: Seat } & Extract<Action, { type: Type }>;

/** A move with its answer. The optional fields are there only for the player who made it. */
export type Turn =
  | (Made<'ask-all'> & { readonly raised: readonly Seat[] })
  | (Made<'ask-one'> & { readonly count: number })
  | (Made<'accuse'> & { readonly correct: boolean; readonly culprit?: Suspect })
  | (Made<'take'> & { readonly card?: Suspect })
  | Made<'discard'>;

export interface State {
  readonly options: Options;
  readonly setup: Setup;
  /** As they stand: after swaps and, under the expert rules, the rotation that began this turn. */
  readonly hands: readonly Hand[];
  /** The cards laid face up by swaps. */
  readonly faceUp: Readonly<Record<Side, Suspect | null>>;
  /** The side just taken from, until its taker lays a card there. */
  readonly swapping: Side | null;
  readonly turn: Seat;
  /** Who has accused wrongly. */
  readonly out: readonly Seat[];
  /** Public: none of the optional fields is ever kept here. */
  readonly turns: readonly Turn[];
  readonly winner: Seat | null;
}

export interface View extends Pick<State, 'options' | 'faceUp' | 'swapping' | 'turn' | 'out' | 'winner'> {
  /** Null in the public view, where `dealt` and `hand` are empty. */
  readonly seat: Seat | null;
  readonly first: Seat;
  readonly dealt: Hand;
  readonly hand: Hand;
  /** The card that this viewer has taken and not yet put in their hand. */
  readonly taken: Suspect | null;
  readonly turns: readonly Turn[];
  /** Every hidden card, once there is a winner. */
  readonly reveal: { readonly setup: Setup; readonly hands: readonly Hand[] } | null;
}

/** What one player knows. */
export interface Notes {
  readonly format: typeof FORMAT;
  readonly game: 'sherlock13';
  readonly options: Options;
  readonly first: Seat;
  readonly seat: Seat;
  /** As dealt, in order. */
  readonly hand: Hand;
  readonly turns: readonly Turn[];
}

export interface Sherlock13 {
  options: Options;
  setup: Setup;
  state: State;
  action: Action;
  view: View;
  settings: RoomSettings;
  lobbyCommand: never;
}
