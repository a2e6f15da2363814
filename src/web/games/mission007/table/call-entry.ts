import { useRef } from 'react';
import { type Card, figures } from '../../../../games/mission007/cards.ts';
import type { Word } from '../../../../games/mission007/types.ts';

interface Entry {
  readonly cardKey: string | null;
  readonly words: readonly Word[];
}

const NO_ENTRY: Entry = { cardKey: null, words: [] };

/**
 * Gathers taps into a call, which ends with as many of them as the card has figures. Further taps are
 * ignored until `cardKey` changes or `clear` is called, and all are while it is null.
 */
export function useCallEntry(
  cardKey: string | null,
  card: Card | undefined,
  onCall: (words: readonly Word[]) => void,
) {
  // No state: two fingers can land between two renders, and a tap should not redraw the table.
  const latest = useRef(NO_ENTRY);

  return {
    /** Gives the call so far, or null if the tap was ignored. */
    tap(word: Word): readonly Word[] | null {
      if (cardKey === null || !card) return null;
      const words = [...(latest.current.cardKey === cardKey ? latest.current.words : []), word];
      if (words.length > figures(card)) return null;
      latest.current = { cardKey, words };
      if (words.length === figures(card)) onCall(words);
      return words;
    },
    clear(): void {
      if (latest.current.cardKey === cardKey) latest.current = NO_ENTRY;
    },
  };
}
