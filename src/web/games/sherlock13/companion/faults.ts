import type { Seat } from '../../../../core/game.ts';
import { itemAt, range } from '../../../../core/lists.ts';
import { InputError } from '../../../../core/result.ts';
import { timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { hasOrder, MAX_TURNS, readNotes } from '../../../../games/sherlock13/notes.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { withOwnAnswers } from './cards.ts';

/** A turn that the rules would refuse where it stands. A wrong answer is no fault, but a conflict. */
export interface Fault {
  readonly index: number;
  readonly cause: 'too-many' | 'over' | 'out-of-turn' | 'accused-twice' | 'side-taken' | 'not-held';
  /** Who was to play. */
  readonly due: Seat;
}

/** Whether the rules allow these turns. Their answers may still contradict each other. */
export function isPossible(notes: unknown): boolean {
  try {
    readNotes(notes);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Every entry is whole and right in itself, so only its place among the others can be wrong. */
function causeAt(notes: Notes, index: number): Fault['cause'] {
  const { seat, type } = itemAt(notes.turns, index);
  const { over, turn } = itemAt(timeline(notes), index);
  if (index >= MAX_TURNS) return 'too-many';
  if (!hasOrder(notes)) return 'accused-twice';
  if (over) return 'over';
  if (seat !== turn) return 'out-of-turn';
  return type === 'take' ? 'side-taken' : 'not-held';
}

export function firstFault(notes: Notes): Fault | null {
  if (isPossible(notes)) return null;
  let [allowed, refused] = [0, notes.turns.length];
  while (refused - allowed > 1) {
    const middle = (allowed + refused) >> 1;
    if (isPossible({ ...notes, turns: notes.turns.slice(0, middle) })) allowed = middle;
    else refused = middle;
  }
  return { index: allowed, cause: causeAt(notes, allowed), due: itemAt(timeline(notes), allowed).turn };
}

/**
 * After a missed or a doubled entry, the later ones were all put down to the wrong asker. This gives them to
 * the players in turn, for as long as they are questions to one other player: in any other entry, more than
 * the asker would have to change. Null if it cannot move even the first.
 */
export function withAskersInTurn(notes: Notes, { index, cause, due }: Fault): Notes | null {
  if (cause !== 'out-of-turn') return null;
  const { out } = itemAt(timeline(notes), index);
  const playing = range(notes.options.players).filter((seat) => !out.includes(seat));
  const turns = [...notes.turns];
  for (const [step, turn] of notes.turns.slice(index).entries()) {
    const seat = itemAt(playing, (playing.indexOf(due) + step) % playing.length);
    if (turn.type !== 'ask-one' || turn.target === seat) break;
    turns[index + step] = { ...turn, seat };
  }
  return turns[index] === notes.turns[index] ? null : withOwnAnswers({ ...notes, turns });
}
