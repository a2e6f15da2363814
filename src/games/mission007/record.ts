import { z } from 'zod';
import type { MatchRecord } from '../../core/record.ts';
import { fileProblem, inputError } from '../../files/problems.ts';
import { check, formatSchema, requireKind, seatSchema, tidy } from '../../files/reading.ts';
import { problem } from './problems.ts';
import { actionSchema, cards, FIELDS, optionsSchema } from './schemas.ts';
import type { Mission007 } from './types.ts';

const time = z.int().min(0);

export const setupSchema = z.object({
  first: seatSchema,
  stacks: z.array(z.array(cards.schema).min(1, 'a stack needs at least one card')),
});

const recordSchema = z.object({
  format: formatSchema,
  game: z.literal('mission007'),
  options: optionsSchema.prefault({}),
  setup: setupSchema,
  moves: z.array(z.object({ seat: seatSchema, at: time, lag: time.optional() }).and(actionSchema)),
  until: time.optional(),
});

function checkRecord({ options: { players }, setup, moves, until }: MatchRecord<Mission007>): void {
  const { first, stacks } = setup;
  if (stacks.length !== players)
    throw inputError(problem('stack-count', { stacks: stacks.length, players }), ['setup', 'stacks']);
  if (first >= players)
    throw inputError(fileProblem('seat-out-of-range', { value: first, players }), ['setup', 'first']);
  const lastAt = moves.at(-1)?.at ?? 0;
  if (until !== undefined && until < lastAt)
    throw inputError(problem('ends-early', { until, lastAt }), ['until']);
}

export function readRecord(json: unknown): MatchRecord<Mission007> {
  requireKind('record', json);
  const record = check(recordSchema, tidy(json, FIELDS), 'mission007');
  checkRecord(record);
  return record;
}
