import { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { InputError, type Path, type Problem } from '../../core/result.ts';
import { fileProblem, inputError } from '../../files/problems.ts';
import { check, formatSchema, requireKind, seatSchema, tidy } from '../../files/reading.ts';
import { handSize, type Suspect } from './cards.ts';
import { type Moment, timeline } from './deduction/timeline.ts';
import { problem } from './problems.ts';
import { actionSchemas, FIELDS, optionsSchema, suspects } from './schemas.ts';
import type { Hand, Notes, Turn } from './types.ts';

/** A long match has about 60. */
export const MAX_TURNS = 5000;

const { askAll, askOne, accuse, take, discard } = actionSchemas;
const seat = seatSchema;
const ascending = (seats: Seat[]) => seats.toSorted((a, b) => a - b);

const turnSchema = z.discriminatedUnion(
  'type',
  [
    askAll.extend({ seat, raised: z.array(seatSchema).transform(ascending) }),
    askOne.extend({ seat, count: z.int().min(0).max(handSize(2)) }),
    accuse.extend({ seat, correct: z.boolean(), culprit: suspects.schema.optional() }),
    take.extend({ seat, card: suspects.schema.optional() }),
    discard.extend({ seat }),
  ],
  { error: 'expected one of ask-all, ask-one, accuse, take, discard' },
);

const notesSchema = z.object({
  format: formatSchema,
  game: z.literal('sherlock13'),
  options: optionsSchema.prefault({}),
  first: seatSchema,
  seat,
  hand: z.array(suspects.schema),
  turns: z.array(turnSchema).max(MAX_TURNS, `notes hold at most ${MAX_TURNS} turns`),
});

function refuse(place: Path, cause: Problem): never {
  throw inputError({ ...cause, game: 'sherlock13' }, place, 'These notes are impossible. ');
}

function checkSeat({ options: { players } }: Notes, place: Path, seat: Seat): void {
  if (seat >= players) refuse(place, fileProblem('seat-out-of-range', { value: seat, players }));
}

function checkStart(notes: Notes): void {
  const { players } = notes.options;
  checkSeat(notes, ['first'], notes.first);
  checkSeat(notes, ['seat'], notes.seat);
  if (notes.hand.length !== handSize(players)) {
    refuse(['hand'], problem('hand-size', { players, size: handSize(players), length: notes.hand.length }));
  }
  const twice = notes.hand.find((card, index) => notes.hand.indexOf(card) !== index);
  if (twice) refuse(['hand'], problem('card-twice', { card: twice }));
}

/** What is wrong with a turn wherever it stands. */
function checkTurn(notes: Notes, turn: Turn, place: Path): void {
  const twoPlayers = notes.options.players === 2;
  const own = turn.seat === notes.seat;
  checkSeat(notes, [...place, 'seat'], turn.seat);
  if (turn.type === 'ask-one') {
    checkSeat(notes, [...place, 'target'], turn.target);
    if (turn.target === turn.seat) refuse([...place, 'target'], problem('bad-target'));
  } else if (turn.type === 'ask-all') {
    if (twoPlayers) refuse(place, problem('no-ask-all'));
    for (const raised of turn.raised) checkSeat(notes, [...place, 'raised'], raised);
    if (turn.raised.includes(turn.seat))
      refuse([...place, 'raised'], problem('asker-answers', { seat: turn.seat }));
    if (new Set(turn.raised).size < turn.raised.length) refuse([...place, 'raised'], problem('seat-twice'));
  } else if (turn.type === 'accuse') {
    if (turn.culprit && !own) refuse([...place, 'culprit'], problem('culprit-unseen'));
  } else if (!twoPlayers) {
    refuse(place, problem('no-swap'));
  } else if (turn.type === 'take') {
    if (own && !turn.card) refuse([...place, 'card'], problem('taken-card-missing'));
    if (!own && turn.card) refuse([...place, 'card'], problem('taken-card-unseen'));
  }
}

/** Under the basic rules with three or four players, the order of turns says nothing. */
export const hasOrder = ({ options }: Notes): boolean => options.expert || options.players === 2;

function checkOrder(turn: Turn, moment: Moment, place: Path): void {
  if (moment.over) refuse(place, problem('match-over'));
  if (turn.seat !== moment.turn) refuse(place, problem('out-of-turn', { due: moment.turn, seat: turn.seat }));
  if (moment.swapping && turn.type !== 'discard') refuse(place, problem('must-discard'));
  if (!moment.swapping && turn.type === 'discard') refuse(place, problem('nothing-taken'));
  if (turn.type === 'take' && moment.taken.includes(turn.side)) refuse(place, problem('side-face-up'));
}

/** This player's cards after their own swaps, in their positions as dealt, without a card still being taken. */
export function handNow({ hand, seat, turns }: Notes): Hand {
  let held = hand;
  let taken: Suspect | undefined;
  turns.forEach((turn, index) => {
    if (turn.seat === seat && turn.type === 'take') taken = turn.card;
    if (turn.seat !== seat || turn.type !== 'discard' || !taken) return;
    if (!held.includes(turn.card)) {
      const cause = turn.card === taken ? 'card-just-taken' : 'card-not-held';
      refuse(['turns', index, 'card'], problem(cause, { card: turn.card }));
    }
    held = held.with(held.indexOf(turn.card), taken);
  });
  return held;
}

/**
 * Reads parsed JSON as people write it. Throws an `InputError` for moves that the rules would refuse.
 * Answers that contradict each other are accepted: finding those is `findConflict`'s job.
 */
export function readNotes(json: unknown): Notes {
  requireKind('notes', json);
  const notes: Notes = check(notesSchema, tidy(json, FIELDS), 'sherlock13');
  checkStart(notes);
  const accusers = new Set<Seat>();
  notes.turns.forEach((turn, index) => {
    checkTurn(notes, turn, ['turns', index]);
    if (turn.type !== 'accuse') return;
    if (accusers.has(turn.seat)) refuse(['turns', index], problem('accused-twice', { seat: turn.seat }));
    accusers.add(turn.seat);
  });
  if (hasOrder(notes)) {
    const moments = timeline(notes);
    for (const [index, turn] of notes.turns.entries())
      checkOrder(turn, itemAt(moments, index), ['turns', index]);
    handNow(notes);
  }
  return notes;
}

/** Gives the notes back if their player can move now. Throws an `InputError` otherwise. */
export function requireTurn(notes: Notes): Notes {
  const { over, out, turn } = itemAt(timeline(notes), -1);
  if (over) throw new InputError('The match is already over.');
  if (out.includes(notes.seat))
    throw new InputError(`Seat ${notes.seat} has accused wrongly, and takes no more turns.`);
  if (hasOrder(notes) && turn !== notes.seat)
    throw new InputError(`It is seat ${turn}'s turn, not seat ${notes.seat}'s.`);
  return notes;
}
