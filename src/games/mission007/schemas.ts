import { z } from 'zod';
import { sum } from '../../core/lists.ts';
import { refusedWith, valueSchema } from '../../files/problems.ts';
import { type Fields, literal, seatSchema } from '../../files/reading.ts';
import { fold, vocabulary } from '../../files/vocabulary.ts';
import { CARD_NAMES, CARDS, DEFAULT_DECK } from './cards.ts';
import { problem } from './problems.ts';
import { CERTAINTIES, JUDGES, type Options } from './types.ts';
import { COUGH, isCustomWord } from './words.ts';

export const PLAYERS = { min: 2, max: 6 };
const MAX_OF_A_CARD = 1000;
/** The largest deck. A move copies its pile and its stack, so this bounds what one can cost. */
export const MAX_CARDS = MAX_OF_A_CARD * CARDS.length;
const MAX_LIMIT_MS = 600_000;

export const cards = vocabulary('card', CARDS, (id) => Object.values(CARD_NAMES[id]));
const judges = vocabulary('judge', JUDGES);
const types = vocabulary('move', ['flip', 'call', 'challenge', 'blame', 'begin', 'join', 'overrule']);
const certainties = vocabulary('certainty', CERTAINTIES);

const tidyWord = (text: string): string =>
  fold(text) === COUGH ? COUGH : text.normalize('NFC').trim() || text;

/** The fields of records, for `tidy`. */
export const FIELDS: Fields = {
  judge: judges.resolve,
  customWord: literal,
  limitMs: literal,
  silenceMs: literal,
  joinMs: literal,
  maxLagMs: literal,
  tightenMs: literal,
  deck: null,
  ...Object.fromEntries(CARDS.map((card) => [card, literal])),
  cardsEach: literal,
  stacks: cards.resolve,
  type: types.resolve,
  words: tidyWord,
  heard: certainties.resolve,
  takers: literal,
  at: literal,
  lag: literal,
  until: literal,
};

const duration = (least: number, fallback: number) => z.int().min(least).max(MAX_LIMIT_MS).default(fallback);
const copies = z.int().min(0).max(MAX_OF_A_CARD).default(0);

export const optionsSchema = z
  .object({
    players: z.int().min(PLAYERS.min).max(PLAYERS.max).default(2),
    judge: judges.schema.default('table'),
    customWord: z.boolean().default(false),
    limitMs: duration(1, 3000),
    silenceMs: duration(0, 1000),
    joinMs: duration(0, 500),
    maxLagMs: duration(0, 500),
    tightenMs: duration(0, 0),
    deck: z
      .object({ spy: copies, 'two-spies': copies, phone: copies, 'two-phones': copies, gun: copies })
      .default(DEFAULT_DECK),
    cardsEach: z.int().min(1).nullable().default(null),
  })
  .refine(({ deck, players }) => sum(Object.values(deck)) >= players, {
    path: ['deck'],
    ...refusedWith(() => problem('small-deck')),
  });

export const DEFAULT_OPTIONS: Options = optionsSchema.parse({});

const wordSchema = valueSchema<number | string>(
  (word) =>
    typeof word === 'string' ? isCustomWord(word) : Number.isInteger(word) && /^\d$/.test(String(word)),
  (value) => problem('not-a-word', { value }),
);

const flip = z.object({ type: z.literal('flip') });
const call = z.object({ type: z.literal('call'), words: z.array(wordSchema).min(1).max(2) });
const challenge = z.object({ type: z.literal('challenge'), target: seatSchema.optional() });
const blame = z.object({ type: z.literal('blame'), takers: z.array(seatSchema).max(PLAYERS.max) });

/** The moves of a record of format 1, which are also all that a program can make. */
export const basicActionSchema = z.discriminatedUnion('type', [flip, call, challenge, blame], {
  error: 'expected one of flip, call, challenge, blame (begin, join and overrule need format 2)',
});

export const actionSchema = z.discriminatedUnion(
  'type',
  [
    flip,
    call.extend({ heard: certainties.schema.optional() }),
    challenge,
    blame,
    z.object({ type: z.literal('begin') }),
    z.object({ type: z.literal('join') }),
    z.object({ type: z.literal('overrule') }),
  ],
  { error: 'expected one of flip, call, challenge, blame, begin, join, overrule' },
);
