import type { Random } from './random.ts';
import type { Result } from './result.ts';

/** Seats are numbered from 0, clockwise. */
export type Seat = number;
export type Viewer = Seat | 'public';
export type Ms = number;

/** An action and who made it. A timed game's moves also say when, on the match clock. */
export type Move<Action> = Action & { readonly seat: Seat; readonly at?: Ms; readonly lag?: Ms };

/** The plain data that one game is made of. */
export interface GameTypes {
  options: { readonly players: number };
  setup: { readonly first: Seat };
  state: unknown;
  action: { readonly type: string };
  view: unknown;
  /** What the game adds to a room: see `GameRoom`. The rules never see either. */
  settings?: object;
  lobbyCommand?: { readonly type: string };
}

export type SettingsOf<T extends GameTypes> = NonNullable<T['settings']>;
export type LobbyCommandOf<T extends GameTypes> = NonNullable<T['lobbyCommand']>;

/** A game's rules: pure functions that never change their arguments. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The only chance in a match. */
  deal(options: T['options'], random: Random): T['setup'];
  start(options: T['options'], setup: T['setup']): T['state'];
  /** Expects every deadline before the move's time to have been expired: see `advance`. */
  play(state: T['state'], move: Move<T['action']>): Result<T['state']>;
  deadline(state: T['state']): Ms | null;
  /** What happens when that deadline passes. */
  expire(state: T['state']): T['state'];
  /** Built field by field. Until a match ends, no other game data leaves its room. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Actions that the rules accept from this viewer now, mistakes included. */
  actions(view: T['view']): readonly T['action'][];
  winner(state: T['state']): Seat | null;
  /** A list in the state that only grows, and of which the rules read no more than the last item. */
  readonly history?: {
    of(state: T['state']): readonly unknown[];
    replace(state: T['state'], items: readonly unknown[]): T['state'];
  };
}

const isSameField = (one: unknown, other: unknown): boolean =>
  one === other || (Array.isArray(one) && JSON.stringify(one) === JSON.stringify(other));

/** Whether a move or a turn is this action, whatever else it carries. */
export const makes = (made: object, action: GameTypes['action']): boolean =>
  Object.entries(action).every(([key, value]) => isSameField(value, Reflect.get(made, key)));

/** Lets every deadline before `until` pass. A move made exactly at a deadline comes before it. */
export function advance<T extends GameTypes>(game: Game<T>, state: T['state'], until: Ms): T['state'] {
  let current = state;
  while ((game.deadline(current) ?? until) < until) current = game.expire(current);
  return current;
}

/** Like `steps.reduce`. Each step would copy the whole history, so that is set aside until the end. */
export function fastForward<T extends GameTypes, Step>(
  { history }: Game<T>,
  start: T['state'],
  steps: readonly Step[],
  take: (state: T['state'], step: Step, index: number) => T['state'],
): T['state'] {
  if (!history) return steps.reduce(take, start);
  const setAside: unknown[] = [];
  const end = steps.reduce((state: T['state'], step, index) => {
    const items = history.of(state);
    setAside.push(...items.slice(0, -1));
    return take(history.replace(state, items.slice(-1)), step, index);
  }, start);
  return history.replace(end, [...setAside, ...history.of(end)]);
}
