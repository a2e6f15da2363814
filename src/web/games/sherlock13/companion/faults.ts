import type { Seat } from '../../../../core/game.ts';
import { itemAt, range } from '../../../../core/lists.ts';
import { InputError } from '../../../../core/result.ts';
import { timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { MAX_TURNS, readNotes } from '../../../../games/sherlock13/notes.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { withOwnAnswers } from './cards.ts';

/** Every entry is whole and right in itself, so only its place among the others can be wrong. */
const CAUSES = [
  'out-of-turn',
  'match-over',
  'accused-twice',
  'side-face-up',
  'card-not-held',
  'card-just-taken',
  'too-many',
] as const;

/** A turn that the rules would refuse where it stands. A wrong answer is no fault, but a conflict. */
export interface Fault {
  readonly index: number;
  readonly cause: (typeof CAUSES)[number];
  /** Who was to play. */
  readonly due: Seat;
}

function refusalOf(notes: unknown): InputError | null {
  try {
    readNotes(notes);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Whether the rules allow these turns. Their answers may still contradict each other. */
export const isPossible = (notes: unknown): boolean => refusalOf(notes) === null;

/** One fault in notes that were made of entries, or null if they have none. */
export function findFault(notes: Notes): Fault | null {
  const refusal = refusalOf(notes);
  if (!refusal) return null;
  const cause = CAUSES.find((code) => code === refusal.problem?.code);
  if (!cause) throw refusal;
  const index = Number(refusal.problem?.path[1] ?? MAX_TURNS);
  return { index, cause, due: itemAt(timeline(notes), index).turn };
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
