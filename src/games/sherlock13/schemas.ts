import { z } from 'zod';
import { type Fields, literal, seatSchema } from '../../files/reading.ts';
import { vocabulary } from '../../files/vocabulary.ts';
import { SIDES, SUSPECTS, SYMBOLS } from './cards.ts';
import { suspectSpellings, symbolSpellings, TITLES } from './spellings.ts';

export const PLAYERS = { min: 2, max: 4 };

export const suspects = vocabulary('suspect', SUSPECTS, suspectSpellings, (id) => TITLES[id]);
export const symbols = vocabulary('symbol', SYMBOLS, symbolSpellings);
export const sides = vocabulary('side', SIDES, (id) => [id === 'left' ? '왼쪽' : '오른쪽']);
const types = vocabulary('move', ['ask-all', 'ask-one', 'accuse', 'take', 'discard']);

/** The fields of records, notes and moves, for `tidy`. */
export const FIELDS: Fields = {
  expert: literal,
  culprit: suspects.resolve,
  sides: null,
  left: suspects.resolve,
  right: suspects.resolve,
  hands: suspects.resolve,
  hand: suspects.resolve,
  turns: null,
  type: types.resolve,
  symbol: symbols.resolve,
  suspect: suspects.resolve,
  side: sides.resolve,
  card: suspects.resolve,
  raised: literal,
  count: literal,
  correct: literal,
};

export const optionsSchema = z.object({
  players: z.int().min(PLAYERS.min).max(PLAYERS.max).default(2),
  expert: z.boolean().default(false),
});

export const actionSchemas = {
  askAll: z.object({ type: z.literal('ask-all'), symbol: symbols.schema }),
  askOne: z.object({ type: z.literal('ask-one'), target: seatSchema, symbol: symbols.schema }),
  accuse: z.object({ type: z.literal('accuse'), suspect: suspects.schema }),
  take: z.object({ type: z.literal('take'), side: sides.schema }),
  discard: z.object({ type: z.literal('discard'), card: suspects.schema }),
};

const { askAll, askOne, accuse, take, discard } = actionSchemas;
export const actionSchema = z.discriminatedUnion('type', [askAll, askOne, accuse, take, discard], {
  error: 'expected one of ask-all, ask-one, accuse, take, discard',
});
