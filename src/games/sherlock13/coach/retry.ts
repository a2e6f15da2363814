import type { Seat } from '../../../core/game.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { type MatchRecord, replayRecord } from '../../../core/record.ts';
import { drawSetups } from '../deduction/draw.ts';
import { rules } from '../rules.ts';
import type { Sherlock13 } from '../types.ts';
import { notesOf } from '../view.ts';

/**
 * A match as far as some move, with a seat moved round to seat 0. Its player has since seen the cards,
 * so all that they could not see then is dealt afresh, to fit the same answers.
 */
export function dealAgain(
  record: MatchRecord<Sherlock13>,
  seat: Seat,
  moves: number,
  random: Random,
): MatchRecord<Sherlock13> {
  const sofar = { ...record, moves: record.moves.slice(0, moves) };
  const notes = notesOf(rules.view(replayRecord(rules, sofar), seat));
  const setup = itemAt(drawSetups(notes, 1, random), 0);
  const { players } = record.options;
  const moved = (old: Seat) => (old - seat + players) % players;
  return {
    ...sofar,
    setup: {
      ...setup,
      first: moved(setup.first),
      hands: [...setup.hands.slice(seat), ...setup.hands.slice(0, seat)],
    },
    moves: sofar.moves.map((move) => ({
      ...move,
      seat: moved(move.seat),
      ...(move.type === 'ask-one' && { target: moved(move.target) }),
    })),
  };
}
