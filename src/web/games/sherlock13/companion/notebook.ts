import { useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { InputError } from '../../../../core/result.ts';
import { timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { handNow, readNotes } from '../../../../games/sherlock13/notes.ts';
import type { Hand, Notes } from '../../../../games/sherlock13/types.ts';
import type { Settings } from '../../../../room/protocol.ts';
import { useValue } from '../../../kit/observable.ts';
import { accepting, defineStore } from '../../../kit/storage.ts';

export interface Notebook {
  /** Names the sheet's pencil marks. */
  readonly id: string;
  readonly notes: Notes;
  /** By seat. An empty one is shown by its number. */
  readonly names: readonly string[];
  readonly help: Settings['help'];
}

/** Whether the rules allow these turns. Their answers may still contradict each other. */
function isPossible(notes: unknown): boolean {
  try {
    readNotes(notes);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const stored = defineStore({
  key: 'sherlock13-companion',
  version: 1,
  schema: accepting((input): input is Notebook | null => input === null || isPossible(Object(input).notes)),
  initial: null,
});

export function useNotebook() {
  const notebook = useValue(stored);
  const [past, setPast] = useState<readonly Notebook[]>([]);
  /** False if the rules would refuse it. */
  const write = (next: Notebook | null): boolean => {
    if (next && !isPossible(next.notes)) return false;
    if (notebook && next?.notes !== notebook.notes) setPast([...past, notebook]);
    stored.set(next);
    return true;
  };
  // After a reload there is no past, but the last entry can still be taken back.
  const turns = notebook?.notes.turns ?? [];
  const shortened =
    notebook && turns.length > 0
      ? { ...notebook, notes: { ...notebook.notes, turns: turns.slice(0, -1) } }
      : undefined;
  const previous = past.at(-1) ?? shortened;
  const undo =
    previous &&
    (() => {
      setPast(past.slice(0, -1));
      stored.set(previous);
    });
  return { notebook, write, undo };
}

/** The player's cards as they should lie now: under the expert rules, turned so that the silent one is last. */
export function rowNow(notes: Notes): Hand {
  const hand = handNow(notes);
  const start = notes.options.expert ? itemAt(itemAt(timeline(notes), -1).last, notes.seat) + 1 : 0;
  return [...hand.slice(start), ...hand.slice(0, start)];
}
