import type { Seat } from '../core/game.ts';
import { cleanName } from '../protocol/names.ts';
import type { MatchView, RoomView, SeatView, Snapshot } from '../protocol/snapshot.ts';
import type { Connection } from './connections/connection.ts';
import { isPresent, seatOfConnection, waiting, wantsSeat } from './connections/presence.ts';
import { forcedAt } from './match/due.ts';
import { isIdle } from './match/idleness.ts';
import { awaited } from './match/match.ts';
import { isPlaying, type RoomState } from './state/room-state.ts';
import { seatOf } from './state/seats.ts';

// All that leaves a room is built here, field by field. Keys, the deal and the bots' seed are never among the fields.

function seatView(state: RoomState, seat: Seat): SeatView {
  const occupant = state.saved.seats[seat];
  return {
    kind: occupant?.kind ?? 'empty',
    name: occupant?.name ?? '',
    level: occupant?.level ?? null,
    ready: occupant?.ready ?? false,
    present: occupant?.kind === 'bot' || isPresent(state, seat),
    idle: isPlaying(state) && isIdle(state, seat),
    left: occupant?.left ?? false,
    wins: occupant?.wins ?? 0,
    resignations: occupant?.resignations ?? 0,
    pausesLeft: occupant?.pausesLeft ?? 0,
  };
}

/** The part that has no viewer, and so is the same for all. */
export function roomView(state: RoomState): RoomView {
  const { code, game, stage, options, settings, seats, hostKey, votes } = state.saved;
  return {
    code,
    game,
    stage,
    options,
    settings,
    seats: seats.map((_, seat) => seatView(state, seat)),
    host: seatOf(state.saved, hostKey),
    watchers: state.connections.filter((connection) => seatOfConnection(state, connection) === null).length,
    waiting: waiting(state).map(({ hello }) => cleanName(hello.name)),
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

export function snapshotFor(state: RoomState, table: RoomView, viewer: Connection): Snapshot {
  const seat = seatOfConnection(state, viewer);
  const notes = seat === null ? null : state.saved.seats[seat]?.notes;
  return {
    table,
    seat,
    isWaiting: wantsSeat(state, viewer),
    movedNotes: notes && notes.by !== viewer.hello.key ? notes.text : null,
    match: matchView(state, seat),
  };
}
