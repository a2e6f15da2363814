import { z } from 'zod';
import type { GameDefinition } from '../core/definition.ts';
import type { LobbyCommandOf } from '../core/game.ts';
import { LATEST_RECORD_FORMAT, type MatchRecord } from '../core/record.ts';
import { check, formatsSchema, requireKind, tidy } from '../files/reading.ts';
import { vocabulary } from '../files/vocabulary.ts';
import { mission007 } from './mission007/definition.ts';
import { sherlock13 } from './sherlock13/definition.ts';

const definitions = { sherlock13, mission007 };

export type GameId = keyof typeof definitions;
export const games: Readonly<Record<GameId, GameDefinition>> = definitions;
export const GAME_IDS = Object.keys(games) as GameId[];

type TypesOf<Definition> = Definition extends GameDefinition<infer T> ? T : never;

/** A lobby command of any game's own. */
export type GameCommand = LobbyCommandOf<TypesOf<(typeof definitions)[GameId]>>;
export const gameCommandSchema: z.ZodType<GameCommand> = z.union(
  Object.values(definitions).flatMap(({ room }) => room.commands?.schema ?? []),
);

const gameNames = vocabulary('game', GAME_IDS);
export const gameIdSchema = gameNames.schema;

const headerSchema = z.object({ format: formatsSchema(LATEST_RECORD_FORMAT), game: gameIdSchema });

/** Reads parsed JSON as a record of whichever game it names. Throws an `InputError`. */
export function readRecord(json: unknown): MatchRecord & { readonly game: GameId } {
  requireKind('record', json);
  const { game } = check(headerSchema, tidy(json, {}));
  return { ...games[game].readRecord(json), game };
}
