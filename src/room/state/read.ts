import { z } from 'zod';
import type { GameTypes } from '../../core/game.ts';
import { memoized } from '../../core/memoized.ts';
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
const storedRoomSchema = z.object({ table: z.unknown(), log: z.unknown() });

/** Made once for each game, since building a schema costs far more than using it. */
const schemasOf = memoized((game: GameId) => {
  const { action, options, setup } = games[game];
  const move = moverSchema.and(action);
  return {
    log: z.array(z.union([z.object({ move }), z.object({ until: time })])),
    record: z.object({
      format: z.literal(FORMAT),
      game: z.literal(game),
      options,
      setup,
      moves: z.array(move),
      until: time.optional(),
    }),
  };
});

function readSetup(game: GameId, options: GameTypes['options'], json: unknown): GameTypes['setup'] {
  const setup = check(games[game].setup, json, 'setup');
  if (!games[game].isDeal(options, setup)) throw new UnreadableError('Unreadable at setup');
  return setup;
}

/** Validates a saved room of any released version, and gives it in today's shape. Throws an `UnreadableError`. */
export function readSavedRoom(json: unknown): SavedRoom {
  const saved = check(savedRoomSchema, json, 'room');
  const game = games[saved.game];
  const options = check(game.options, saved.options, 'options');
  if (saved.seats.length !== options.players) throw new UnreadableError('Unreadable at room.seats');
  if ((saved.stage === 'lobby') !== (saved.match === null))
    throw new UnreadableError('Unreadable at room.stage');
  const match = saved.match && { ...saved.match, setup: readSetup(saved.game, options, saved.match.setup) };
  return { ...saved, options, match };
}

export function readStoredRoom(json: unknown): StoredRoom {
  const { table, log } = check(storedRoomSchema, json, 'room');
  const saved = readSavedRoom(table);
  return { table: saved, log: check(schemasOf(saved.game).log, log, 'log') };
}

export function readFinishedMatch(json: unknown): FinishedMatch {
  const match = check(finishedMatchSchema, json, 'match');
  const record = check(schemasOf(match.game).record, match.record, 'record');
  readSetup(match.game, record.options, record.setup);
  return { ...match, record };
}
