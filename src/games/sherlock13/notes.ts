import { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { InputError } from '../../core/result.ts';
import { check, formatSchema, seatSchema, tidy } from '../../files/reading.ts';
import { handSize, type Suspect } from './cards.ts';
import { type Moment, timeline } from './deduction/timeline.ts';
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

function refuse(place: string, cause: string): never {
  throw new InputError(`These notes are impossible. ${place}: ${cause}`);
}

function checkSeat({ options: { players } }: Notes, place: string, seat: Seat): void {
  if (seat >= players) refuse(place, `there is no seat ${seat} among ${players} players; seats start at 0`);
}

function checkStart(notes: Notes): void {
  const { players } = notes.options;
  checkSeat(notes, 'first', notes.first);
  checkSeat(notes, 'seat', notes.seat);
  if (notes.hand.length !== handSize(players)) {
    refuse('hand', `with ${players} players a hand has ${handSize(players)} cards, not ${notes.hand.length}`);
  }
  const twice = notes.hand.find((card, index) => notes.hand.indexOf(card) !== index);
  if (twice) refuse('hand', `${twice} is there twice`);
}

/** What is wrong with a turn wherever it stands. */
function checkTurn(notes: Notes, turn: Turn, place: string): void {
  const twoPlayers = notes.options.players === 2;
  const own = turn.seat === notes.seat;
  checkSeat(notes, `${place}.seat`, turn.seat);
  if (turn.type === 'ask-one') {
    checkSeat(notes, `${place}.target`, turn.target);
    if (turn.target === turn.seat) refuse(`${place}.target`, 'a question goes to one of the other players');
  } else if (turn.type === 'ask-all') {
    if (twoPlayers) refuse(place, 'with two players, a swap replaces asking all');
    for (const raised of turn.raised) checkSeat(notes, `${place}.raised`, raised);
    if (turn.raised.includes(turn.seat))
      refuse(`${place}.raised`, `seat ${turn.seat} asked, so does not answer`);
    if (new Set(turn.raised).size < turn.raised.length) refuse(`${place}.raised`, 'a seat is there twice');
  } else if (turn.type === 'accuse') {
    if (turn.culprit && !own) refuse(`${place}.culprit`, 'only the accuser sees the culprit');
  } else if (!twoPlayers) {
    refuse(place, 'only two players can swap');
  } else if (turn.type === 'take') {
    if (own && !turn.card) refuse(`${place}.card`, 'the card that this player took is missing');
    if (!own && turn.card) refuse(`${place}.card`, 'only the taker sees the card taken');
  }
}

/** Under the basic rules with three or four players, the order of turns says nothing. */
export const hasOrder = ({ options }: Notes): boolean => options.expert || options.players === 2;

function checkOrder(turn: Turn, moment: Moment, place: string): void {
  if (moment.over) refuse(place, 'the match is already over');
  if (turn.seat !== moment.turn) refuse(place, `it is seat ${moment.turn}'s turn, not seat ${turn.seat}'s`);
  if (moment.swapping && turn.type !== 'discard')
    refuse(place, 'a card has to be laid down to finish the swap');
  if (!moment.swapping && turn.type === 'discard') refuse(place, 'a card is laid down only after taking one');
  if (turn.type === 'take' && moment.taken.includes(turn.side))
    refuse(place, 'a face-up card cannot be taken');
}

/** This player's cards after their own swaps, in their positions as dealt, without a card still being taken. */
export function handNow({ hand, seat, turns }: Notes): Hand {
  let held = hand;
  let taken: Suspect | undefined;
  turns.forEach((turn, index) => {
    if (turn.seat === seat && turn.type === 'take') taken = turn.card;
    if (turn.seat !== seat || turn.type !== 'discard' || !taken) return;
    if (!held.includes(turn.card)) {
      const cause = turn.card === taken ? 'is the card just taken' : "is not in this player's hand";
      refuse(`turns[${index}].card`, `${turn.card} ${cause}`);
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
  const notes: Notes = check(notesSchema, tidy(json, FIELDS));
  checkStart(notes);
  const accusers = new Set<Seat>();
  notes.turns.forEach((turn, index) => {
    checkTurn(notes, turn, `turns[${index}]`);
    if (turn.type !== 'accuse') return;
    if (accusers.has(turn.seat)) refuse(`turns[${index}]`, `seat ${turn.seat} has already accused`);
    accusers.add(turn.seat);
  });
  if (hasOrder(notes)) {
    const moments = timeline(notes);
    for (const [index, turn] of notes.turns.entries())
      checkOrder(turn, itemAt(moments, index), `turns[${index}]`);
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
