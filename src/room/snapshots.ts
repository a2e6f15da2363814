import type { Seat } from '../core/game.ts';
import type { RoomPreview } from '../protocol/http.ts';
import { personOf } from '../protocol/person.ts';
import type { MatchView, RoomView, SeatView, Snapshot } from '../protocol/snapshot.ts';
import type { Connection } from './connections/connection.ts';
import { isPresent, personAt, seatOfConnection, waiting, wantsSeat } from './connections/presence.ts';
import { forcedAt } from './match/due.ts';
import { isIdle } from './match/idleness.ts';
import { awaited } from './match/match.ts';
import { isPlaying, type RoomState } from './state/room-state.ts';
import type { SavedRoom } from './state/saved.ts';
import { isSlow, seatOf } from './state/seats.ts';

// All that leaves a room is built here, field by field. Keys, the deal and the bots' seed are never among the fields.

function seatView(state: RoomState, seat: Seat): SeatView {
  const occupant = state.saved.seats[seat];
  return {
    kind: occupant?.kind ?? 'empty',
    name: occupant?.name ?? '',
    face: occupant?.face ?? null,
    colour: occupant?.colour ?? null,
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

function benchView(state: RoomState): RoomView['bench'] {
  const { saved } = state;
  const queue = waiting(state);
  const winsOf = (key: string) => saved.formerScores.find((former) => former.key === key)?.wins ?? 0;
  const gone = saved.formerScores.filter(
    ({ key, name, wins }) =>
      name && wins > 0 && seatOf(saved, key) === null && !queue.some(({ hello }) => hello.key === key),
  );
  return [
    ...queue.map((next) => ({ ...personAt(state, next), wins: winsOf(next.hello.key), isWaiting: true })),
    ...gone.map((former) => ({ ...personOf(former), wins: former.wins, isWaiting: false })),
  ];
}

/** The part that has no viewer, and so is the same for all. */
export function roomView(state: RoomState): RoomView {
  const { code, title, game, stage, options, settings, seats, hostKey, votes, champion } = state.saved;
  const bench = benchView(state);
  return {
    code,
    title,
    game,
    stage,
    access: state.saved.access,
    isSlow: isSlow(state.saved),
    startsAt: state.startsAt,
    options,
    settings,
    seats: seats.map((_, seat) => seatView(state, seat)),
    host: seatOf(state.saved, hostKey),
    watchers: state.connections.filter((connection) => seatOfConnection(state, connection) === null).length,
    waiting: bench.filter(({ isWaiting }) => isWaiting).map(({ name }) => name),
    bench,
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

/** What anyone who has the link may know before they come in. `key` is the asker's. */
export function previewOf(saved: SavedRoom, key: string | null): RoomPreview {
  const { code, game, stage, title, seats, hostKey, formerScores, watcherKeys, removedKeys } = saved;
  const seated = seats.flatMap((occupant) => (occupant?.key ? occupant : []));
  const people = seated.sort((one, other) => Number(other.key === hostKey) - Number(one.key === hostKey));
  const known = [...[...seated, ...formerScores].map((member) => member.key), ...watcherKeys, ...removedKeys];
  return {
    code,
    game,
    stage,
    title,
    people: people.map(personOf),
    isKnown: key !== null && known.includes(key),
  };
}
