import type { Seat } from '../../../../core/game.ts';
import { itemAt, range } from '../../../../core/lists.ts';
import { countSymbol, handSize, SUSPECTS, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import { timeline } from '../../../../games/sherlock13/deduction/timeline.ts';
import type { View } from '../../../../games/sherlock13/types.ts';

/** What a clue sheet is drawn from. A view has it all. `hand` is the row as it stands. */
export type SheetData = Pick<View, 'options' | 'first' | 'seat' | 'hand' | 'turns'>;

export interface Answer {
  readonly index: number;
  readonly seat: Seat;
  readonly symbol: SymbolId;
  /** A count, or `1+` for a raised hand. */
  readonly value: string;
  /** Under the expert rules: which card, counted from 1 as dealt, kept silent. */
  readonly silent: number;
  /** The hand has taken a side card since. */
  readonly swapped: boolean;
  /** The hand has been swapped or, under the expert rules, has turned since. */
  readonly outdated: boolean;
}

export const SOME = '1+';

/** Every answer given, oldest first. It only records: it concludes nothing. */
export function answersOn(data: SheetData): Answer[] {
  const { options, turns } = data;
  const moments = timeline(data);
  return turns.flatMap((turn, index) => {
    if (turn.type !== 'ask-all' && turn.type !== 'ask-one') return [];
    const seats =
      turn.type === 'ask-one' ? [turn.target] : range(options.players).filter((seat) => seat !== turn.seat);
    return seats.map((seat) => {
      const [then, now] = [index, -1].map((at) => itemAt(itemAt(moments, at).last, seat));
      const swapped = turns.slice(index).some((later) => later.type === 'take' && later.seat === seat);
      const value = turn.type === 'ask-one' ? `${turn.count}` : turn.raised.includes(seat) ? SOME : '0';
      return {
        index,
        seat,
        symbol: turn.symbol,
        value,
        silent: (then ?? 0) + 1,
        swapped,
        outdated: swapped || (options.expert && then !== now),
      };
    });
  });
}

/** The answer that a cell shows: a count that still holds, or else the latest. */
export function answerIn(answers: readonly Answer[], seat: Seat, symbol: SymbolId): Answer | undefined {
  const own = answers.filter((answer) => answer.seat === seat && answer.symbol === symbol);
  const current = own.filter(({ outdated }) => !outdated);
  return current.findLast(({ value }) => value !== SOME) ?? current.at(-1) ?? own.at(-1);
}

/** Why a hand's count is not the one that it answered. Null if they agree, or either is unknown. */
export function differenceFrom(
  answer: Answer | undefined,
  count: number | undefined,
): 'swap' | 'silent' | null {
  if (!answer || count === undefined) return null;
  if (answer.value === SOME ? count > 0 : answer.value === `${count}`) return null;
  return answer.swapped ? 'swap' : 'silent';
}

/** The counts of a symbol that one hand could hold. */
export const possibleCounts = ({ options }: Pick<SheetData, 'options'>, symbol: SymbolId): number[] =>
  range(Math.min(handSize(options.players), countSymbol(SUSPECTS, symbol)) + 1);
