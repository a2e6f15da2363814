import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { handSize, type Side } from '../cards.ts';
import type { Notes, Turn } from '../types.ts';

/** What everyone knows of the table between two turns. */
export interface Moment {
  readonly turn: Seat;
  readonly out: readonly Seat[];
  readonly swapping: Side | null;
  /** The sides that have been taken from. */
  readonly taken: readonly Side[];
  /** For each seat, the position as dealt that is now last in its row: silent, under the expert rules. */
  readonly last: readonly number[];
  readonly over: boolean;
}

function beginTurn(moment: Moment, seat: Seat): Moment {
  const players = moment.last.length;
  const last = moment.last.map((slot, owner) => (owner === seat ? (slot + 1) % handSize(players) : slot));
  const begun = { ...moment, turn: seat, last };
  return moment.out.includes(seat) ? beginTurn(begun, (seat + 1) % players) : begun;
}

function after(moment: Moment, turn: Turn): Moment {
  if (turn.type === 'take') return { ...moment, swapping: turn.side, taken: [...moment.taken, turn.side] };
  const players = moment.last.length;
  const accused = turn.type === 'accuse';
  const out = accused && !turn.correct ? [...moment.out, turn.seat] : moment.out;
  const over = moment.over || (accused && turn.correct) || out.length >= players - 1;
  const ended = { ...moment, out, over, swapping: null };
  return over ? ended : beginTurn(ended, (turn.seat + 1) % players);
}

/** The moment before each turn, and then the present one. */
export function timeline({
  options: { players },
  first,
  turns,
}: Pick<Notes, 'options' | 'first' | 'turns'>): Moment[] {
  const last = range(players).map(() => handSize(players) - 1);
  let moment = beginTurn({ turn: first, out: [], swapping: null, taken: [], last, over: false }, first);
  const moments = [moment];
  for (const turn of turns) {
    moment = after(moment, turn);
    moments.push(moment);
  }
  return moments;
}
