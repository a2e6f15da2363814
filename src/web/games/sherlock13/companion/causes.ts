// Finds the simplest reason why no deal fits some notes. The solver's conflict has no spare entry, but a person may
// not be able to see why it is one, and a plainer one may lie among other entries. So these are looked for first.

import type { Seat } from '../../../../core/game.ts';
import { itemAt, sum } from '../../../../core/lists.ts';
import { countSymbol, SUSPECTS, SYMBOLS, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { type Answer, answersOn, SOME } from '../sheet/answers.ts';
import { otherSeats } from './notebook.ts';

export interface Cause {
  readonly kind: 'disagree' | 'tooMany' | 'tooFew' | 'oneHand' | 'accused' | 'together';
  /** The indexes of the turns that clash. */
  readonly entries: readonly number[];
  readonly seat?: Seat;
  readonly symbol?: SymbolId;
  /** How many of the symbol the players would hold. */
  readonly held?: number;
}

const leastOf = ({ value }: Answer): number => (value === SOME ? 1 : Number(value));
const mostOf = ({ value }: Answer): number => (value === SOME ? Infinity : Number(value));

const entriesOf = (answers: readonly Answer[]): number[] =>
  [...new Set(answers.map(({ index }) => index))].sort((one, other) => one - other);

/** Two answers about the same symbol, from the same cards. */
function disagreement({ options }: Notes, answers: readonly Answer[]): Cause | undefined {
  return answers.flatMap((one): Cause[] => {
    const { seat, symbol } = one;
    const other = answers.find(
      (answer) =>
        answer.seat === seat &&
        answer.symbol === symbol &&
        (!options.expert || answer.silent === one.silent) &&
        mostOf(answer) < leastOf(one),
    );
    return other ? [{ kind: 'disagree', entries: entriesOf([one, other]), seat, symbol }] : [];
  })[0];
}

/** The answers about one symbol add up to more than there are, or leave more than the face-down cards can have. */
function miscount(notes: Notes, answers: readonly Answer[], symbol: SymbolId): Cause[] {
  const [total, own] = [countSymbol(SUSPECTS, symbol), countSymbol(notes.hand, symbol)];
  const bySeat = otherSeats(notes).map((seat) =>
    answers.filter((answer) => answer.seat === seat && answer.symbol === symbol),
  );
  const highest = bySeat.flatMap((given) =>
    given
      .filter(leastOf)
      .sort((one, other) => leastOf(other) - leastOf(one))
      .slice(0, 1),
  );
  const atLeast = own + sum(highest.map(leastOf));
  if (atLeast > total) return [{ kind: 'tooMany', entries: entriesOf(highest), symbol, held: atLeast }];
  // An expert answer leaves a card out, so it sets no upper limit.
  const exact = notes.options.expert
    ? []
    : bySeat.flatMap((given) => given.find(({ value }) => value !== SOME) ?? []);
  const held = own + sum(exact.map(mostOf));
  const faceDown = notes.options.players === 2 ? 3 : 1;
  return exact.length === bySeat.length && held + faceDown < total
    ? [{ kind: 'tooFew', entries: entriesOf(exact), symbol, held }]
    : [];
}

/** `conflict` is the solver's, and is not empty. */
export function simplestCause(notes: Notes, conflict: readonly number[]): Cause {
  // Hands change in a swap, so answers from before and after one cannot simply be compared.
  const answers = notes.turns.some(({ type }) => type === 'take')
    ? []
    : answersOn(notes).filter(({ seat }) => seat !== notes.seat);
  const plain = [
    disagreement(notes, answers) ?? [],
    SYMBOLS.flatMap((symbol) => miscount(notes, answers, symbol)),
  ].flat();
  const [simplest] = plain.sort((one, other) => one.entries.length - other.entries.length);
  if (simplest) return simplest;
  const turns = conflict.map((index) => itemAt(notes.turns, index));
  const [seat, ...others] = new Set(turns.map((turn) => (turn.type === 'ask-one' ? turn.target : undefined)));
  if (seat !== undefined && others.length === 0) return { kind: 'oneHand', entries: conflict, seat };
  return { kind: turns.some(({ type }) => type === 'accuse') ? 'accused' : 'together', entries: conflict };
}
