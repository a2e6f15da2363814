import { z } from 'zod';
import type { MatchRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { check, formatSchema, seatSchema, tidy } from '../../files/reading.ts';
import { actionSchema, cards, FIELDS, optionsSchema } from './schemas.ts';
import type { Mission007 } from './types.ts';

const time = z.int().min(0);

const recordSchema = z.object({
  format: formatSchema,
  game: z.literal('mission007'),
  options: optionsSchema.prefault({}),
  setup: z.object({
    first: seatSchema,
    stacks: z.array(z.array(cards.schema).min(1, 'a stack needs at least one card')),
  }),
  moves: z.array(z.object({ seat: seatSchema, at: time, lag: time.optional() }).and(actionSchema)),
  until: time.optional(),
});

function problemWith({ options: { players }, setup, moves, until }: MatchRecord<Mission007>): string | null {
  const { first, stacks } = setup;
  if (stacks.length !== players)
    return `setup.stacks: ${stacks.length} stacks, but options.players is ${players}`;
  if (first >= players) return `setup.first: there is no seat ${first} among ${players} players`;
  const lastAt = moves.at(-1)?.at ?? 0;
  return (until ?? lastAt) < lastAt ? `until: ${until} is before the last move, at ${lastAt}` : null;
}

export function readRecord(json: unknown): MatchRecord<Mission007> {
  const record = check(recordSchema, tidy(json, FIELDS));
  const problem = problemWith(record);
  if (problem) throw new InputError(problem);
  return record;
}
