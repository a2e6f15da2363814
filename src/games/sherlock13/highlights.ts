import type { Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { type MatchRecord, replayRecord } from '../../core/record.ts';
import { solve, suspectsLeft } from './deduction/index.ts';
import { rules } from './rules.ts';
import type { Sherlock13 } from './types.ts';
import { notesOf } from './view.ts';

/** Later questions are not looked at, so that the end of an endless match is not slow. */
const QUESTIONS_WEIGHED = 60;

/** Turns count from 1, as in the log. */
export type Highlight = { readonly seat: Seat } & (
  | { readonly kind: 'knew'; readonly turn: number }
  | { readonly kind: 'gamble' | 'miss'; readonly suspects: number }
  | { readonly kind: 'slip' }
  | { readonly kind: 'question'; readonly turn: number; readonly cleared: number }
  | { readonly kind: 'close'; readonly suspects: number }
  | { readonly kind: 'won' | 'outlasted'; readonly turn: number }
);

/** The end of a match, and how many suspects each player had left: at any moment, and at their last. */
function knowledgeIn(record: MatchRecord<Sherlock13>) {
  const end = replayRecord(rules, record);
  const { turns, winner, out } = end;
  const seats = range(record.options.players);
  const notes = seats.map((seat) => notesOf(rules.view(end, seat)));
  const notesAfter = (seat: Seat, moves: number) => {
    const all = itemAt(notes, seat);
    return { ...all, turns: all.turns.slice(0, moves) };
  };
  const suspectsAfter = (seat: Seat, moves: number) => suspectsLeft(notesAfter(seat, moves));
  // An accusation shows its maker the culprit, so what they knew ends before it.
  const lastMoment = (seat: Seat) => {
    const accused = turns.findIndex((turn) => turn.type === 'accuse' && turn.seat === seat);
    return accused < 0 ? turns.length - 1 : accused;
  };
  const left = seats.map((seat) => suspectsAfter(seat, lastMoment(seat)));
  return { turns, winner, out, seats, notesAfter, suspectsAfter, lastMoment, left };
}

/** The winner first, then the others by the suspects that they had left, and last those who accused wrongly. */
export function ranksOf(record: MatchRecord<Sherlock13>): number[] {
  const { winner, out, left } = knowledgeIn(record);
  return left.map((suspects, seat) =>
    seat === winner ? 0 : out.includes(seat) ? 100 - out.indexOf(seat) : suspects,
  );
}

/** What is worth telling of a finished match, best first. Each is by what its player could know then. */
export function highlightsOf(record: MatchRecord<Sherlock13>): Highlight[] {
  const { turns, winner, out, seats, notesAfter, suspectsAfter, lastMoment, left } = knowledgeIn(record);
  const knew = seats.flatMap((seat): Highlight[] => {
    if (left[seat] !== 1) return [];
    let turn = lastMoment(seat);
    while (turn > 0 && turn <= QUESTIONS_WEIGHED && suspectsAfter(seat, turn - 1) === 1) turn--;
    return turn > 0 && turn <= QUESTIONS_WEIGHED ? [{ kind: 'knew', seat, turn }] : [];
  });
  const guesses = turns.flatMap((turn, index): Highlight[] => {
    if (turn.type !== 'accuse') return [];
    const [{ seat }, suspects] = [turn, itemAt(left, turn.seat)];
    if (solve(notesAfter(seat, index)).culprit[turn.suspect] === 0) return [{ kind: 'slip', seat }];
    return suspects > 1 ? [{ kind: turn.correct ? 'gamble' : 'miss', seat, suspects }] : [];
  });
  const questions = turns.slice(0, QUESTIONS_WEIGHED).flatMap(({ type, seat }, index) => {
    const cleared = type.startsWith('ask') ? suspectsAfter(seat, index) - suspectsAfter(seat, index + 1) : 0;
    return cleared > 1 ? [{ kind: 'question', seat, turn: index + 1, cleared } as const] : [];
  });
  const closest = seats
    .filter((seat) => seat !== winner && !out.includes(seat) && itemAt(left, seat) > 1)
    .filter((seat) => itemAt(left, seat) < suspectsAfter(seat, 0))
    .sort((one, other) => itemAt(left, one) - itemAt(left, other))
    .map((seat): Highlight => ({ kind: 'close', seat, suspects: itemAt(left, seat) }));

  const ending = turns.at(-1)?.seat === winner ? 'won' : 'outlasted';
  const highlights: Highlight[] = [
    ...guesses.filter(({ kind }) => kind === 'gamble'),
    ...knew.slice(0, 2),
    ...questions.sort((one, other) => other.cleared - one.cleared).slice(0, 1),
    ...guesses.filter(({ kind }) => kind !== 'gamble'),
    ...closest.slice(0, 1),
    ...(winner === null ? [] : [{ kind: ending, seat: winner, turn: turns.length } as const]),
  ];
  return highlights.slice(0, 3);
}
