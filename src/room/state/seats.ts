import type { GameTypes, Seat } from '../../core/game.ts';
import { range, toggled } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import { describeProblem } from '../../files/reading.ts';
import { type GameId, games } from '../../games/index.ts';
import { settingsSchema } from '../../protocol/messages.ts';
import type { Settings } from '../../protocol/snapshot.ts';
import type { Occupant, SavedTable } from './saved.ts';

/** For each player and match, outages included. After that, time-outs simply stand. */
export const PAUSES_EACH = 3;

/** A room remembers this many removed players, watchers and former scores. */
export const REMEMBERED_PLAYERS = 50;

const DEFAULT_SETTINGS: Settings = { first: null, help: 'none', turnMs: null, words: [] };

const badOptions = (message: string) => ({ ok: false, error: { code: 'bad-options', message } }) as const;

export function readOptions(game: GameId, options: unknown): Result<GameTypes['options']> {
  const parsed = games[game].options.safeParse(options);
  return parsed.success ? ok(parsed.data) : badOptions(`options: ${describeProblem(parsed.error)}`);
}

/** A first seat that no longer exists goes back to being drawn. */
export function mergeSettings(settings: Settings, change: Partial<Settings>, players: number): Settings {
  const { first = settings.first, help = settings.help, turnMs = settings.turnMs } = change;
  return { first: first !== null && first < players ? first : null, help, turnMs, words: settings.words };
}

/** An empty lobby. `options` and `settings` may be partial, and are checked. */
export function createTable(request: {
  code: string;
  game: GameId;
  options?: unknown;
  settings?: unknown;
}): Result<SavedTable> {
  const options = readOptions(request.game, request.options ?? {});
  if (!options.ok) return options;
  const settings = settingsSchema.safeParse(request.settings ?? {});
  if (!settings.success) return badOptions(`settings: ${describeProblem(settings.error)}`);
  const { players } = options.value;
  return ok({
    version: 1,
    code: request.code,
    game: request.game,
    stage: 'lobby',
    options: options.value,
    settings: mergeSettings(DEFAULT_SETTINGS, settings.data, players),
    seats: range(players).map(() => null),
    hostKey: null,
    removedKeys: [],
    votes: [],
    lastFirst: null,
    match: null,
  });
}

export function newOccupant(who: Pick<Occupant, 'kind' | 'key' | 'name' | 'level'>): Occupant {
  const ready = who.kind !== 'person';
  return { ...who, ready, left: false, wins: 0, resignations: 0, pausesLeft: PAUSES_EACH };
}

export const newBot = (level: string): Occupant => newOccupant({ kind: 'bot', key: null, name: '', level });

export function seatOf({ seats }: SavedTable, key: string | null): Seat | null {
  const seat = key === null ? -1 : seats.findIndex((occupant) => occupant?.key === key);
  return seat < 0 ? null : seat;
}

export const withOccupant = (table: SavedTable, seat: Seat, occupant: Occupant | null): SavedTable => ({
  ...table,
  seats: table.seats.with(seat, occupant),
});

export function changeOccupant(table: SavedTable, seat: Seat, change: Partial<Occupant>): SavedTable {
  const occupant = table.seats[seat];
  return occupant ? withOccupant(table, seat, { ...occupant, ...change }) : table;
}

/** Whether nobody holds a seat any more. */
export const isDeserted = ({ seats }: SavedTable): boolean => !seats.some((occupant) => occupant?.key);

export const allowsBots = ({ game, options }: SavedTable): boolean => games[game].allowsBots(options);

export const isWatcher = ({ watcherKeys = [] }: SavedTable, key: string): boolean =>
  watcherKeys.includes(key);

export function setWatcher(table: SavedTable, key: string, watches: boolean): SavedTable {
  if (isWatcher(table, key) === watches) return table;
  return { ...table, watcherKeys: toggled(table.watcherKeys ?? [], key).slice(-REMEMBERED_PLAYERS) };
}

/** So that sitting out for a while, or lending a screen to the table, costs no score. */
export function keepScore(table: SavedTable, seat: Seat): SavedTable {
  const { key = null, wins = 0, resignations = 0 } = table.seats[seat] ?? {};
  if (key === null || wins + resignations === 0) return table;
  const others = (table.formerScores ?? []).filter((score) => score.key !== key);
  return { ...table, formerScores: [...others, { key, wins, resignations }].slice(-REMEMBERED_PLAYERS) };
}
