import { z } from 'zod';
import type { GameTypes, SettingsOf } from '../core/game.ts';
import { seatSchema } from '../files/reading.ts';
import { games } from '../games/index.ts';

// Settings are what a room agrees on besides a game's options. None of them is in the record.
// One object holds every game's, so that a room keeps them when its host switches games.

/** The settings that every game has. */
const commonSchema = z.object({
  /** Who starts. Null: random at first, then one seat on at each rematch. */
  first: seatSchema.nullable(),
  /** The wins that take the evening, after which the score starts again. Null: it just runs on. */
  firstTo: z.int().min(1).max(99).nullable(),
});
const COMMON_DEFAULTS: z.infer<typeof commonSchema> = { first: null, firstTo: null };

export type Settings<T extends GameTypes = GameTypes> = Readonly<z.infer<typeof commonSchema>> &
  SettingsOf<T>;

const gameRooms = Object.values(games).map(({ room }) => room);

export const DEFAULT_SETTINGS: Settings = Object.assign(
  { ...COMMON_DEFAULTS },
  ...gameRooms.map(({ defaults }) => defaults),
);

const fields = Object.entries<z.ZodType>(
  Object.assign({ ...commonSchema.shape }, ...gameRooms.map(({ settings }) => settings.shape)),
);
const setByCommands = gameRooms.flatMap(({ commands }) => commands?.settings ?? []);
const anyOf = (chosen: typeof fields): z.ZodType<Partial<Settings>> =>
  z.object(Object.fromEntries(chosen)).partial();

/** Stored settings. One that is missing is newer than the room, and gets its default. */
export const storedSettingsSchema = anyOf(fields).transform(
  (stored): Settings => ({ ...DEFAULT_SETTINGS, ...stored }),
);

/** What a host can change. */
export const settingsChangeSchema = anyOf(fields.filter(([name]) => !setByCommands.includes(name)));
