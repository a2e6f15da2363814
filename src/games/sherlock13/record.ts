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

/** Why a deal is impossible, and where in it. */
function dealProblem({ players }: Options, { first, culprit, sides, hands }: Setup): [Problem, Path] | null {
  if (hands.length !== players) return [problem('hand-count', { hands: hands.length, players }), ['hands']];
  if (first >= players) return [fileProblem('seat-out-of-range', { value: first, players }), ['first']];
  if (players === 2 && !sides) return [problem('sides-missing'), ['sides']];
  if (players !== 2 && sides) return [problem('sides-unwanted'), ['sides']];
  const size = handSize(players);
  for (const [seat, { length }] of hands.entries())
    if (length !== size) return [problem('hand-size', { players, size, length }), ['hands', seat]];
  const cards = [culprit, ...Object.values(sides ?? {}), ...hands.flat()];
  const card = cards.find((one, index) => cards.indexOf(one) !== index);
  const absent = SUSPECTS.find((one) => !cards.includes(one));
  return card && absent ? [problem('dealt-twice', { card, absent }), []] : null;
}

export const isDeal = (options: Options, setup: Setup): boolean => dealProblem(options, setup) === null;

export function readRecord(json: unknown): MatchRecord<Sherlock13> {
  requireKind('record', json);
  const record = check(recordSchema, tidy(json, FIELDS), 'sherlock13');
  const [cause, path = []] = dealProblem(record.options, record.setup) ?? [];
  if (cause) throw inputError(cause, ['setup', ...path], 'This deal is impossible. ');
  return record;
}
