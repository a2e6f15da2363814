import type { GameTypes, Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import { describeProblem } from '../../files/reading.ts';
import { type GameCommand, type GameId, games } from '../../games/index.ts';
import type { CommandOf } from '../../protocol/messages.ts';
import { cleanName, distinctName } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusals.ts';
import { DEFAULT_SETTINGS, type Settings, settingsChangeSchema } from '../../protocol/settings.ts';
import type { Access } from '../../protocol/snapshot.ts';
import type { Occupant, SavedRoom } from './saved.ts';
import {
  allowsBots,
  changeOccupant,
  colourFor,
  defaultLevel,
  keepScore,
  newBot,
  newOccupant,
  seatOf,
  withOccupant,
} from './seats.ts';

// The lobby's transitions. Each gives a new room or a refusal, and never changes the room that it was given.

type Changed = Result<SavedRoom>;
type Seats = SavedRoom['seats'];

const badOptions = (message: string) => ({ ok: false, error: { code: 'bad-options', message } }) as const;

function readOptions(game: GameId, options: unknown): Result<GameTypes['options']> {
  const parsed = games[game].options.safeParse(options);
  return parsed.success ? ok(parsed.data) : badOptions(`options: ${describeProblem(parsed.error)}`);
}

/** A first seat that no longer exists goes back to being drawn. */
const fitted = (settings: Settings, players: number): Settings =>
  (settings.first ?? 0) < players ? settings : { ...settings, first: null };

export interface RoomRequest {
  readonly game: GameId;
  /** These two may be partial, and are checked. */
  readonly options?: unknown;
  readonly settings?: unknown;
  readonly title?: string;
  readonly access?: Access;
}

export function createLobby({ code, game, ...request }: RoomRequest & { readonly code: string }): Changed {
  const options = readOptions(game, request.options ?? {});
  if (!options.ok) return options;
  const settings = settingsChangeSchema.safeParse(request.settings ?? {});
  if (!settings.success) return badOptions(`settings: ${describeProblem(settings.error)}`);
  const { players } = options.value;
  return ok({
    version: 1,
    code,
    title: cleanName(request.title ?? '') || null,
    game,
    stage: 'lobby',
    access: request.access ?? 'friends',
    options: options.value,
    settings: fitted({ ...DEFAULT_SETTINGS, ...settings.data }, players),
    seats: range(players).map(() => null),
    hostKey: null,
    removedKeys: [],
    watcherKeys: [],
    formerScores: [],
    passes: [],
    otherGames: {},
    votes: [],
    champion: null,
    lastFirst: null,
    slowTurn: null,
    match: null,
  });
}

/** Gives the room another number of seats, and the options to match. */
function withSeats(room: SavedRoom, seats: Seats): Changed {
  const options = readOptions(room.game, { ...room.options, players: seats.length });
  if (!options.ok) return refuse('seat-count');
  return ok({ ...room, seats, options: options.value, settings: fitted(room.settings, seats.length) });
}

/** Whether the seat exists, and is empty or a bot's. */
const isFree = ({ seats }: SavedRoom, seat: Seat): boolean => seat < seats.length && !seats[seat]?.key;

function nameAmong({ seats }: SavedRoom, name: string, key: string | null): string {
  const others = seats.flatMap((occupant) => (occupant && occupant.key !== key ? [occupant.name] : []));
  return distinctName(name, others);
}

export interface Arrival {
  readonly key: string;
  readonly kind: 'person' | 'program';
  readonly name: string;
  readonly face?: number;
}

function newcomer(room: SavedRoom, { key, kind, name, face }: Arrival): Occupant {
  const shown = nameAmong(room, cleanName(name) || 'Player', key);
  const {
    wins = 0,
    resignations = 0,
    colour = null,
  } = room.formerScores.find((former) => former.key === key) ?? {};
  const look = { face: face ?? null, colour: colourFor(room, key, colour ?? face ?? null) };
  return { ...newOccupant({ kind, key, name: shown, level: null }), ...look, wins, resignations };
}

/** An empty seat. Failing that, a person gets a new seat or a bot's. */
function seatAnywhere(room: SavedRoom, occupant: Occupant): Changed {
  const empty = room.seats.indexOf(null);
  if (empty >= 0) return ok(withOccupant(room, empty, occupant));
  if (occupant.kind === 'program') return refuse('seat-taken');
  const grown = withSeats(room, [...room.seats, { ...occupant, broughtSeat: true }]);
  if (grown.ok) return grown;
  const bot = room.seats.findLastIndex((other) => other?.kind === 'bot');
  return bot >= 0 ? ok(withOccupant(room, bot, occupant)) : refuse('seat-taken');
}

/** Seats a newcomer, or moves a player, who changes places with an empty seat or a bot. */
export function sit(room: SavedRoom, arrival: Arrival, seat?: Seat): Changed {
  const from = seatOf(room, arrival.key);
  if (from !== null && (seat === undefined || seat === from)) return ok(room);
  const occupant = (from !== null && room.seats[from]) || newcomer(room, arrival);
  if (seat === undefined) return seatAnywhere(room, occupant);
  if (!isFree(room, seat)) return refuse('seat-taken');
  return ok(
    withOccupant(from === null ? room : withOccupant(room, from, room.seats[seat] ?? null), seat, occupant),
  );
}

export const emptied = (room: SavedRoom, seat: Seat): SavedRoom =>
  withOccupant(keepScore(room, seat), seat, null);

/** A seat that was added for its player goes with them. Any other stays, empty. */
export function standUp(room: SavedRoom, seat: Seat): SavedRoom {
  const smaller = room.seats[seat]?.broughtSeat ? removeSeat(emptied(room, seat), seat) : null;
  return smaller?.ok ? smaller.value : emptied(room, seat);
}

export function rename(room: SavedRoom, seat: Seat, { name: typed, face }: CommandOf<'rename'>): Changed {
  const name = cleanName(typed);
  if (name === '') return refuse('bad-name');
  const key = room.seats[seat]?.key ?? null;
  const isNewFace = face !== undefined && face !== room.seats[seat]?.face;
  const look = isNewFace && { face, colour: colourFor(room, key, face) };
  return ok(changeOccupant(room, seat, { name: nameAmong(room, name, key), ...look }));
}

/** The person who has played the most matches in a row. The host is the last to go among equals. */
export function nextToSitOut(
  { seats, hostKey }: SavedRoom,
  among: (occupant: Occupant) => boolean,
): Seat | null {
  const claim = ({ matchesInARow, key }: Occupant) => matchesInARow * 2 + Number(key !== hostKey);
  const people = seats.flatMap((occupant, seat) =>
    occupant?.kind === 'person' && among(occupant) ? { seat, claim: claim(occupant) } : [],
  );
  return people.sort((one, other) => one.claim - other.claim).at(-1)?.seat ?? null;
}

/** A party that is too large for a game takes turns, so some of it stand up. */
function fittedTo(room: SavedRoom, most: number): SavedRoom {
  const isCrowded = room.seats.filter((occupant) => occupant?.key).length > most;
  const seat = isCrowded ? nextToSitOut(room, ({ key }) => key !== room.hostKey) : null;
  return seat === null ? room : fittedTo(emptied(room, seat), most);
}

/** Empty seats go first, then bots. Null if a player would have to. */
function resized(seats: Seats, count: number): Seats | null {
  if (seats.length === count) return seats;
  if (seats.length < count) return resized([...seats, null], count);
  const empty = seats.lastIndexOf(null);
  const spare = empty >= 0 ? empty : seats.findLastIndex((occupant) => occupant?.kind === 'bot');
  return spare < 0 ? null : resized(seats.toSpliced(spare, 1), count);
}

export function configure(before: SavedRoom, change: Omit<CommandOf<'configure'>, 'type'>): Changed {
  const { game = before.game } = change;
  const { bots, players, room: gameRoom } = games[game];
  const room = fittedTo(before, players.max);
  const isSameGame = game === room.game;
  const earlier = room.otherGames[game];
  const kept = isSameGame
    ? room.options
    : { ...(earlier?.options ?? gameRoom.firstOptions), players: Math.min(room.seats.length, players.max) };
  const options = readOptions(game, { ...kept, ...change.options });
  if (!options.ok) return options;
  const seats = resized(room.seats, options.value.players);
  if (!seats) return refuse('seat-count');
  const carryOver = (occupant: Occupant | null, seat: Seat): Occupant | null => {
    if (occupant?.kind === 'bot' && !games[game].allowsBots(options.value)) return null;
    if (!occupant || isSameGame) return occupant;
    return occupant.kind === 'bot'
      ? { ...newBot(earlier?.levels[seat] ?? bots.defaultLevel), wins: occupant.wins }
      : { ...occupant, ready: occupant.kind === 'program' };
  };
  const settings = fitted({ ...room.settings, ...change.settings }, seats.length);
  const choices = { options: room.options, levels: room.seats.map((occupant) => occupant?.level ?? null) };
  const otherGames = isSameGame ? room.otherGames : { ...room.otherGames, [room.game]: choices };
  return ok({ ...room, game, options: options.value, seats: seats.map(carryOver), settings, otherGames });
}

export function setBot(room: SavedRoom, seat: Seat, level: string | null): Changed {
  if (!isFree(room, seat)) return refuse('seat-taken');
  if (level === null) return ok(withOccupant(room, seat, null));
  if (!allowsBots(room)) return refuse('no-bots');
  if (!games[room.game].bots.levels.includes(level)) return refuse('bad-options');
  return ok(withOccupant(room, seat, newBot(level)));
}

export function removeSeat(room: SavedRoom, seat: Seat): Changed {
  if (!isFree(room, seat)) return refuse('seat-taken');
  const { first } = room.settings;
  const sameStarter = first === null || first === seat ? null : first - Number(first > seat);
  return withSeats(
    { ...room, settings: { ...room.settings, first: sameStarter } },
    room.seats.toSpliced(seat, 1),
  );
}

/** One of the commands that a game adds to the lobby. */
export function gameCommand(room: SavedRoom, command: GameCommand): Changed {
  const { commands } = games[room.game].room;
  if (!commands?.schema.safeParse(command).success) return refuse('bad-options');
  const change = commands.carryOut(room.settings, command);
  return change.ok ? ok({ ...room, settings: { ...room.settings, ...change.value } }) : change;
}

export function withoutEmptySeats(room: SavedRoom): Changed {
  const empty = room.seats.indexOf(null);
  if (empty < 0) return ok(room);
  const smaller = removeSeat(room, empty);
  return smaller.ok ? withoutEmptySeats(smaller.value) : refuse('no-bots');
}

/**
 * The host's "start". Bots take the empty seats, and stand in for people who have left.
 * Where bots cannot play, all those seats go.
 */
export function readyToStart(room: SavedRoom, host: Seat, isPresent: (seat: Seat) => boolean): Changed {
  const hosted = changeOccupant(room, host, { ready: true });
  const isMissing = ({ kind, ready }: Occupant, seat: Seat) =>
    !ready || (kind === 'person' && !isPresent(seat));
  const unready = hosted.seats.flatMap((occupant, seat) =>
    occupant && isMissing(occupant, seat) ? seat : [],
  );
  if (unready.some(isPresent)) return refuse('not-ready');
  if (!allowsBots(room)) return withoutEmptySeats(unready.reduce(emptied, hosted));
  const level = defaultLevel(room);
  const seats = hosted.seats.map((occupant, seat) => {
    if (!occupant) return newBot(level);
    return unready.includes(seat) ? { ...occupant, ready: true, level } : occupant;
  });
  return ok({ ...hosted, seats });
}
