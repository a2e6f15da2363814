import type { GameTypes, Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { ok, type Result } from '../../core/result.ts';
import { describeProblem } from '../../files/reading.ts';
import { type GameCommand, type GameId, games } from '../../games/index.ts';
import type { CommandOf } from '../../protocol/messages.ts';
import { cleanLine } from '../../protocol/names.ts';
import type { MemberId } from '../../protocol/person.ts';
import { refuse } from '../../protocol/refusals.ts';
import { DEFAULT_SETTINGS, type Settings, settingsChangeSchema } from '../../protocol/settings.ts';
import { changeMember, colourFor, memberWith } from '../members/members.ts';
import { isSlow, kindAfterListing, policyOf, type RoomKind } from '../policy.ts';
import type { SavedRoom, TakenSeat } from './saved.ts';
import {
  allowsBots,
  changeSeat,
  newSeat,
  ownerOf,
  seatNewcomer,
  seatOf,
  seatsWhere,
  withSeats,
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

/** The settings that hold what players typed, at their defaults. A room keeps every game's settings, so these are all games'. */
export const UNTYPED_SETTINGS: Partial<Settings> = Object.fromEntries(
  Object.values(games).flatMap(({ room: { defaults, commands } }) =>
    Object.entries(defaults).filter(([name]) => commands?.settings.includes(name)),
  ),
);

/** Refuses what the room's policy rules out. Among strangers there is always a turn clock, a bot can take any seat, and nothing that players typed is kept. */
function fitToPolicy(room: SavedRoom): Changed {
  if (policyOf(room).isInPerson && isSlow(room)) return refuse('not-here');
  if (!policyOf(room).hasStrangers) return ok(room);
  if (!allowsBots(room)) return refuse('not-with-strangers');
  const { withStrangers } = games[room.game].room;
  const unset = Object.entries(withStrangers).filter(([name]) => Reflect.get(room.settings, name) === null);
  return ok({ ...room, settings: { ...room.settings, ...Object.fromEntries(unset), ...UNTYPED_SETTINGS } });
}

export interface RoomRequest {
  readonly game: GameId;
  /** These two may be partial, and are checked. */
  readonly options?: unknown;
  readonly settings?: unknown;
  readonly title?: string;
  readonly kind?: RoomKind;
  readonly language?: string;
  readonly follows?: string;
  /** The options that each other game has when the host switches to it. */
  readonly otherOptions?: Readonly<Partial<Record<GameId, object>>>;
  readonly cafeTable?: string;
  readonly tournament?: string;
  /** The people who have its seats from the start. Their ids in the room are their places in this list. */
  readonly seated?: readonly { readonly key: string; readonly name: string; readonly face: number }[];
}

export function createLobby({ code, game, ...request }: RoomRequest & { readonly code: string }): Changed {
  const options = readOptions(game, request.options ?? {});
  if (!options.ok) return options;
  const settings = settingsChangeSchema.safeParse(request.settings ?? {});
  if (!settings.success) return badOptions(`settings: ${describeProblem(settings.error)}`);
  const { players } = options.value;
  const otherGames = Object.entries(request.otherOptions ?? {}).map(([other, chosen]) => [
    other,
    { options: chosen, levels: [] },
  ]);
  const empty: SavedRoom = {
    version: 2,
    code,
    kind: request.kind ?? 'friends',
    title: cleanLine(request.title ?? '') || null,
    follows: request.follows ?? null,
    cafeTable: request.cafeTable ?? null,
    tournament: request.tournament ?? null,
    language: request.language ?? null,
    game,
    stage: 'lobby',
    options: options.value,
    settings: fitted({ ...DEFAULT_SETTINGS, ...settings.data }, players),
    members: [],
    nextMemberId: 0,
    seats: range(players).map(() => null),
    host: null,
    benched: [],
    passes: [],
    otherGames: Object.fromEntries(otherGames),
    votes: [],
    waitingSince: 0,
    champion: null,
    lastFirst: null,
    slowTurn: null,
    match: null,
  };
  return fitToPolicy(
    (request.seated ?? []).reduce(
      (room, { key, name, face }, seat) =>
        seatNewcomer(room, seat, { kind: 'person', keys: [key], name, face, namedAt: null }),
      empty,
    ),
  );
}

/** Gives the room another number of seats, and the options to match. */
function resize(room: SavedRoom, seats: Seats): Changed {
  const options = readOptions(room.game, { ...room.options, players: seats.length });
  if (!options.ok) return refuse('seat-count');
  return ok({
    ...withSeats(room, seats),
    options: options.value,
    settings: fitted(room.settings, seats.length),
  });
}

const botSeats = (room: SavedRoom): Seat[] => seatsWhere(room, ({ kind }) => kind === 'bot');

/** Whether the seat exists, and is empty or a bot's. */
const isFree = (room: SavedRoom, seat: Seat): boolean =>
  room.seats[seat] === null || botSeats(room).includes(seat);

/** An empty seat. Failing that, a person gets a new seat or a bot's. */
function seatAnywhere(room: SavedRoom, taken: TakenSeat): Changed {
  const empty = room.seats.indexOf(null);
  if (empty >= 0) return ok(withSeats(room, room.seats.with(empty, taken)));
  if (memberWith(room, taken.owner).kind === 'program') return refuse('seat-taken');
  if (room.seats.length < games[room.game].players.max)
    return resize(room, [...room.seats, { ...taken, wasAdded: true }]);
  const bot = botSeats(room).at(-1);
  return bot === undefined ? refuse('seat-taken') : ok(withSeats(room, room.seats.with(bot, taken)));
}

/** Seats a member, or moves a player, who changes places with an empty seat or a bot. */
export function sit(before: SavedRoom, id: MemberId, seat?: Seat): Changed {
  const from = seatOf(before, id);
  if (from !== null && (seat === undefined || seat === from)) return ok(before);
  const member = memberWith(before, id);
  const room = changeMember(before, id, { colour: colourFor(before, id, member.colour) });
  const taken = (from !== null && room.seats[from]) || newSeat(member);
  if (seat === undefined) return seatAnywhere(room, taken);
  if (!isFree(room, seat)) return refuse('seat-taken');
  const seats = from === null ? room.seats : room.seats.with(from, room.seats[seat] ?? null);
  return ok(withSeats(room, seats.with(seat, taken)));
}

/** Empties a player's seat, and sends them to the back of the queue. */
export function bench(room: SavedRoom, seat: Seat): SavedRoom {
  const owner = room.seats[seat]?.owner;
  if (owner === undefined) return room;
  const benched = [...room.benched.filter((other) => other !== owner), owner];
  return withSeats({ ...room, benched }, room.seats.with(seat, null));
}

/** A seat that was added for its player goes with them. Any other stays, empty. */
export function standUp(room: SavedRoom, seat: Seat): SavedRoom {
  const smaller = room.seats[seat]?.wasAdded ? removeSeat(bench(room, seat), seat) : null;
  return smaller?.ok ? smaller.value : bench(room, seat);
}

/** The seated people, starting with whoever has played the most matches in a row. Among equals the host is last. */
export function inOrderOfResting(room: SavedRoom): Seat[] {
  const claim = (seat: Seat) => {
    const owner = ownerOf(room, seat);
    return (owner?.matchesInARow ?? 0) * 2 + Number(owner?.id !== room.host);
  };
  return seatsWhere(room, ({ kind }) => kind === 'person').sort(
    (one, other) => claim(other) - claim(one) || other - one,
  );
}

/** A party that is too large for a game takes turns, so some of it stand up. The host, who is choosing, does not. */
function fittedTo(room: SavedRoom, most: number): SavedRoom {
  const excess = seatsWhere(room, ({ kind }) => kind !== 'bot').length - most;
  const guests = inOrderOfResting(room).filter((seat) => room.seats[seat]?.owner !== room.host);
  return guests.slice(0, Math.max(0, excess)).reduce(bench, room);
}

/** Empty seats go first, then bots. Null if a player would have to. */
function withSeatCount(room: SavedRoom, count: number): SavedRoom | null {
  const { seats } = room;
  if (seats.length <= count) return { ...room, seats: range(count).map((seat) => seats[seat] ?? null) };
  const spare = seats.includes(null) ? seats.lastIndexOf(null) : botSeats(room).at(-1);
  return spare === undefined ? null : withSeatCount(withSeats(room, seats.toSpliced(spare, 1)), count);
}

/** Gives bots the levels that they last had in the room's new game, and asks its people again whether they are ready. */
function afterSwitch(room: SavedRoom): SavedRoom {
  const levels = room.otherGames[room.game]?.levels;
  return seatsWhere(room, () => true).reduce((changed, seat) => {
    const owner = ownerOf(room, seat);
    if (owner?.kind !== 'bot') return changeSeat(changed, seat, { ready: owner?.kind === 'program' });
    return changeMember(changed, owner.id, { level: levels?.[seat] ?? games[room.game].bots.defaultLevel });
  }, room);
}

export function configure(before: SavedRoom, change: Omit<CommandOf<'configure'>, 'type'>): Changed {
  const { game = before.game } = change;
  const { players, room: gameRoom } = games[game];
  const isSameGame = game === before.game;
  const kept = isSameGame
    ? before.options
    : {
        ...(before.otherGames[game]?.options ?? gameRoom.firstOptions),
        players: Math.min(before.seats.length, players.max),
      };
  const options = readOptions(game, { ...kept, ...change.options });
  if (!options.ok) return options;
  const sized = withSeatCount(fittedTo(before, players.max), options.value.players);
  if (!sized) return refuse('seat-count');

  const settings = fitted({ ...sized.settings, ...change.settings }, sized.seats.length);
  const configured = { ...sized, game, options: options.value, settings };
  const room = allowsBots(configured) ? configured : botSeats(configured).reduce(bench, configured);
  if (isSameGame) return fitToPolicy(room);
  const levels = before.seats.map((_, seat) => ownerOf(before, seat)?.level ?? null);
  const otherGames = { ...room.otherGames, [before.game]: { options: before.options, levels } };
  return fitToPolicy(afterSwitch({ ...room, otherGames }));
}

/** Puts a room on the list of open ones, or takes it off. Any guest that it has had may be a stranger. */
export function list(room: SavedRoom, open: boolean): Changed {
  const hasGuests = room.members.some(
    ({ id, kind, status }) => kind !== 'bot' && id !== room.host && status !== 'removed',
  );
  return fitToPolicy({ ...room, kind: kindAfterListing(room, open, hasGuests) });
}

export function setBot(room: SavedRoom, seat: Seat, level: string | null): Changed {
  if (!isFree(room, seat)) return refuse('seat-taken');
  if (level === null) return ok(bench(room, seat));
  if (!allowsBots(room)) return refuse('no-bots');
  if (!games[room.game].bots.levels.includes(level)) return refuse('bad-options');
  const bot = ownerOf(room, seat);
  return ok(
    bot ? changeMember(room, bot.id, { level, wins: 0 }) : seatNewcomer(room, seat, { kind: 'bot', level }),
  );
}

export function removeSeat(room: SavedRoom, seat: Seat): Changed {
  if (!isFree(room, seat)) return refuse('seat-taken');
  const { first } = room.settings;
  const sameStarter = first === null || first === seat ? null : first - Number(first > seat);
  return resize(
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
