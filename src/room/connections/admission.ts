import type { Seat } from '../../core/game.ts';
import { ok } from '../../core/result.ts';
import type { CloseReason, Hello } from '../../protocol/messages.ts';
import type { MemberId } from '../../protocol/person.ts';
import { refuse } from '../../protocol/refusals.ts';
import {
  addMember,
  changeMember,
  changeStatus,
  forgetMembers,
  memberFor,
  memberWith,
  nameMember,
  ownsSeat,
} from '../members/members.ts';
import { linkMembers, mergeMembers, nextMerge } from '../members/merging.ts';
import { policyOf } from '../policy.ts';
import { backToLobby, depart } from '../state/lifecycle.ts';
import { sit } from '../state/lobby.ts';
import { type RoomState, type Transition, withEffects, withSaved } from '../state/room-state.ts';
import type { Member, SavedRoom } from '../state/saved.ts';
import { isDeserted } from '../state/seats.ts';
import { startWaiting } from '../waits.ts';
import { close } from './closing.ts';
import { type Connection, newConnection } from './connection.ts';
import { redeemPass } from './passes.ts';
import { isAlive } from './pings.ts';
import { connectionOf, notePresence, ping } from './presence.ts';

// Who gets in, as which member, and who is sent away.

/** Seated players always get in. */
export const MAX_CONNECTIONS = 50;

/** Merges the members that are one person. If both are connected, the one with the seat stays. */
export function mergeLinkedMembers(state: RoomState): RoomState {
  const pair = nextMerge(state.saved);
  if (!pair) return state;
  const [kept, spare] = pair;
  const single = connectionOf(state, kept.id)
    ? close(state, connectionOf(state, spare.id), 'elsewhere')
    : state;
  return mergeLinkedMembers({
    ...single,
    saved: mergeMembers(state.saved, kept, spare),
    connections: single.connections.map((other) =>
      other.member === spare.id ? { ...other, member: kept.id } : other,
    ),
  });
}

/** A change to a profile: all of its keys, and those of them that may no longer act. */
export interface KeyChange {
  readonly keys: readonly string[];
  readonly revoked: readonly string[];
}

export function applyKeyChange(before: RoomState, { keys, revoked }: KeyChange): RoomState {
  const signedOut = before.connections.filter(
    ({ hello, member }) => member !== null && revoked.includes(hello.key),
  );
  const state = signedOut.reduce((rest, connection) => close(rest, connection, 'signed-out'), before);
  // A pass that a signed-out browser asked for would let it back in.
  const isSafe = ({ member }: { member: MemberId }) =>
    revoked.length === 0 || !memberWith(state.saved, member).keys.some((key) => keys.includes(key));
  const passes = state.saved.passes.filter(isSafe);
  const saved = passes.length < state.saved.passes.length ? { ...state.saved, passes } : state.saved;
  return mergeLinkedMembers({
    ...state,
    saved: linkMembers(saved, keys),
    revokedKeys: [...state.revokedKeys, ...revoked],
  });
}

/** Whether a room with reserved seats has none for this client. */
function isShutOut(room: SavedRoom, { key, linkedKeys, role }: Hello): boolean {
  const { isReserved, start } = policyOf(room);
  if (!isReserved) return false;
  const member = memberFor(room, key, linkedKeys);
  const isOpen = room.stage === 'lobby' && start === 'countdown';
  return role !== 'person' || (!isOpen && !(member && ownsSeat(room, member.id)));
}

/** The member as they are on their return: a player again, under the name that they chose last. */
function welcomeBack(room: SavedRoom, member: Member, { name, face, namedAt = 0 }: Hello): SavedRoom {
  const isRenamed = member.name === '' || (member.namedAt !== null && namedAt > member.namedAt);
  if (!isRenamed && member.status !== 'left' && member.namedAt !== null) return room;
  const back = member.status === 'left' ? changeStatus(room, member.id, 'player') : room;
  const dated = changeMember(back, member.id, { namedAt: Math.max(namedAt, member.namedAt ?? 0) });
  return isRenamed ? nameMember(dated, member.id, name, face) : dated;
}

function enrol(room: SavedRoom, known: Member | undefined, hello: Hello): [SavedRoom, MemberId | null] {
  const { key, role, name, face, namedAt = 0, language = null } = hello;
  if (role === 'display') return [room, null];
  if (known) return [welcomeBack(room, known, hello), known.id];
  return addMember(
    { ...room, language: room.language ?? language },
    { kind: role, keys: [key], name, face, namedAt },
  );
}

/** A member has one connection. A display is not a member, so each of its tabs has its own. */
function earlierConnection(
  state: RoomState,
  hello: Hello,
  member: Member | undefined,
): Connection | undefined {
  if (hello.role !== 'display') return connectionOf(state, member?.id);
  return state.connections.find(
    (other) => other.member === null && other.hello.key === hello.key && other.hello.tab === hello.tab,
  );
}

/** The room with a place cleared for this client, or why it has none. */
function makeRoomFor(before: RoomState, hello: Hello): RoomState | CloseReason {
  const { key, linkedKeys = [] } = hello;
  if (before.revokedKeys.includes(key)) return 'signed-out';
  const linked = applyKeyChange(before, { keys: [key, ...linkedKeys], revoked: [] });
  if (key === '' || memberFor(linked.saved, key, linkedKeys)?.status === 'removed') return 'removed';
  const state = redeemPass(linked, hello);
  if (typeof state === 'string') return state;
  if (isShutOut(state.saved, hello)) return 'reserved';

  const member = memberFor(state.saved, key, linkedKeys);
  const earlier = earlierConnection(state, hello, member);
  if (!earlier) {
    const hasSeat = hello.role !== 'display' && member !== undefined && ownsSeat(state.saved, member.id);
    return state.connections.length >= MAX_CONNECTIONS && !hasSeat ? 'room-full' : state;
  }
  // Nobody is looking at a hidden tab, so there is no need to ask before replacing it.
  const isInUse = isAlive(earlier.pings, state.now) && earlier.isVisible && earlier.hello.tab !== hello.tab;
  return isInUse && !hello.takeOver ? 'elsewhere' : close(state, earlier, 'elsewhere');
}

export function admit(before: RoomState, id: number, hello: Hello): RoomState {
  const cleared = makeRoomFor(before, hello);
  if (typeof cleared === 'string') return withEffects(before, { type: 'close', to: id, reason: cleared });
  const [saved, member] = enrol(cleared.saved, memberFor(cleared.saved, hello.key, hello.linkedKeys), hello);
  const connection = newConnection(id, hello, member, before.now);
  const connections = [...cleared.connections, connection];
  const isConnected = (other: MemberId) => connections.some((open) => open.member === other);
  const joined = { ...cleared, saved: forgetMembers(saved, isConnected), connections };
  // Whoever finds no seat watches.
  const seated =
    member !== null && memberWith(saved, member).status === 'player' ? takeSeat(joined, member) : null;
  const state = ping(notePresence(seated?.ok ? seated.value : joined), connection);
  if (!state.isStorageFailing) return state;
  return withEffects(state, { type: 'send', to: id, message: { type: 'storage', failing: true } });
}

/** Outside the lobby, or at a full table, a person joins the queue. */
export function takeSeat(before: RoomState, id: MemberId, seat?: Seat): Transition {
  const { kind } = memberWith(before.saved, id);
  let state = withSaved(before, changeStatus(before.saved, id, 'player'));
  if (state.saved.stage === 'over' && policyOf(state.saved).rematches && isDeserted(state.saved))
    state = { ...state, saved: backToLobby(state.saved), match: null };
  const seated = state.saved.stage === 'lobby' ? sit(state.saved, id, seat) : refuse('wrong-stage');
  if (!seated.ok) return seat === undefined && kind === 'person' ? ok(state) : seated;
  return ok(seated.value === state.saved ? state : startWaiting(withSaved(state, seated.value)));
}

/** Someone who is removed while they are away may come back: their phone may only have slept. */
export function removeMember(state: RoomState, id: MemberId): Transition {
  const member = state.saved.members.find((other) => other.id === id);
  if (!member || member.kind === 'bot' || member.status === 'removed') return refuse('no-such-member');
  const connection = connectionOf(state, id);
  const saved = depart(state.saved, id, connection ? 'removed' : 'left', state.date);
  const passes = saved.passes.filter((pass) => pass.member !== id);
  return ok(withSaved(close(state, connection, 'removed'), { ...saved, passes }));
}
