import type { Ms, Seat } from '../core/game.ts';
import { diff } from './patch.ts';
import type { MatchView, SeatView, Snapshot, TableView } from './protocol.ts';
import type { SavedTable } from './saved.ts';
import type { Session } from './session.ts';
import { seatOf } from './table.ts';

// Field by field: keys, the deal and the bots' seed are never among them.

const isPresent = ({ seating }: Session, seat: Seat, now: Ms): boolean =>
  seating.table.seats[seat]?.kind === 'bot' || seating.isPresent(seat, now);

const isIdle = ({ seating, playing }: Session, seat: Seat, now: Ms): boolean =>
  seating.isHeld(seat) && (playing?.isIdle(seat, now) ?? false);

function seatView(session: Session, seat: Seat, now: Ms): SeatView {
  const occupant = session.seating.table.seats[seat];
  return {
    kind: occupant?.kind ?? 'empty',
    name: occupant?.name ?? '',
    level: occupant?.level ?? null,
    ready: occupant?.ready ?? false,
    present: isPresent(session, seat, now),
    idle: isIdle(session, seat, now),
    left: occupant?.left ?? false,
    wins: occupant?.wins ?? 0,
    resignations: occupant?.resignations ?? 0,
    pausesLeft: occupant?.pausesLeft ?? 0,
  };
}

/** The part of a match that every viewer sees alike. It has a place for the view, which keeps its copies small. */
function sharedPart({ runner, playing, result }: Session): MatchView | null {
  if (!runner) return null;
  const { game, saved, position, state } = runner.match;
  return {
    id: saved.id,
    view: null,
    position,
    clock: runner.clock.face,
    hold: playing?.holds.current ?? null,
    proposal: playing?.proposal ?? null,
    awaited: game.pacing.awaited(state),
    forcedAt: playing?.forcedAt ?? null,
    result,
  };
}

/** Makes each viewer's snapshot. Until something changes it gives the same objects, which need no comparing. */
export class Snapshots {
  readonly #session: Session;
  #table: { readonly saved: SavedTable; readonly view: TableView } | null = null;
  #shared: MatchView | null = null;
  readonly #bySeat = new Map<Seat | null, Snapshot>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Gives the snapshots of this instant, by seat. */
  at(now: Ms): (seat: Seat | null) => Snapshot {
    const { runner } = this.#session;
    const before = this.#table?.view;
    const table = this.#tableView(now);
    const shared = sharedPart(this.#session);
    if (table !== before || diff(this.#shared, shared)) this.#bySeat.clear();
    this.#shared = shared;
    return (seat) => {
      const known = this.#bySeat.get(seat);
      if (known) return known;
      const view = runner?.match.game.rules.view(runner.match.state, seat ?? 'public');
      const snapshot = { table, seat, match: shared && { ...shared, view } };
      this.#bySeat.set(seat, snapshot);
      return snapshot;
    };
  }

  #tableView(now: Ms): TableView {
    const session = this.#session;
    const { seating } = session;
    const saved = seating.table;
    const watchers = saved.seats.reduce(
      (count, _, seat) => count - Number(seating.linkAt(seat) !== undefined),
      seating.size,
    );
    const last = this.#table?.saved === saved ? this.#table.view : null;
    const isSame = ({ present, idle }: SeatView, seat: Seat) =>
      present === isPresent(session, seat, now) && idle === isIdle(session, seat, now);
    if (last?.watchers === watchers && last.seats.every(isSame)) return last;
    const { code, game, stage, options, settings, votes } = saved;
    const seats = saved.seats.map((_, seat) => seatView(session, seat, now));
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
}
