import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Side, Suspect, SymbolId } from '../../../../games/sherlock13/cards.ts';
import { timeline } from '../../../../games/sherlock13/deduction/index.ts';
import type { Notes, Turn } from '../../../../games/sherlock13/types.ts';
import { possibleCounts } from '../sheet/answers.ts';
import { cardsToLay, unseenCards, withOwnAnswers } from './cards.ts';

export type Kind = 'ask-all' | 'ask-one' | 'swap' | 'accuse';

/**
 * One player's go, as a form. It has the fields of every kind, so that a change of kind keeps what was
 * filled in. A swap is one entry, though it is two turns in the notes.
 */
export interface Entry {
  readonly kind: Kind;
  readonly seat: Seat;
  readonly symbol?: SymbolId;
  readonly raised?: readonly Seat[];
  readonly target?: Seat;
  readonly count?: number;
  readonly suspect?: Suspect;
  readonly correct?: boolean;
  /** What the player saw after their own wrong accusation. Only a file has it. */
  readonly culprit?: Suspect;
  readonly side?: Side;
  readonly taken?: Suspect;
  readonly laid?: Suspect;
}

/** A run of turns. An empty one is where an entry is inserted. */
export interface Place {
  readonly index: number;
  readonly length: number;
}

export const kindsIn = ({ options }: Notes): Kind[] =>
  options.players === 2 ? ['ask-one', 'swap', 'accuse'] : ['ask-all', 'ask-one', 'accuse'];

export const placeBefore = (index: number): Place => ({ index, length: 0 });

/** The place of the entry that a turn belongs to. */
export function placeOf({ turns }: Notes, index: number): Place {
  if (turns[index]?.type === 'discard') return { index: index - 1, length: 2 };
  return { index, length: turns[index + 1]?.type === 'discard' ? 2 : 1 };
}

/** The entry at a place. At an empty place it is a blank question from whoever was to play. */
export function entryAt(notes: Notes, { index, length }: Place): Entry {
  const [turn, next] = notes.turns.slice(index, index + length);
  if (!turn) return { kind: 'ask-one', seat: itemAt(timeline(notes), index).turn };
  if (turn.type === 'take' || turn.type === 'discard') {
    const take = turn.type === 'take' ? turn : undefined;
    const laid = next?.type === 'discard' ? next.card : undefined;
    return { kind: 'swap', seat: turn.seat, side: take?.side, taken: take?.card, laid };
  }
  const { type, ...fields } = turn;
  return { kind: type, ...fields };
}

/** Whom a question goes to. With two players there is no choice, and nobody asks themselves. */
export function targetOf({ seat, target }: Entry, { options }: Notes): Seat | undefined {
  if (options.players === 2) return 1 - seat;
  return target === seat ? undefined : target;
}

function askOneTurns(entry: Entry, notes: Notes): Turn[] | null {
  const { seat, symbol } = entry;
  const target = targetOf(entry, notes);
  // The player's own count is filled in by `withOwnAnswers`.
  const count = target === notes.seat ? 0 : entry.count;
  if (!symbol || target === undefined || count === undefined) return null;
  return possibleCounts(notes, symbol).includes(count)
    ? [{ seat, type: 'ask-one', target, symbol, count }]
    : null;
}

function accusationTurns({ seat, suspect, correct, culprit }: Entry, notes: Notes): Turn[] | null {
  if (!suspect || correct === undefined) return null;
  const keepsCulprit = culprit && seat === notes.seat && !correct && culprit !== suspect;
  return [{ seat, type: 'accuse', suspect, correct, ...(keepsCulprit && { culprit }) }];
}

function swapTurns({ seat, side, taken, laid }: Entry, notes: Notes, index: number): Turn[] | null {
  const isOwn = seat === notes.seat;
  if (!side || !laid || !cardsToLay(notes, index, seat).includes(laid)) return null;
  if (isOwn && !(taken && unseenCards(notes, index).includes(taken))) return null;
  return [
    { seat, type: 'take', side, ...(isOwn && { card: taken }) },
    { seat, type: 'discard', card: laid },
  ];
}

function turnsOf(entry: Entry, notes: Notes, index: number): Turn[] | null {
  const { seat, symbol, raised = [] } = entry;
  switch (entry.kind) {
    case 'ask-all':
      return symbol
        ? [{ seat, type: 'ask-all', symbol, raised: raised.filter((other) => other !== seat).sort() }]
        : null;
    case 'ask-one':
      return askOneTurns(entry, notes);
    case 'accuse':
      return accusationTurns(entry, notes);
    case 'swap':
      return swapTurns(entry, notes, index);
  }
}

const spliced = (notes: Notes, { index, length }: Place, turns: readonly Turn[]): Notes =>
  withOwnAnswers({ ...notes, turns: notes.turns.toSpliced(index, length, ...turns) });

/** The notes with an entry at a place, or null while the entry is incomplete. They may have a fault. */
export function withEntry(notes: Notes, place: Place, entry: Entry): Notes | null {
  const turns = turnsOf(entry, notes, place.index);
  return turns && spliced(notes, place, turns);
}

export const withoutEntry = (notes: Notes, place: Place): Notes => spliced(notes, place, []);

/** Null until the game is over. */
export function winnerOf(notes: Notes): Seat | null {
  const { over, out, last } = itemAt(timeline(notes), -1);
  if (!over) return null;
  const accusation = notes.turns.find((turn) => turn.type === 'accuse' && turn.correct);
  return accusation?.seat ?? [...last.keys()].find((seat) => !out.includes(seat)) ?? null;
}
