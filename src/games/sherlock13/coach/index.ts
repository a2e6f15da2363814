import { itemAt } from '../../../core/lists.ts';
import { type MatchRecord, replayRecord } from '../../../core/record.ts';
import { review } from '../review.ts';
import { rules } from '../rules.ts';
import type { Sherlock13 } from '../types.ts';
import { notesOf } from '../view.ts';
import { adviceOn } from './advice.ts';
import { chancesOf } from './chances.ts';
import { positionsOf } from './positions.ts';

export type { Advice, Grade } from './advice.ts';

/** What a review needs at once. `chances` is by the number of moves made, and then by seat. */
function survey(record: MatchRecord<Sherlock13>) {
  const chances = positionsOf(record).map(({ state, nearness, forms }) => chancesOf(state, nearness, forms));
  return { review: review(record), chances };
}

export type Survey = ReturnType<typeof survey>;

/** The advice on one of a match's moves. */
function advise(record: MatchRecord<Sherlock13>, index: number) {
  const move = itemAt(record.moves, index);
  const before = replayRecord(rules, { ...record, moves: record.moves.slice(0, index) });
  return adviceOn(notesOf(rules.view(before, move.seat)), move);
}

/** The slow parts, which a page runs in a worker. */
export const coach = { survey, advise };
