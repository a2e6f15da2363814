import type { Ms, Seat } from '../core/game.ts';
import { diff } from './patch.ts';
import type { MatchView, SeatView, Snapshot, TableView } from './protocol.ts';
import type { Session } from './session.ts';
import { seatOf } from './table.ts';

// Field by field: keys, the deal and the bots' seed are never among them.

function seatView({ seating, playing }: Session, seat: Seat, now: Ms): SeatView {
  const occupant = seating.table.seats[seat];
  return {
    kind: occupant?.kind ?? 'empty',
    name: occupant?.name ?? '',
    level: occupant?.level ?? null,
    ready: occupant?.ready ?? false,
    present: occupant?.kind === 'bot' || seating.isPresent(seat, now),
    idle: seating.isHeld(seat) && (playing?.isIdle(seat, now) ?? false),
    left: occupant?.left ?? false,
    wins: occupant?.wins ?? 0,
    resignations: occupant?.resignations ?? 0,
    pausesLeft: occupant?.pausesLeft ?? 0,
  };
}

/** Gives `previous` itself if nothing has changed, so that it is compared once and not for each viewer. */
export function tableView(session: Session, previous: TableView | null, now: Ms): TableView {
  const { seating } = session;
  const { table } = seating;
  const view: TableView = {
    code: table.code,
    game: table.game,
    stage: table.stage,
    options: table.options,
    settings: table.settings,
    seats: table.seats.map((_, seat) => seatView(session, seat, now)),
    host: seatOf(table, table.hostKey),
    watchers: seating.size - table.seats.filter((_, seat) => seating.linkAt(seat)).length,
    votes: table.votes,
  };
  return previous && !diff(previous, view) ? previous : view;
}

function matchView({ runner, playing, result }: Session, seat: Seat | null): MatchView | null {
  if (!runner) return null;
  const { game, saved, position, state } = runner.match;
  return {
    id: saved.id,
    position,
    view: game.rules.view(state, seat ?? 'public'),
    clock: runner.clock.face,
    hold: playing?.holds.current ?? null,
    proposal: playing?.proposal ?? null,
    awaited: game.pacing.awaited(state),
    forcedAt: playing?.forcedAt ?? null,
    result,
  };
}

export const snapshotFor = (session: Session, table: TableView, seat: Seat | null): Snapshot => ({
  table,
  seat,
  match: matchView(session, seat),
});
