import { refuser } from '../../core/result.ts';

const MESSAGES = {
  'match-over': 'the match is over',
  'no-such-seat': 'there is no such seat',
  'time-went-back': 'its time is earlier than that of the move before',
  'too-much-lag': 'its lag is more than maxLagMs',
  'not-the-leader': "a round's first card is the leader's",
  'call-pending': 'the card on the pile has not been called yet',
  'table-frozen': 'the table is frozen by a challenge',
  'last-card': 'nobody may flip after a last card',
  'nothing-to-call': 'this player has no card to call',
  'calls-are-spoken': 'calls are spoken under the judge aloud',
  'time-ran-out': "another player's time has already run out",
  'no-challenges': 'there are no challenges under a referee',
  'nothing-to-challenge': 'there is no call by that player in this round',
  'bad-target': 'a challenge names one of the other players',
  'other-target': 'a challenge can be joined only with the same target',
  'already-challenged': 'this player has already challenged',
  'nothing-to-blame': 'the table is not frozen on a recount',
  'bad-takers': 'blame names one or more seats, each once',
  'nothing-to-overrule': 'only a player who has just taken the pile for a spoken call can overrule it',
  'bad-word': 'a word has 1 to 12 characters, not all digits',
  'word-taken': 'that word is already on the pad',
  'too-many-words': 'the pad has no room for more words',
};

export type RefusalCode = keyof typeof MESSAGES;
export const refuse = refuser(MESSAGES);
export const isRefusal = (code: string): code is RefusalCode => code in MESSAGES;
