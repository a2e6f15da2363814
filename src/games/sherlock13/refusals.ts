import { refuser } from '../../core/result.ts';

export const MESSAGES = {
  'match-over': 'the match is over',
  'not-your-turn': "it is another player's turn",
  'no-ask-all': 'with two players, a swap replaces asking all',
  'bad-target': 'a question goes to one of the other players',
  'no-swap': 'only two players can swap',
  'side-face-up': 'a face-up card cannot be taken',
  'must-discard': 'a card has to be laid down to finish the swap',
  'nothing-taken': 'a card is laid down only after taking one',
  'same-card': 'the card just taken cannot be laid down',
  'not-in-hand': "that card is not in the player's hand",
};

export type RefusalCode = keyof typeof MESSAGES;
export const refuse = refuser(MESSAGES);
export const isRefusal = (code: string): code is RefusalCode => code in MESSAGES;
