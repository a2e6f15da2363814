// Seeded matches in one process, between players who need not be levels of the app.
import { range, sum } from '../../src/core/lists.ts';
import { type Random, seededRandom } from '../../src/core/random.ts';
import { percent, quantile, winInterval } from '../../src/core/statistics.ts';
import { chooseMove, type Style } from '../../src/games/sherlock13/bots/index.ts';
import { type Habit, withHabit } from '../../src/games/sherlock13/bots/ladder.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import type { Action, Notes, Options, State } from '../../src/games/sherlock13/types.ts';
import { notesOf } from '../../src/games/sherlock13/view.ts';

export type Player = (notes: Notes, random: Random) => Action;
/** Makes a player for one match, drawing whatever style it has. */
export type Entrant = (style: Random) => Player;

export const bot =
  (style: Style): Entrant =>
  () =>
  (notes, random) =>
    chooseMove(notes, style, random);

/** The same player with a habit, which makes them look careless though they overlook nothing. */
export const habitual =
  (entrant: Entrant, drawHabit: (style: Random) => Habit): Entrant =>
  (style) => {
    const player = entrant(style);
    const habit = drawHabit(style);
    return (notes, dice) => withHabit(player(notes, dice), notes, habit, dice);
  };

export interface Table {
  readonly options: Options;
  readonly rivals: Entrant;
  readonly seed: string;
}

/** Each deal is played from every seat. Deals and dice are those of `parlour arena` with the same seed. */
export function playMatch(
  { options, rivals, seed }: Table,
  match: number,
  player: (state: State, random: Random) => Action,
) {
  const [deal, shift] = [Math.floor(match / options.players), match % options.players];
  const seat = (options.players - shift) % options.players;
  const others = range(options.players).map((other) => rivals(seededRandom('style', seed, match, other)));
  let state = rules.start(options, rules.deal(options, seededRandom('arena', seed, deal)));
  while (state.winner === null) {
    const random = seededRandom('arena', seed, deal, shift, state.turns.length);
    const action = state.turn === seat ? player(state, random) : others[state.turn](notesAt(state), random);
    const played = rules.play(state, { ...action, seat: state.turn });
    if (!played.ok) throw new Error(`${JSON.stringify(action)}: ${played.error.message}`);
    state = played.value;
  }
  return { state, won: state.winner === seat };
}

/** The notes of the player to move. */
export const notesAt = (state: State): Notes => notesOf(rules.view(state, state.turn));

export function measure(entrant: Entrant, table: Table, matches: number) {
  const times: number[] = [];
  const wins = range(matches).filter((match) => {
    const player = entrant(seededRandom('player', table.seed, match));
    const timed = (state: State, random: Random) => {
      const startedAt = performance.now();
      const action = player(notesAt(state), random);
      times.push(performance.now() - startedAt);
      return action;
    };
    return playMatch(table, match, timed).won;
  }).length;
  const ms = { mean: sum(times) / times.length, p99: quantile(times, 0.99) };
  return { matches, share: wins / matches, interval: winInterval(wins, matches), ms };
}

export const describe = ({ matches, share, interval, ms }: ReturnType<typeof measure>): string =>
  `${percent(share)} (${interval.map(percent).join(' to ')}) of ${matches}, ${ms.mean.toFixed(0)} ms a move (p99 ${ms.p99.toFixed(0)})`;
