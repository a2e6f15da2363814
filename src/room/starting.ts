import type { Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { MemberId } from '../protocol/person.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Swap } from '../protocol/snapshot.ts';
import { mergeLinkedMembers } from './connections/admission.ts';
import { isAway, isConnected, isLooking } from './connections/presence.ts';
import { openMatch } from './match/match.ts';
import { memberWith, ownsSeat } from './members/members.ts';
import { makeSwap, queueOf, seatQueue, swapsFor } from './members/turns.ts';
import { policyOf } from './policy.ts';
import { backToLobby, beginMatch } from './state/lifecycle.ts';
import { bench, configure, withoutEmptySeats } from './state/lobby.ts';
import { type RoomState, withSaved } from './state/room-state.ts';
import type { Member, SavedRoom } from './state/saved.ts';
import { allowsBots, defaultLevel, seatNewcomer, seatsWhere } from './state/seats.ts';
import { absentSeats, allHaveVoted, silentSeats, startWaiting, unreadySeats } from './waits.ts';

// The ways from a lobby or a result to the next match. All of them end in `deal`.

const ownersOf = (room: SavedRoom, seats: readonly Seat[]): MemberId[] =>
  seats.flatMap((seat) => room.seats[seat]?.owner ?? []);
const seatsOf = (room: SavedRoom, ids: readonly MemberId[]): Seat[] =>
  seatsWhere(room, ({ id }) => ids.includes(id));

function withBotsInEmptySeats(room: SavedRoom): SavedRoom {
  const seat = room.seats.indexOf(null);
  return seat < 0
    ? room
    : withBotsInEmptySeats(seatNewcomer(room, seat, { kind: 'bot', level: defaultLevel(room) }));
}

/**
 * Deals from a lobby. The queue takes its turn, and bots take the empty seats and stand in for the `missing` who
 * are left. Where bots cannot play, all those seats go.
 */
export function deal(state: RoomState, random: Random, missing: readonly MemberId[] = []): Result<RoomState> {
  // A room's first match was allowed with the room.
  if (state.saved.lastFirst !== null && !state.mayDeal()) return refuse('room-quota');
  const room = swapsFor(state, seatsOf(state.saved, missing)).reduce(makeSwap, state.saved);
  const table = allowsBots(room)
    ? ok(withBotsInEmptySeats(room))
    : withoutEmptySeats(seatsOf(room, missing).reduce(bench, room));
  if (!table.ok) return table;
  const saved = beginMatch(table.value, random, seatsOf(table.value, missing));
  return ok(startWaiting({ ...state, saved, match: openMatch(saved, []), startsAt: null }));
}

/** The lobby after a match, of the same game or another. */
export function toLobby(state: RoomState, game = state.saved.game): RoomState {
  const lobby = mergeLinkedMembers({ ...state, saved: backToLobby(state.saved), match: null });
  const switched = configure(lobby.saved, { game });
  return startWaiting(seatQueue(switched.ok ? withSaved(lobby, switched.value) : lobby));
}

/** The players who would be left out if the next match were dealt now. */
export function missingSeats(state: RoomState): Seat[] {
  const { stage, votes } = state.saved;
  if (stage === 'playing') return [];
  if (policyOf(state.saved).start === 'gathered')
    return seatsWhere(state.saved, ({ id }) => !isConnected(state, id));
  if (stage === 'lobby') return [...absentSeats(state), ...unreadySeats(state)];
  return [...new Set([...(votes.length > 0 ? silentSeats(state) : []), ...absentSeats(state)])];
}

/** Who would change places if the next match were dealt now. */
export function nextSwaps(state: RoomState): Swap[] {
  if (state.saved.stage === 'playing' || queueOf(state).length === 0) return [];
  const absent = ownersOf(state.saved, absentSeats(state));
  const lobby = state.saved.stage === 'over' ? toLobby(state) : state;
  return swapsFor(lobby, seatsOf(lobby.saved, absent));
}

/** The host's "start", or a rematch. A rematch that has too few players leaves the party in the lobby. */
export function start(state: RoomState, random: Random, starter?: MemberId): Result<RoomState> {
  const missing = ownersOf(state.saved, missingSeats(state)).filter((id) => id !== starter);
  if (state.saved.stage === 'lobby') return deal(state, random, missing);
  const lobby = toLobby(state);
  // A person's two seats have just become one, and they are missing only if they were missing from both.
  const keysOf = (id: MemberId) => memberWith(state.saved, id).keys;
  const comingKeys = seatsWhere(state.saved, ({ id, status }) => status === 'player' && !missing.includes(id))
    .flatMap((seat) => ownersOf(state.saved, [seat]))
    .flatMap(keysOf);
  const stillMissing = missing.filter((id) => !keysOf(id).some((key) => comingKeys.includes(key)));
  const dealt = deal(lobby, random, stillMissing);
  return dealt.ok ? dealt : ok(lobby);
}

/** A match deals itself only if some player would be there for it. */
function hasTakers(state: RoomState): boolean {
  const missing = missingSeats(state);
  const isTaker = ({ kind, status }: Member, _: unknown, seat: Seat) =>
    kind !== 'bot' && status === 'player' && !missing.includes(seat);
  return seatsWhere(state.saved, isTaker).length > 0;
}

export function rematchIfAllHaveVoted(state: RoomState, random: Random): RoomState {
  const isAgreed = state.saved.stage === 'over' && allHaveVoted(state) && hasTakers(state);
  const started = isAgreed ? start(state, random) : null;
  return started?.ok ? started.value : state;
}

/** A full lobby in which all are ready starts by itself, unless its host is sitting out and has yet to say so. */
export function dealIfAllAreReady(state: RoomState, random: Random): RoomState {
  const { saved } = state;
  if (saved.stage !== 'lobby' || !saved.seats.every((taken) => taken?.ready) || !hasTakers(state))
    return state;
  const { host } = saved;
  const isHostWaiting =
    host !== null &&
    !ownsSeat(saved, host) &&
    memberWith(saved, host).status === 'player' &&
    !isAway(state, host);
  if (isHostWaiting) return state;
  const dealt = start(state, random);
  return dealt.ok ? dealt.value : state;
}

/** A room whose seats were given out in advance deals once all their players are looking at it. */
export function dealIfGathered(state: RoomState, random: Random): RoomState {
  const { saved } = state;
  if (saved.stage !== 'lobby' || policyOf(saved).start !== 'gathered') return state;
  const dealt = saved.seats.every((taken) => isLooking(state, taken?.owner)) ? deal(state, random) : null;
  return dealt?.ok ? dealt.value : state;
}
