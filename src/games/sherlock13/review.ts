// Goes over a match from every seat. Each judgement uses only what that seat knew then.

import type { Seat } from '../../core/game.ts';
import { itemAt, range } from '../../core/lists.ts';
import { type MatchRecord, replayStates } from '../../core/record.ts';
import { suspectsLeft } from './deduction/index.ts';
import { rateMoves } from './engine/analysis.ts';
import { chancesAt, type Table } from './engine/chances.ts';
import { accuracyOf, gradeMove, type Verdict } from './engine/grades.ts';
import { rules } from './rules.ts';
import type { Action, Notes, Sherlock13 } from './types.ts';
import { notesOf } from './view.ts';

/** What one seat knew at one moment. */
export interface Knowledge {
  readonly notes: Notes;
  /** How many suspects may be the culprit. */
  readonly suspects: number;
}

/** The part of a review that needs no search. */
export interface Overview {
  /** By seat, then by the number of moves made. */
  readonly knowledge: readonly (readonly Knowledge[])[];
  /** By seat: after how many moves only one suspect was left, if that was in time to accuse. */
  readonly firstKnew: readonly (number | null)[];
  /** Of winning, by the number of moves made and then by seat. */
  readonly chances: readonly (readonly number[])[];
}

export interface Review extends Overview {
  readonly moves: readonly (Verdict & { readonly seat: Seat; readonly move: Action })[];
  /** By seat, from 0 to 1. Null for a seat that made no move. */
  readonly accuracy: readonly (number | null)[];
}

/** The table at the deal, and after each move. */
export function tablesIn(record: MatchRecord<Sherlock13>): Table[] {
  const seats = range(record.options.players);
  return replayStates(rules, record)
    .slice(0, -1)
    .map((state) => ({ ...state, notes: seats.map((seat) => notesOf(rules.view(state, seat))) }));
}

export function overview(record: MatchRecord<Sherlock13>): Overview {
  const tables = tablesIn(record);
  const knowledge = range(record.options.players).map((seat) =>
    tables.map(({ notes }) => ({ notes: itemAt(notes, seat), suspects: suspectsLeft(itemAt(notes, seat)) })),
  );
  const firstKnew = knowledge.map((known, seat) => {
    const first = known.findIndex(({ suspects }) => suspects === 1);
    const table = tables[first];
    return table && table.winner === null && !table.out.includes(seat) ? first : null;
  });
  return { knowledge, firstKnew, chances: tables.map(chancesAt) };
}

export function review(record: MatchRecord<Sherlock13>): Review {
  const seen = overview(record);
  const moves = record.moves.map(({ seat, ...move }, index) => {
    const { notes } = itemAt(itemAt(seen.knowledge, seat), index);
    return { seat, move, ...gradeMove(rateMoves(notes), move) };
  });
  const accuracy = seen.knowledge.map((_, seat) => {
    const own = moves.filter((made) => made.seat === seat);
    return own.length > 0 ? accuracyOf(own) : null;
  });
  return { ...seen, moves, accuracy };
}
