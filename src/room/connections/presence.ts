import type { Seat } from '../../core/game.ts';
import { cleanName } from '../../protocol/names.ts';
import { type Person, personOf } from '../../protocol/person.ts';
import { type RoomState, withConnection, withEffects, withSaved } from '../state/room-state.ts';
import { changeOccupant, seatOf } from '../state/seats.ts';
import type { Connection } from './connection.ts';
import { isAlive, pingSent } from './pings.ts';

/** After this long without a sign of life, a player's vote is not waited for and the host's role passes on. */
const AWAY_MS = 20_000;
/** A tab that has asked for nothing for this long has been forgotten. */
const FORGOTTEN_MS = 10 * 60_000;

export const findConnection = ({ connections }: RoomState, id: number): Connection | undefined =>
  connections.find((connection) => connection.id === id);

/** A display has no claim on its key's seat. */
export const seatOfConnection = ({ saved }: RoomState, { hello }: Connection): Seat | null =>
  hello.role === 'display' ? null : seatOf(saved, hello.key);

export function connectionAt({ saved, connections }: RoomState, seat: Seat): Connection | undefined {
  const key = saved.seats[seat]?.key;
  return connections.find(({ hello }) => hello.key === key && hello.role !== 'display');
}

export function isPresent(state: RoomState, seat: Seat): boolean {
  const connection = connectionAt(state, seat);
  return connection !== undefined && isAlive(connection.pings, state.now);
}

/** Whether this is a person with no seat who would like one. */
export function wantsSeat(state: RoomState, connection: Connection): boolean {
  const { role, key } = connection.hello;
  if (role !== 'person' || connection.hasLeft || state.saved.watcherKeys.includes(key)) return false;
  return seatOf(state.saved, key) === null;
}

/** Those who are there and would like a seat: newcomers as they came, and then the others as they stood up. */
export function waiting(state: RoomState): Connection[] {
  const stoodUp = ({ hello }: Connection) =>
    state.saved.formerScores.findIndex(({ key }) => key === hello.key);
  return state.connections
    .filter((connection) => wantsSeat(state, connection) && isAlive(connection.pings, state.now))
    .sort((one, other) => stoodUp(one) - stoodUp(other));
}

/** How whoever is at a connection appears to the others, seated or not. */
export function personAt({ saved }: RoomState, { hello: { key, name, face } }: Connection): Person {
  const known = [...saved.seats, ...saved.formerScores].find((member) => member?.key === key && member.name);
  return personOf(known ?? { name: cleanName(name), face: face ?? null, colour: null });
}

export const seatedPeople = ({ saved }: RoomState): Seat[] =>
  saved.seats.flatMap((occupant, seat) => (occupant?.kind === 'person' && occupant.key !== null ? seat : []));

/** The seated people, apart from those who have been away for a while. */
export const peopleAround = (state: RoomState): Seat[] =>
  seatedPeople(state).filter((seat) => {
    const seenAt = state.lastSeen.get(state.saved.seats[seat]?.key ?? '') ?? state.openedAt;
    return isPresent(state, seat) || state.now - seenAt < AWAY_MS;
  });

/** Whether the room's own players are there. Watchers, displays and forgotten tabs do not count. */
export const isInUse = (state: RoomState): boolean =>
  peopleAround(state).length > 0 && state.now - state.commandedAt < FORGOTTEN_MS;

export function notePresence(state: RoomState): RoomState {
  const lastSeen = new Map<string, number>();
  state.saved.seats.forEach((occupant, seat) => {
    if (!occupant?.key) return;
    lastSeen.set(
      occupant.key,
      isPresent(state, seat) ? state.now : (state.lastSeen.get(occupant.key) ?? state.openedAt),
    );
  });
  return { ...state, lastSeen };
}

export function ping<State extends RoomState>(state: State, connection: Connection | undefined): State {
  if (!connection) return state;
  const pinged = withConnection(state, { ...connection, pings: pingSent(connection.pings, state.now) });
  return withEffects(pinged, {
    type: 'send',
    to: connection.id,
    message: { type: 'ping', n: connection.pings.sent },
  });
}

export const heartbeat = (state: RoomState): RoomState => state.connections.reduce(ping, notePresence(state));

/** The role stays with an absent host until someone is there to take it. */
export function chooseHost(state: RoomState): RoomState {
  const { saved } = state;
  const host = seatOf(saved, saved.hostKey);
  if (host !== null && isPresent(state, host)) return state;
  const around = peopleAround(state);
  const heir = around.find((seat) => isPresent(state, seat));
  if (heir === undefined || (host !== null && around.includes(host))) return state;
  // A host who counted as ready would start the match by any change that left the table full.
  const unready = saved.stage === 'lobby' ? changeOccupant(saved, heir, { ready: false }) : saved;
  return withSaved(state, { ...unready, hostKey: saved.seats[heir]?.key ?? null });
}
