import { itemAt, range } from '../../../core/lists.ts';
import type { Side } from '../cards.ts';
import type { Notes } from '../types.ts';
import { ALL_CARDS, BEARERS, bitOf, type Mask } from './masks.ts';
import { timeline } from './timeline.ts';

/** One thing that is known about one hand. */
export type Clue =
  | {
      readonly type: 'answer';
      readonly bearers: Mask;
      /** Bit `n` is set if the speaking cards may hold `n` of the symbol. */
      readonly counts: number;
      /** The position as dealt that was last in the row. */
      readonly last: number;
    }
  /** `laid` holds the cards that may have been laid down; it is null while the swap is unfinished. */
  | { readonly type: 'swap'; readonly side: Side; readonly laid: Mask | null };

/** Notes, sorted by the place that they speak of. */
export interface Evidence {
  /** For each seat, oldest first. */
  readonly clues: readonly (readonly Clue[])[];
  /** The cards that may have been dealt to each place on the table. */
  readonly table: Readonly<Record<'culprit' | Side, Mask>>;
  /** For each seat, the position as dealt that is last now. */
  readonly last: readonly number[];
}

const NONE = 0b1;
const SOME = ~NONE;

export function gatherEvidence(notes: Notes, ignore?: ReadonlySet<number>): Evidence {
  const moments = timeline(notes);
  const seats = range(notes.options.players);
  const clues = seats.map((): Clue[] => []);
  const table = { culprit: ALL_CARDS, left: ALL_CARDS, right: ALL_CARDS };
  notes.turns.forEach((turn, index) => {
    if (turn.type === 'take') {
      const next = notes.turns[index + 1];
      const hidden = turn.seat !== notes.seat && ignore?.has(index + 1);
      const laid = next?.type !== 'discard' ? null : hidden ? ALL_CARDS : bitOf(next.card);
      itemAt(clues, turn.seat).push({ type: 'swap', side: turn.side, laid });
    }
    if (ignore?.has(index)) return;
    const answered = (seat: number, bearers: Mask, counts: number) => {
      const last = itemAt(itemAt(moments, index).last, seat);
      itemAt(clues, seat).push({ type: 'answer', bearers, counts, last });
    };
    if (turn.type === 'ask-one') answered(turn.target, BEARERS[turn.symbol], 1 << turn.count);
    if (turn.type === 'ask-all') {
      for (const seat of seats) {
        if (seat !== turn.seat)
          answered(seat, BEARERS[turn.symbol], turn.raised.includes(seat) ? SOME : NONE);
      }
    }
    if (turn.type === 'take' && turn.card) table[turn.side] &= bitOf(turn.card);
    if (turn.type === 'accuse') {
      table.culprit &= turn.correct ? bitOf(turn.suspect) : ~bitOf(turn.suspect);
      if (turn.culprit) table.culprit &= bitOf(turn.culprit);
    }
  });
  return { clues, table, last: itemAt(moments, -1).last };
}
