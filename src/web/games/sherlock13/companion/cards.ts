import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import {
  countSymbol,
  type Side,
  SUSPECTS,
  type Suspect,
  type SymbolId,
} from '../../../../games/sherlock13/cards.ts';
import { timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { speakingCards } from '../../../../games/sherlock13/rules.ts';
import type { Hand, Notes, Turn } from '../../../../games/sherlock13/types.ts';

/**
 * The player's cards as they lay before each turn, and then as they lie at present. Under the expert rules
 * the silent card is last. It also takes notes that are being mended, and skips a swap that cannot be.
 */
function rowsOf(notes: Notes): Hand[] {
  const { options, seat, turns } = notes;
  let held = notes.hand;
  return timeline(notes).map(({ last }, index) => {
    const [take, discard] = [turns[index - 2], turns[index - 1]];
    if (take?.type === 'take' && take.seat === seat && discard?.type === 'discard')
      held = held.map((card) => (card === discard.card ? (take.card ?? card) : card));
    const start = options.expert ? itemAt(last, seat) + 1 : 0;
    return [...held.slice(start), ...held.slice(0, start)];
  });
}

/** The player's cards before the turn at `index`, or at present. */
export const rowAt = (notes: Notes, index = notes.turns.length): Hand => itemAt(rowsOf(notes), index);

const countIn = (row: Hand, { options }: Notes, symbol: SymbolId): number =>
  countSymbol(speakingCards(row, options), symbol);

/** What the player must answer to the next question. */
export const ownAnswer = (notes: Notes, symbol: SymbolId): number => countIn(rowAt(notes), notes, symbol);

/** The player's own answers follow from their cards, so they are worked out again after every change. */
export function withOwnAnswers(notes: Notes): Notes {
  const { seat } = notes;
  const rows = rowsOf(notes);
  const turns = notes.turns.map((turn, index): Turn => {
    if (turn.seat === seat || !('symbol' in turn)) return turn;
    const count = countIn(itemAt(rows, index), notes, turn.symbol);
    if (turn.type === 'ask-one') return turn.target === seat ? { ...turn, count } : turn;
    const others = turn.raised.filter((raised) => raised !== seat);
    return { ...turn, raised: (count > 0 ? [...others, seat] : others).sort() };
  });
  return { ...notes, turns };
}

export function faceUpCards(turns: readonly Turn[]): Record<Side, Suspect | null> {
  const laidAt = (side: Side) => {
    const taken = turns.findIndex((turn) => turn.type === 'take' && turn.side === side);
    const next = taken < 0 ? undefined : turns[taken + 1];
    return next?.type === 'discard' ? next.card : null;
  };
  return { left: laidAt('left'), right: laidAt('right') };
}

/** The cards that the player could not see before the turn at `index`. */
export function unseenCards(notes: Notes, index: number): Hand {
  const seen = [...rowAt(notes, index), ...Object.values(faceUpCards(notes.turns.slice(0, index)))];
  return SUSPECTS.filter((card) => !seen.includes(card));
}

/** The cards that a seat may lay down in a swap that begins at `index`. */
export const cardsToLay = (notes: Notes, index: number, seat: Seat): Hand =>
  seat === notes.seat ? rowAt(notes, index) : unseenCards(notes, index);
