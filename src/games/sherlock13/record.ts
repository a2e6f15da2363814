import { z } from 'zod';
import type { MatchRecord } from '../../core/record.ts';
import type { Path, Problem } from '../../core/result.ts';
import { fileProblem, inputError } from '../../files/problems.ts';
import { check, formatSchema, requireKind, seatSchema, tidy } from '../../files/reading.ts';
import { handSize, SUSPECTS } from './cards.ts';
import { problem } from './problems.ts';
import { actionSchema, FIELDS, optionsSchema, suspects } from './schemas.ts';
import type { Options, Setup, Sherlock13 } from './types.ts';

export const setupSchema = z.object({
  first: seatSchema,
  culprit: suspects.schema,
  sides: z.object({ left: suspects.schema, right: suspects.schema }).optional(),
  hands: z.array(z.array(suspects.schema)),
});

const recordSchema = z.object({
  format: formatSchema,
  game: z.literal('sherlock13'),
  options: optionsSchema.prefault({}),
  setup: setupSchema,
  moves: z.array(z.object({ seat: seatSchema }).and(actionSchema)),
});

function refuse(path: Path, cause: Problem): never {
  throw inputError(cause, ['setup', ...path], 'This deal is impossible. ');
}

function checkDeal({ players }: Options, { first, culprit, sides, hands }: Setup): void {
  if (hands.length !== players) refuse(['hands'], problem('hand-count', { hands: hands.length, players }));
  if (first >= players) refuse(['first'], fileProblem('seat-out-of-range', { value: first, players }));
  if (players === 2 && !sides) refuse(['sides'], problem('sides-missing'));
  if (players !== 2 && sides) refuse(['sides'], problem('sides-unwanted'));
  const size = handSize(players);
  hands.forEach(({ length }, seat) => {
    if (length !== size) refuse(['hands', seat], problem('hand-size', { players, size, length }));
  });
  const cards = [culprit, ...Object.values(sides ?? {}), ...hands.flat()];
  const card = cards.find((one, index) => cards.indexOf(one) !== index);
  const absent = SUSPECTS.find((one) => !cards.includes(one));
  if (card && absent) refuse([], problem('dealt-twice', { card, absent }));
}

export function readRecord(json: unknown): MatchRecord<Sherlock13> {
  requireKind('record', json);
  const record = check(recordSchema, tidy(json, FIELDS), 'sherlock13');
  checkDeal(record.options, record.setup);
  return record;
}
