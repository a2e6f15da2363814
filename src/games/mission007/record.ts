import { z } from 'zod';
import { sum } from '../../core/lists.ts';
import { FORMAT, LATEST_RECORD_FORMAT, type MatchRecord } from '../../core/record.ts';
import type { Path, Problem } from '../../core/result.ts';
import { fileProblem, inputError } from '../../files/problems.ts';
import { check, formatsSchema, requireKind, seatSchema, tidy } from '../../files/reading.ts';
import { needsOf } from './needs.ts';
import { problem } from './problems.ts';
import { actionSchema, basicActionSchema, cards, FIELDS, MAX_CARDS, optionsSchema } from './schemas.ts';
import type { Action, Mission007, Options, Setup } from './types.ts';

const time = z.int().min(0);

export const setupSchema = z.object({
  first: seatSchema,
  stacks: z.array(z.array(cards.schema).min(1, 'a stack needs at least one card')),
});

/** A record keeps the first format unless it needs the second, so that older programs can read all that they could. */
export const formatOf = (moves: readonly Action[]): number =>
  moves.some((move) => needsOf(move).includes('speech') || move.type === 'join')
    ? LATEST_RECORD_FORMAT
    : FORMAT;

const headerSchema = z.object({ format: formatsSchema(LATEST_RECORD_FORMAT) });
const moverSchema = z.object({ seat: seatSchema, at: time, lag: time.optional() });

const recordSchema = headerSchema.extend({
  game: z.literal('mission007'),
  options: optionsSchema.prefault({}),
  setup: setupSchema,
  moves: z.array(moverSchema.and(actionSchema)),
  until: time.optional(),
});
const basicRecordSchema = recordSchema.extend({ moves: z.array(moverSchema.and(basicActionSchema)) });

/** Why a deal is impossible, and where in it. */
function dealProblem({ players }: Options, { first, stacks }: Setup): [Problem, Path] | null {
  if (stacks.length !== players)
    return [problem('stack-count', { stacks: stacks.length, players }), ['stacks']];
  if (first >= players) return [fileProblem('seat-out-of-range', { value: first, players }), ['first']];
  const length = sum(stacks.map(({ length }) => length));
  return length > MAX_CARDS ? [problem('too-many-cards', { length, most: MAX_CARDS }), ['stacks']] : null;
}

export const isDeal = (options: Options, setup: Setup): boolean => dealProblem(options, setup) === null;

function checkRecord({ options, setup, moves, until }: MatchRecord<Mission007>): void {
  const [cause, path = []] = dealProblem(options, setup) ?? [];
  if (cause) throw inputError(cause, ['setup', ...path]);
  const lastAt = moves.at(-1)?.at ?? 0;
  if (until !== undefined && until < lastAt)
    throw inputError(problem('ends-early', { until, lastAt }), ['until']);
}

export function readRecord(json: unknown): MatchRecord<Mission007> {
  requireKind('record', json);
  const tidied = tidy(json, FIELDS);
  const { format } = check(headerSchema, tidied, 'mission007');
  const record = check(format === FORMAT ? basicRecordSchema : recordSchema, tidied, 'mission007');
  checkRecord(record);
  return record;
}
