import { z } from 'zod';
import type { GameTypes } from '../../core/game.ts';
import { memoized } from '../../core/memoized.ts';
import { FORMAT, LATEST_RECORD_FORMAT, type MatchRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { seatSchema } from '../../files/reading.ts';
import { type GameId, games } from '../../games/index.ts';
import { type FinishedMatch, matchResultSchema } from '../../protocol/match-result.ts';
import { type SavedRoom, type StoredRoom, savedRoomSchema } from './saved.ts';
import { matchSchemaV1, roomSchemaV1, upgradeMatch, upgradeRoom } from './version-1.ts';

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
      format: z.int().min(FORMAT).max(LATEST_RECORD_FORMAT),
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
  const saved =
    Object(json).version === 1
      ? upgradeRoom(check(roomSchemaV1, json, 'room'))
      : check(savedRoomSchema, json, 'room');
  const game = games[saved.game];
  const options = check(game.options, saved.options, 'options');
  if (saved.seats.length !== options.players) throw new UnreadableError('Unreadable at room.seats');
  const ids = [
    ...saved.seats.map((taken) => taken?.owner ?? null),
    saved.host,
    ...saved.passes.map(({ member }) => member),
  ];
  if (!ids.every((id) => id === null || saved.members.some((member) => member.id === id)))
    throw new UnreadableError('Unreadable at room.members');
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

function readRecord(game: GameId, json: unknown): MatchRecord {
  const record = check(schemasOf(game).record, Object(json).record, 'record');
  readSetup(game, record.options, record.setup);
  return record;
}

/** Validates a finished match of any released version. One of version 1 does not say when it ended, so `at` does. */
export function readFinishedMatch(json: unknown, at: number): FinishedMatch {
  if (Object(json).kind !== undefined) {
    const result = check(matchResultSchema, json, 'match');
    return { ...result, record: readRecord(result.game, json) };
  }
  const match = check(matchSchemaV1, json, 'match');
  const record = readRecord(match.game, json);
  try {
    return upgradeMatch(match, record, at);
  } catch (error) {
    // Placing its players replays it, and the rules' own message might name a card.
    throw error instanceof InputError ? new UnreadableError('Unreadable at record.moves') : error;
  }
}
