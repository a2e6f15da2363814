import { z } from 'zod';
import type { Ms, Seat } from '../../core/game.ts';
import type { Plan, Request } from '../../core/programs.ts';
import { FORMAT } from '../../core/record.ts';
import { ok, type Result } from '../../core/result.ts';
import { badMove, readAnswer } from '../../files/answer.ts';
import { whyRefused } from './legality.ts';
import { refuse } from './refusals.ts';
import { basicActionSchema, FIELDS } from './schemas.ts';
import type { Action, Mission007, View } from './types.ts';
import { actions } from './view.ts';

const WAIT = { type: 'wait' } as const;

/** What a program is shown of its seat's view. */
interface TableLine extends Omit<View, 'seat' | 'reveal'> {
  readonly format: typeof FORMAT;
  readonly game: 'mission007';
  readonly seat: Seat;
  readonly now: Ms;
  readonly legal: readonly (Action | typeof WAIT)[];
}

export function request(view: View, now: Ms): Request<Mission007> | null {
  const { options, seat, phase, pile, stackSizes, round, lastRound } = view;
  const moves = actions(view);
  if (seat === null || moves.length === 0) return null;
  const table = { options, seat, now, phase, pile, stackSizes, round, lastRound };
  const line: TableLine = { format: FORMAT, game: 'mission007', ...table, legal: [...moves, WAIT] };
  return { line, readAnswer: (json) => readPlan(json, line) };
}

/** The pile shows a silence as a call of no words, so a program may well answer a gun with one. */
const silenceSchema = z.object({ type: z.literal('call'), words: z.tuple([]) });

const answerSchema = z.preprocess(
  (json) => (silenceSchema.safeParse(json).success ? WAIT : json),
  z
    .discriminatedUnion('type', [z.object({ type: z.literal(WAIT.type) }), ...basicActionSchema.options], {
      error: 'expected a flip, a call, a challenge, or {"type":"wait"} to do nothing',
    })
    .and(z.object({ at: z.number().min(0).nullish() })),
);

/** Null for a program that waits. */
function readPlan(json: unknown, table: TableLine): Result<Plan<Action> | null> {
  const answer = readAnswer(json, table.seat, answerSchema, FIELDS);
  if (!answer.ok) return answer;
  const { at, ...action } = answer.value;
  if (action.type === 'wait') return ok(null);
  // `legal` cannot list every custom word, so the rules decide.
  const refusal = whyRefused(table, table.seat, action);
  if (refusal) return badMove(`which is not among the legal moves: ${refuse(refusal).error.message}`);
  return ok({ action, at: Math.max(table.now, Math.ceil(at ?? 0)) });
}
