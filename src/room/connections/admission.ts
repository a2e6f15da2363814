import type { Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { ok } from '../../core/result.ts';
import { randomId } from '../../protocol/codes.ts';
import type { CloseReason, Hello } from '../../protocol/messages.ts';
import { refuse } from '../../protocol/refusals.ts';
import { backToLobby, vacate } from '../state/lifecycle.ts';
import { sit } from '../state/lobby.ts';
import { type Outcome, type RoomState, withConnection, withEffects, withSaved } from '../state/room-state.ts';
import { changeOccupant, isDeserted, REMEMBERED_PLAYERS, seatOf, setWatcher } from '../state/seats.ts';
import { type Connection, newConnection } from './connection.ts';
import { isAlive } from './pings.ts';
import { connectionAt, notePresence, ping, seatOfConnection, wantsSeat } from './presence.ts';

// Who gets in, to which seat, and who is sent away.

/** Seated players always get in. */
export const MAX_CONNECTIONS = 50;
const PASS_LIFE_MS = 10 * 60_000;

export const disconnect = (state: RoomState, id: number): RoomState => ({
  ...state,
  connections: state.connections.filter((connection) => connection.id !== id),
});

function close(state: RoomState, connection: Connection | undefined, reason: CloseReason): RoomState {
  return connection
    ? withEffects(disconnect(state, connection.id), { type: 'close', to: connection.id, reason })
    : state;
}

const livePasses = ({ saved, date }: RoomState) => saved.passes.filter(({ expiresAt }) => date <= expiresAt);

/** Good for one use. A player's new pass replaces their old one. */
export function issuePass(state: RoomState, key: string, random: Random): Outcome {
  const issued = { key, pass: randomId(random), expiresAt: state.date + PASS_LIFE_MS };
  const passes = [...livePasses(state).filter((other) => other.key !== key), issued];
  return { ...ok(withSaved(state, { ...state.saved, passes })), reply: { pass: issued.pass } };
}

function redeemPass(state: RoomState, { key, transfer }: Hello): RoomState | CloseReason {
  const from = livePasses(state).find(({ pass }) => pass === transfer)?.key ?? null;
  const own = seatOf(state.saved, key);
  if (!transfer || from === key) return state;
  // In the lobby, a browser got a seat by merely opening the invitation.
  const isSpare = own !== null && state.saved.stage === 'lobby';
  const saved = isSpare ? vacate(state.saved, own) : state.saved;
  const seat = seatOf(saved, from);
  // A browser that has used its pass may well send it again when it reconnects.
  if (from === null || seat === null) return own === null ? 'bad-transfer' : state;
  if (own !== null && !isSpare) return 'has-seat';
  return withSaved(close(state, connectionAt(withSaved(state, saved), seat), 'moved'), {
    ...setWatcher(setWatcher(changeOccupant(saved, seat, { key }), from, true), key, false),
    hostKey: saved.hostKey === from ? key : saved.hostKey,
    passes: livePasses(state).filter((issued) => issued.key !== from),
  });
}

/** A player has one connection. A display is not a player, so each of its tabs has its own. */
const isSameClient = (one: Hello, other: Hello): boolean =>
  one.key === other.key &&
  (one.role === 'display' ? other.role === 'display' && one.tab === other.tab : other.role !== 'display');

/** The room with a place cleared for this connection, or why it has none. */
function makeRoomFor(before: RoomState, connection: Connection): RoomState | CloseReason {
  const { hello } = connection;
  if (hello.key === '' || before.saved.removedKeys.includes(hello.key)) return 'removed';
  const state = redeemPass(before, hello);
  if (typeof state === 'string') return state;
  const earlier = state.connections.find((other) => isSameClient(hello, other.hello));
  if (!earlier) {
    const isFull =
      state.connections.length >= MAX_CONNECTIONS && seatOfConnection(state, connection) === null;
    return isFull ? 'room-full' : state;
  }
  const replaces = hello.takeOver || earlier.hello.tab === hello.tab || !isAlive(earlier.pings, state.now);
  return replaces ? close(state, earlier, 'elsewhere') : 'elsewhere';
}

export function admit(before: RoomState, id: number, hello: Hello): RoomState {
  const connection = newConnection(id, hello, before.now);
  const cleared = makeRoomFor(before, connection);
  if (typeof cleared === 'string') return close(before, connection, cleared);
  const joined = { ...cleared, connections: [...cleared.connections, connection] };
  const seated = joined.saved.watcherKeys.includes(hello.key) ? null : takeSeat(joined, connection);
  // Whoever finds no seat watches.
  const state = ping(notePresence(seated?.ok ? seated.value : joined), connection);
  if (!state.isStorageFailing) return state;
  return withEffects(state, { type: 'send', to: id, message: { type: 'storage', failing: true } });
}

/** Outside the lobby, a person waits for the next match. */
export function takeSeat(before: RoomState, connection: Connection, seat?: Seat): Outcome {
  const { key, role, name, face } = connection.hello;
  if (role === 'display') return refuse('not-seated');
  if (role === 'program' && before.saved.access === 'quick') return refuse('not-with-strangers');
  const willing = { ...connection, hasLeft: false };
  let state = withConnection(withSaved(before, setWatcher(before.saved, key, false)), willing);
  if (state.saved.stage === 'over' && state.saved.access !== 'quick' && isDeserted(state.saved))
    state = { ...state, saved: backToLobby(state.saved), match: null };
  const seated =
    state.saved.stage === 'lobby'
      ? sit(state.saved, { key, kind: role, name, face }, seat)
      : refuse('wrong-stage');
  if (seated.ok) return ok(withSaved(state, seated.value));
  return seat === undefined && wantsSeat(state, willing) ? ok(state) : seated;
}

/** Someone who is removed while they are away may come back: their phone may only have slept. */
export function removePlayer(state: RoomState, seat: Seat): Outcome {
  const key = state.saved.seats[seat]?.key;
  if (!key) return refuse('not-seated');
  const connection = connectionAt(state, seat);
  const removedKeys = [...state.saved.removedKeys, ...(connection ? [key] : [])].slice(-REMEMBERED_PLAYERS);
  return ok(withSaved(close(state, connection, 'removed'), { ...vacate(state.saved, seat), removedKeys }));
}
