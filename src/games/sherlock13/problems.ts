import type { Seat } from '../../core/game.ts';
import { problemMaker } from '../../files/problems.ts';
import type { Suspect } from './cards.ts';
import { MESSAGES as RULES } from './refusals.ts';

const MESSAGES = {
  'hand-count': ({ hands, players }: { hands: number; players: number }) =>
    `${hands} hands, but options.players is ${players}`,
  'hand-size': ({ players, size, length }: { players: number; size: number; length: number }) =>
    `with ${players} players a hand has ${size} cards, not ${length}`,
  'sides-missing': () => 'two players need a left and a right card',
  'sides-unwanted': () => 'only two players have side cards',
  'dealt-twice': ({ card, absent }: { card: Suspect; absent: Suspect }) =>
    `${card} is dealt twice, and ${absent} not at all`,
  'card-twice': ({ card }: { card: Suspect }) => `${card} is there twice`,
  'asker-answers': ({ seat }: { seat: Seat }) => `seat ${seat} asked, so does not answer`,
  'seat-twice': () => 'a seat is there twice',
  'culprit-unseen': () => 'only the accuser sees the culprit',
  'taken-card-missing': () => 'the card that this player took is missing',
  'taken-card-unseen': () => 'only the taker sees the card taken',
  'out-of-turn': ({ due, seat }: { due: Seat; seat: Seat }) => `it is seat ${due}'s turn, not seat ${seat}'s`,
  'card-just-taken': ({ card }: { card: Suspect }) => `${card} is the card just taken`,
  'card-not-held': ({ card }: { card: Suspect }) => `${card} is not in this player's hand`,
  'accused-twice': ({ seat }: { seat: Seat }) => `seat ${seat} has already accused`,
  'match-over': () => 'the match is already over',
  'bad-target': () => RULES['bad-target'],
  'no-ask-all': () => RULES['no-ask-all'],
  'no-swap': () => RULES['no-swap'],
  'must-discard': () => RULES['must-discard'],
  'nothing-taken': () => RULES['nothing-taken'],
  'side-face-up': () => RULES['side-face-up'],
};

/** What makes a deal or a player's notes impossible. */
export const problem = problemMaker(MESSAGES, 'sherlock13');
export type ProblemCode = keyof typeof MESSAGES;
