import type { Seat } from '../core/game.ts';
import type { RoomPreview } from '../protocol/http.ts';
import { type MemberId, personOf } from '../protocol/person.ts';
import type {
  MatchView,
  MemberView,
  Permission,
  RoomView,
  SeatView,
  Snapshot,
} from '../protocol/snapshot.ts';
import type { Connection } from './connections/connection.ts';
import { connectionOf, isConnected, seatOfConnection } from './connections/presence.ts';
import { stalledSeats } from './match/absences.ts';
import { forcedAt } from './match/due.ts';
import { isIdle } from './match/idleness.ts';
import { awaited } from './match/match.ts';
import { hasGone, memberFor, ownsSeat } from './members/members.ts';
import { queueOf } from './members/turns.ts';
import { policyOf } from './policy.ts';
import { missingSeats, nextSwaps } from './starting.ts';
import { isPlaying, type RoomState } from './state/room-state.ts';
import type { Member, SavedRoom } from './state/saved.ts';
import { botLevelAt, ownerOf, seatsWhere } from './state/seats.ts';
import { waitsOf } from './waits.ts';

// All that leaves a room is built here, field by field. Keys, the deal and the bots' seed are never among the fields.

const isThere = (state: RoomState, member: Member): boolean =>
  member.kind === 'bot' || (!hasGone(member) && isConnected(state, member.id));

function seatView(state: RoomState, seat: Seat): SeatView {
  const taken = state.saved.seats[seat];
  const owner = ownerOf(state.saved, seat);
  return {
    member: owner?.id ?? null,
    kind: owner?.kind ?? 'empty',
    name: owner?.name ?? '',
    face: owner?.face ?? null,
    colour: owner?.colour ?? null,
    level: botLevelAt(state.saved, seat),
    ready: taken?.ready ?? false,
    present: owner !== undefined && isThere(state, owner),
    idle: isPlaying(state) && isIdle(state, seat),
    left: taken?.hasResigned ?? false,
    wins: owner?.wins ?? 0,
    pausesLeft: taken?.pausesLeft ?? 0,
  };
}

function memberViews(state: RoomState, queue: readonly MemberId[]): MemberView[] {
  return state.saved.members.flatMap((member) => {
    const { id, kind, name, face, colour, wins, resignations } = member;
    const isPlayer = ownsSeat(state.saved, id) || queue.includes(id) || (wins > 0 && name !== '');
    const isShown = isPlayer || id === state.saved.host || (!hasGone(member) && connectionOf(state, id));
    return isShown
      ? { id, kind, name, face, colour, present: isThere(state, member), wins, resignations, isPlayer }
      : [];
  });
}

/** The part that has no viewer, and so is the same for all. */
export function roomView(state: RoomState): RoomView {
  const { code, title, game, stage, options, settings, seats, host, votes, champion } = state.saved;
  const queue = queueOf(state).map(({ id }) => id);
  return {
    code,
    title,
    cafeTable: state.saved.cafeTable,
    tournament: state.saved.tournament,
    game,
    stage,
    policy: policyOf(state.saved),
    startsAt: state.startsAt,
    guide: state.guide?.state ?? null,
    options,
    settings,
    members: memberViews(state, queue),
    seats: seats.map((_, seat) => seatView(state, seat)),
    host,
    watchers: state.connections.filter((connection) => seatOfConnection(state, connection) === null).length,
    hasDisplay: state.connections.some(({ member }) => member === null),
    queue,
    swaps: nextSwaps(state),
    missing: missingSeats(state),
    stalled: isPlaying(state) ? stalledSeats(state) : [],
    waits: waitsOf(state),
    champion,
    votes,
  };
}

function matchView(state: RoomState, seat: Seat | null): MatchView | null {
  if (!state.match) return null;
  const { id, game, log, clock, hold, proposal, result } = state.match;
  return {
    id,
    view: game.rules.view(log.state, seat ?? 'public'),
    position: log.position,
    clock,
    hold,
    proposal,
    awaited: awaited(state.match),
    forcedAt: isPlaying(state) ? forcedAt(state) : null,
    result,
  };
}

export function snapshotFor(
  state: RoomState,
  table: RoomView,
  viewer: Connection,
  allowed: readonly Permission[],
): Snapshot {
  const seat = seatOfConnection(state, viewer);
  const notes = seat === null ? null : state.saved.seats[seat]?.notes;
  return {
    table,
    member: viewer.member,
    seat,
    allowed,
    movedNotes: notes && notes.by !== viewer.hello.key ? notes.text : null,
    match: matchView(state, seat),
  };
}

/** What anyone who has the link may know before they come in. `keys` are the asker's. */
export function previewOf(saved: SavedRoom, [key, ...linkedKeys]: readonly string[] = []): RoomPreview {
  const { code, game, stage, title, host } = saved;
  const people = seatsWhere(saved, (owner) => owner.kind !== 'bot' && !hasGone(owner))
    .flatMap((seat) => ownerOf(saved, seat) ?? [])
    .sort((one, other) => Number(other.id === host) - Number(one.id === host));
  return {
    code,
    game,
    stage,
    title,
    policy: policyOf(saved),
    people: people.map(personOf),
    isKnown: key !== undefined && memberFor(saved, key, linkedKeys) !== undefined,
  };
}
