import type { Ms, Seat, Viewer } from '../core/game.ts';
import type { MatchView, SeatView, Snapshot, TableView } from './protocol.ts';
import type { SavedTable } from './saved.ts';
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

/** Makes each viewer's snapshot. What has not changed is the same object as before, so nobody compares it again. */
export class Snapshots {
  readonly #session: Session;
  #table: { readonly saved: SavedTable; readonly view: TableView } | null = null;
  #views = { state: undefined as unknown, byViewer: new Map<Viewer, unknown>() };

  constructor(session: Session) {
    this.#session = session;
  }

  /** Gives the snapshots of this instant, by seat. */
  at(now: Ms): (seat: Seat | null) => Snapshot {
    const table = this.#tableView(now);
    return (seat) => ({ table, seat, match: this.#matchView(seat ?? 'public') });
  }

  #tableView(now: Ms): TableView {
    const { seating } = this.#session;
    const saved = seating.table;
    const seats = saved.seats.map((_, seat) => seatView(this.#session, seat, now));
    const watchers = seating.size - saved.seats.filter((_, seat) => seating.linkAt(seat)).length;
    const last = this.#table?.saved === saved ? this.#table.view : null;
    const isSame = ({ present, idle }: SeatView, seat: Seat) =>
      seats[seat]?.present === present && seats[seat].idle === idle;
    if (last?.watchers === watchers && last.seats.every(isSame)) return last;
    const { code, game, stage, options, settings, votes } = saved;
    const view = {
      code,
      game,
      stage,
      options,
      settings,
      seats,
      host: seatOf(saved, saved.hostKey),
      watchers,
      votes,
    };
    this.#table = { saved, view };
    return view;
  }

  #matchView(viewer: Viewer): MatchView | null {
    const { runner, playing, result } = this.#session;
    if (!runner) return null;
    const { game, saved, position, state } = runner.match;
    if (this.#views.state !== state) this.#views = { state, byViewer: new Map() };
    const view = this.#views.byViewer.get(viewer) ?? game.rules.view(state, viewer);
    this.#views.byViewer.set(viewer, view);
    return {
      id: saved.id,
      position,
      view,
      clock: runner.clock.face,
      hold: playing?.holds.current ?? null,
      proposal: playing?.proposal ?? null,
      awaited: game.pacing.awaited(state),
      forcedAt: playing?.forcedAt ?? null,
      result,
    };
  }
}
