import type { Seat } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { games } from '../../games/index.ts';
import { cleanName, distinctName } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Command } from '../../protocol/snapshot.ts';
import type { Occupant, SavedTable } from './saved.ts';
import {
  allowsBots,
  changeOccupant,
  keepScore,
  mergeSettings,
  newBot,
  newOccupant,
  readOptions,
  seatOf,
  withOccupant,
} from './seats.ts';

type Changed = Result<SavedTable>;
type Seats = SavedTable['seats'];

/** Gives the table another number of seats, and the options to match. */
function withSeats(table: SavedTable, seats: Seats): Changed {
  const options = readOptions(table.game, { ...table.options, players: seats.length });
  if (!options.ok) return refuse('seat-count');
  return ok({
    ...table,
    seats,
    options: options.value,
    settings: mergeSettings(table.settings, {}, seats.length),
  });
}

function nameAmong({ seats }: SavedTable, name: string, key: string | null): string {
  const others = seats.flatMap((occupant) => (occupant && occupant.key !== key ? [occupant.name] : []));
  return distinctName(name, others);
}

export interface Arrival {
  readonly key: string;
  readonly kind: 'person' | 'program';
  readonly name: string;
}

/** An empty seat. Failing that, a person gets a new seat or a bot's. */
function seatAnywhere(table: SavedTable, occupant: Occupant): Changed {
  const empty = table.seats.indexOf(null);
  if (empty >= 0) return ok(withOccupant(table, empty, occupant));
  if (occupant.kind === 'program') return refuse('seat-taken');
  const grown = withSeats(table, [...table.seats, { ...occupant, broughtSeat: true }]);
  if (grown.ok) return grown;
  const bot = table.seats.findLastIndex((other) => other?.kind === 'bot');
  return bot >= 0 ? ok(withOccupant(table, bot, occupant)) : refuse('seat-taken');
}

function newcomer(table: SavedTable, { key, kind, name }: Arrival): Occupant {
  const shown = nameAmong(table, cleanName(name) || 'Player', key);
  const score = table.formerScores?.find((former) => former.key === key);
  return { ...newOccupant({ kind, key, name: shown, level: null }), ...score };
}

/** Seats a newcomer, or moves a player, who changes places with an empty seat or a bot. */
export function sit(table: SavedTable, arrival: Arrival, seat?: Seat): Changed {
  const from = seatOf(table, arrival.key);
  if (from !== null && (seat === undefined || seat === from)) return ok(table);
  const occupant = (from !== null && table.seats[from]) || newcomer(table, arrival);
  if (seat === undefined) return seatAnywhere(table, occupant);
  const there = table.seats[seat];
  if (there === undefined || there?.key) return refuse('seat-taken');
  return ok(withOccupant(from === null ? table : withOccupant(table, from, there), seat, occupant));
}

export function rename(table: SavedTable, seat: Seat, typed: string): Changed {
  const name = cleanName(typed);
  if (name === '') return refuse('bad-name');
  return ok(changeOccupant(table, seat, { name: nameAmong(table, name, table.seats[seat]?.key ?? null) }));
}

/** Empty seats go first, then bots. Null if a player would have to. */
function resized(seats: Seats, count: number): Seats | null {
  if (seats.length === count) return seats;
  if (seats.length < count) return resized([...seats, null], count);
  const empty = seats.lastIndexOf(null);
  const spare = empty >= 0 ? empty : seats.findLastIndex((occupant) => occupant?.kind === 'bot');
  return spare < 0 ? null : resized(seats.toSpliced(spare, 1), count);
}

export function configure(table: SavedTable, change: Extract<Command, { type: 'configure' }>): Changed {
  const { game = table.game } = change;
  const { bots, players } = games[game];
  const sameGame = game === table.game;
  const earlier = table.otherGames?.[game];
  const kept = sameGame
    ? table.options
    : { ...earlier?.options, players: Math.min(table.seats.length, players.max) };
  const options = readOptions(game, { ...kept, ...change.options });
  if (!options.ok) return options;
  const seats = resized(table.seats, options.value.players);
  if (!seats) return refuse('seat-count');
  const carryOver = (occupant: Occupant | null, seat: Seat): Occupant | null => {
    if (occupant?.kind === 'bot' && !games[game].allowsBots(options.value)) return null;
    if (!occupant || sameGame) return occupant;
    return occupant.kind === 'bot'
      ? newBot(earlier?.levels[seat] ?? bots.defaultLevel)
      : { ...occupant, ready: occupant.kind === 'program' };
  };
  const settings = mergeSettings(table.settings, change.settings ?? {}, seats.length);
  const choices = { options: table.options, levels: table.seats.map((occupant) => occupant?.level ?? null) };
  const otherGames = sameGame ? table.otherGames : { ...table.otherGames, [table.game]: choices };
  return ok({ ...table, game, options: options.value, seats: seats.map(carryOver), settings, otherGames });
}

export function setBot(table: SavedTable, seat: Seat, level: string | null): Changed {
  const there = table.seats[seat];
  if (there === undefined || there?.key) return refuse('seat-taken');
  if (level === null) return ok(withOccupant(table, seat, null));
  if (!allowsBots(table)) return refuse('no-bots');
  if (!games[table.game].bots.levels.includes(level)) return refuse('bad-options');
  return ok(withOccupant(table, seat, newBot(level)));
}

export function removeSeat(table: SavedTable, seat: Seat): Changed {
  const there = table.seats[seat];
  if (there === undefined || there?.key) return refuse('seat-taken');
  const { first } = table.settings;
  const sameStarter = first === null || first === seat ? null : first - Number(first > seat);
  return withSeats(
    { ...table, settings: { ...table.settings, first: sameStarter } },
    table.seats.toSpliced(seat, 1),
  );
}

/** A seat that was added for its player goes with them. Any other stays, empty. */
export function standUp(table: SavedTable, seat: Seat): SavedTable {
  const emptied = withOccupant(keepScore(table, seat), seat, null);
  const smaller = table.seats[seat]?.broughtSeat ? removeSeat(emptied, seat) : null;
  return smaller?.ok ? smaller.value : emptied;
}

const withWords = (table: SavedTable, words: readonly string[]): Changed =>
  ok({ ...table, settings: { ...table.settings, words } });

export function addWord(table: SavedTable, typed: string): Changed {
  const { words } = table.settings;
  const word = games[table.game].acceptWord?.(typed, words) ?? refuse('bad-options');
  return word.ok ? withWords(table, [...words, word.value]) : word;
}

export const removeWord = (table: SavedTable, word: string): Changed =>
  withWords(
    table,
    table.settings.words.filter((other) => other !== word),
  );

/** A full table at which all are ready starts by itself. */
export const isReady = ({ seats }: SavedTable): boolean => seats.every((occupant) => occupant?.ready);

function withoutEmptySeats(table: SavedTable): Changed {
  const empty = table.seats.indexOf(null);
  if (empty < 0) return ok(table);
  const smaller = removeSeat(table, empty);
  return smaller.ok ? withoutEmptySeats(smaller.value) : refuse('no-bots');
}

/**
 * The host's "start". Bots take the empty seats, and stand in for those who left before they were ready.
 * Where bots cannot play, all those seats go.
 */
export function readyToStart(table: SavedTable, host: Seat, isPresent: (seat: Seat) => boolean): Changed {
  const hosted = changeOccupant(table, host, { ready: true });
  const unready = hosted.seats.flatMap((occupant, seat) => (occupant && !occupant.ready ? seat : []));
  if (unready.some(isPresent)) return refuse('not-ready');
  if (!allowsBots(table)) {
    return withoutEmptySeats(
      unready.reduce((rest, seat) => withOccupant(keepScore(rest, seat), seat, null), hosted),
    );
  }
  const level = games[table.game].bots.defaultLevel;
  const seats = hosted.seats.map((occupant) => {
    if (!occupant) return newBot(level);
    return occupant.ready ? occupant : { ...occupant, ready: true, level };
  });
  return ok({ ...hosted, seats });
}
