import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { ALL_CARDS, type CardSet, intersect, SHOWING, setOf, without } from '../card-set.ts';
import type { Side, SymbolId } from '../cards.ts';
import type { Notes, Options } from '../types.ts';
import { timeline } from './timeline.ts';

/** One thing that is known about one hand. */
export type Clue =
  | {
      readonly type: 'answer';
      /** The speaking cards include from `min` to `max` of these. */
      readonly showing: CardSet;
      readonly min: number;
      readonly max: number;
      /** The position as dealt that was last in the row. */
      readonly last: number;
    }
  /** `laid` holds the cards that may have been laid down. It is null while the swap is unfinished. */
  | { readonly type: 'swap'; readonly side: Side; readonly laid: CardSet | null };

/** Notes, sorted by the place that they speak of. */
export interface Evidence {
  readonly options: Options;
  /** For each seat, oldest first. */
  readonly clues: readonly (readonly Clue[])[];
  /** The cards that may have been dealt to each place on the table. */
  readonly table: Readonly<Record<'culprit' | Side, CardSet>>;
  /** For each seat, the position as dealt that is last now. */
  readonly last: readonly number[];
}

/**
 * The turns in `ignore` still happened, but their answers are left out. That covers the card that this seat took, and
 * a card that the other player laid down: a deal then counts once for each card that it may have been.
 */
export function gatherEvidence(notes: Notes, ignore?: ReadonlySet<number>): Evidence {
  const { options, turns } = notes;
  const moments = timeline(notes);
  const clues = range(options.players).map((): Clue[] => []);
  const table = { culprit: ALL_CARDS, left: ALL_CARDS, right: ALL_CARDS };
  turns.forEach((turn, index) => {
    if (turn.type === 'take') {
      const next = turns[index + 1];
      const isHidden = turn.seat !== notes.seat && ignore?.has(index + 1);
      const laid = next?.type !== 'discard' ? null : isHidden ? ALL_CARDS : setOf(next.card);
      itemAt(clues, turn.seat).push({ type: 'swap', side: turn.side, laid });
    }
    if (ignore?.has(index)) return;
    const answered = (seat: Seat, symbol: SymbolId, min: number, max: number) => {
      const last = itemAt(itemAt(moments, index).last, seat);
      itemAt(clues, seat).push({ type: 'answer', showing: SHOWING[symbol], min, max, last });
    };
    if (turn.type === 'ask-one') answered(turn.target, turn.symbol, turn.count, turn.count);
    if (turn.type === 'ask-all')
      for (const seat of clues.keys()) {
        if (turn.raised.includes(seat)) answered(seat, turn.symbol, 1, notes.hand.length);
        else if (seat !== turn.seat) answered(seat, turn.symbol, 0, 0);
      }
    if (turn.type === 'take' && turn.card) table[turn.side] = setOf(turn.card);
    if (turn.type === 'accuse') {
      table.culprit = (turn.correct ? intersect : without)(table.culprit, setOf(turn.suspect));
      if (turn.culprit) table.culprit = intersect(table.culprit, setOf(turn.culprit));
    }
  });
  return { options, clues, table, last: itemAt(moments, -1).last };
}
