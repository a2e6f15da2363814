import { itemAt, range } from '../../../core/lists.ts';
import { handSize, SUSPECTS, SYMBOLS } from '../cards.ts';
import type { Notes, Turn } from '../types.ts';
import { type Solution, solve } from './solve.ts';

/**
 * The indexes of turns whose answers are enough for `follows`, none of them spare, in order.
 * Null if all of them together are not.
 */
export function neededClues(notes: Notes, follows: (solution: Solution) => boolean): number[] | null {
  const indexes = range(notes.turns.length);
  const suffice = (kept: readonly number[]) => {
    const keptSet = new Set(kept);
    return follows(solve(notes, { ignore: new Set(indexes.filter((index) => !keptSet.has(index))) }));
  };
  if (!suffice(indexes)) return null;
  // The shortest run of candidates that suffices with those already found must end in a needed one.
  const needed: number[] = [];
  let candidates = indexes;
  while (!suffice(needed)) {
    let [tooFew, enough] = [0, candidates.length];
    while (enough - tooFew > 1) {
      const middle = (tooFew + enough) >> 1;
      if (suffice([...candidates.slice(0, middle), ...needed])) enough = middle;
      else tooFew = middle;
    }
    needed.unshift(itemAt(candidates, tooFew));
    candidates = candidates.slice(0, tooFew);
  }
  return needed;
}

/** The indexes of turns whose answers cannot all be true, none of them spare. Empty if some deal fits. */
export const findConflict = (notes: Notes): number[] => neededClues(notes, ({ deals }) => deals === 0) ?? [];

/** Another way in which one turn may have gone. */
export interface Correction {
  readonly index: number;
  readonly turn: Turn;
}

/** The turn with one slip undone: another answer first, then another player, symbol or card. */
function variantsOf(turn: Turn, { options: { players }, seat: own }: Notes): Turn[] {
  const others = range(players).filter((seat) => seat !== turn.seat);
  switch (turn.type) {
    case 'ask-all':
      return [
        ...others.map((slip) => ({
          ...turn,
          raised: others.filter((seat) => turn.raised.includes(seat) !== (seat === slip)),
        })),
        ...SYMBOLS.map((symbol) => ({ ...turn, symbol })),
      ];
    case 'ask-one':
      return [
        ...range(handSize(players) + 1).map((count) => ({ ...turn, count })),
        ...others.map((target) => ({ ...turn, target })),
        ...SYMBOLS.map((symbol) => ({ ...turn, symbol })),
      ];
    case 'accuse':
      return SUSPECTS.map((card) => (turn.culprit ? { ...turn, culprit: card } : { ...turn, suspect: card }));
    case 'take':
      return turn.seat === own ? SUSPECTS.map((card) => ({ ...turn, card })) : [];
    case 'discard':
      return turn.seat === own ? [] : SUSPECTS.map((card) => ({ ...turn, card }));
  }
}

/**
 * Every single change after which some deal fits. Such a change must touch every conflict, so one is enough to search.
 * `complete` fills in whatever follows from a change, for notes whose own answers are worked out rather than heard.
 */
export function findCorrections(
  notes: Notes,
  conflict: readonly number[] = findConflict(notes),
  complete = (changed: Notes): Notes => changed,
): Correction[] {
  return conflict.flatMap((index) =>
    variantsOf(itemAt(notes.turns, index), notes)
      .map((turn) => complete({ ...notes, turns: notes.turns.with(index, turn) }))
      .filter((changed) => solve(changed).deals > 0)
      .map(({ turns }) => ({ index, turn: itemAt(turns, index) })),
  );
}
