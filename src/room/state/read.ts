import { z } from 'zod';
import type { GameTypes } from '../../core/game.ts';
import { FORMAT } from '../../core/record.ts';
import { seatSchema } from '../../files/reading.ts';
import { type GameId, games } from '../../games/index.ts';
import {
  type FinishedMatch,
  finishedMatchSchema,
  type SavedRoom,
  type StoredRoom,
  savedRoomSchema,
} from './saved.ts';

/** Stored data that cannot be read. Its message names the place and never a value, which may be a hidden card. */
export class UnreadableError extends Error {
  override readonly name = 'UnreadableError';
}

function check<Value>(schema: z.ZodType<Value>, json: unknown, what: string): Value {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  throw new UnreadableError(`Unreadable at ${z.core.toDotPath([what, ...(error.issues[0]?.path ?? [])])}`);
}

const time = z.int().min(0);
const moverSchema = z.object({ seat: seatSchema, at: time.optional(), lag: time.optional() });
const moveSchema = (game: GameId) => moverSchema.and(games[game].action);
const entrySchema = (game: GameId) =>
  z.union([z.object({ move: moveSchema(game) }), z.object({ until: time })]);

const setupSchema = (game: GameId, options: GameTypes['options']) =>
  games[game].setup.refine((setup) => games[game].isDeal(options, setup));

/** Validates a saved room of any released version, and gives it in today's shape. Throws an `UnreadableError`. */
export function readSavedRoom(json: unknown): SavedRoom {
  const saved = check(savedRoomSchema, json, 'room');
  const game = games[saved.game];
  const options = check(game.options, saved.options, 'options');
  if (saved.seats.length !== options.players) throw new UnreadableError('Unreadable at room.seats');
  if ((saved.stage === 'lobby') !== (saved.match === null))
    throw new UnreadableError('Unreadable at room.stage');
  const match = saved.match && {
    ...saved.match,
    setup: check(setupSchema(saved.game, options), saved.match.setup, 'setup'),
  };
  return { ...saved, options, match };
}

export function readStoredRoom(json: unknown): StoredRoom {
  const { table, log } = check(z.object({ table: z.unknown(), log: z.unknown() }), json, 'room');
  const saved = readSavedRoom(table);
  return { table: saved, log: check(z.array(entrySchema(saved.game)), log, 'log') };
}

export function readFinishedMatch(json: unknown): FinishedMatch {
  const match = check(finishedMatchSchema, json, 'match');
  const { options, setup } = games[match.game];
  const recordSchema = z.object({
    format: z.literal(FORMAT),
    game: z.literal(match.game),
    options,
    setup,
    moves: z.array(moveSchema(match.game)),
    until: time.optional(),
  });
  const record = check(recordSchema, match.record, 'record');
  check(setupSchema(match.game, record.options), record.setup, 'setup');
  return { ...match, record };
}
