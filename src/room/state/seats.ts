import type { Seat } from '../../core/game.ts';
import { range, toggled } from '../../core/lists.ts';
import { games } from '../../games/index.ts';
import { COLOURS } from '../../protocol/constants.ts';
import { personOf } from '../../protocol/person.ts';
import type { Occupant, SavedRoom } from './saved.ts';

/** For each player and match, outages included. After that, time-outs simply stand. */
export const PAUSES_EACH = 3;

/** A room remembers this many removed players, watchers and former scores. */
export const REMEMBERED_PLAYERS = 50;

export function newOccupant(who: Pick<Occupant, 'kind' | 'key' | 'name' | 'level'>): Occupant {
  const score = { left: false, wins: 0, resignations: 0 };
  return {
    playedAs: null,
    face: null,
    colour: null,
    ...who,
    ...score,
    ready: who.kind !== 'person',
    pausesLeft: PAUSES_EACH,
    matchesInARow: 0,
    broughtSeat: false,
    notes: null,
  };
}

export const newBot = (level: string): Occupant => newOccupant({ kind: 'bot', key: null, name: '', level });

export function seatOf({ seats }: SavedRoom, key: string | null): Seat | null {
  const seat = key === null ? -1 : seats.findIndex((occupant) => occupant?.key === key);
  return seat < 0 ? null : seat;
}

export const withOccupant = (room: SavedRoom, seat: Seat, occupant: Occupant | null): SavedRoom => ({
  ...room,
  seats: room.seats.with(seat, occupant),
});

export function changeOccupant(room: SavedRoom, seat: Seat, change: Partial<Occupant>): SavedRoom {
  const occupant = room.seats[seat];
  return occupant ? withOccupant(room, seat, { ...occupant, ...change }) : room;
}

/** Whether the player, and not a bot, makes this seat's moves. */
export const playsOwnSeat = ({ seats }: SavedRoom, seat: Seat): boolean => seats[seat]?.level === null;

export const pausesLeft = ({ seats }: SavedRoom, seat: Seat): number => seats[seat]?.pausesLeft ?? 0;

/** Whether nobody holds a seat any more. */
export const isDeserted = ({ seats }: SavedRoom): boolean => !seats.some((occupant) => occupant?.key);

export const allowsBots = ({ game, options }: SavedRoom): boolean => games[game].allowsBots(options);

export const defaultLevel = ({ game }: SavedRoom): string => games[game].bots.defaultLevel;

export function setWatcher(room: SavedRoom, key: string, watches: boolean): SavedRoom {
  if (room.watcherKeys.includes(key) === watches) return room;
  return { ...room, watcherKeys: toggled(room.watcherKeys, key).slice(-REMEMBERED_PLAYERS) };
}

/** So that sitting out for a while, or lending a screen to the table, costs no score. */
export function keepScore(room: SavedRoom, seat: Seat): SavedRoom {
  const occupant = room.seats[seat];
  if (!occupant?.key) return room;
  const { key, wins, resignations } = occupant;
  const others = room.formerScores.filter((score) => score.key !== key);
  const kept = { key, ...personOf(occupant), wins, resignations };
  return { ...room, formerScores: [...others, kept].slice(-REMEMBERED_PLAYERS) };
}

/** The colour that goes with a portrait, unless another of the party has it. */
export function colourFor(
  { seats, formerScores }: SavedRoom,
  key: string | null,
  face: number | null,
): number {
  const choices = range(COLOURS).map((step) => ((face ?? 0) + step) % COLOURS);
  const freeAmong = (party: readonly (Pick<Occupant, 'key' | 'colour'> | null)[]) =>
    choices.find((colour) => !party.some((other) => other?.colour === colour && other.key !== key));
  return freeAmong([...seats, ...formerScores]) ?? freeAmong(seats) ?? 0;
}

export const isSlow = ({ game, settings }: SavedRoom): boolean =>
  games[game].pacing.isSlow?.(settings) ?? false;

export const keysOf = ({ seats }: SavedRoom): string[] => seats.flatMap((occupant) => occupant?.key ?? []);

export const allReady = (room: SavedRoom): SavedRoom => ({
  ...room,
  seats: room.seats.map((occupant) => occupant && { ...occupant, ready: true }),
});
