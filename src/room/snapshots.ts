import type { GameDefinition } from '../core/definition.ts';
import type { GameTypes, Ms, Seat } from '../core/game.ts';
import { cleanName } from '../protocol/names.ts';
import { diff } from '../protocol/patch.ts';
import type { MatchView, SeatView, Snapshot, TableView } from '../protocol/snapshot.ts';
import type { Session } from './advance.ts';
import type { Match } from './match/log.ts';
import type { SavedTable } from './state/saved.ts';
import { seatOf } from './state/seats.ts';

/** Where a viewer is: in a seat, waiting for one, or only watching. */
export type Place = Seat | 'waiting' | null;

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

/** The part of a match that every viewer sees alike. Its empty `view` is for copies to fill: adding a field to a copy is very slow in V8. */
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

/**
 * The room at one instant. Links remember this rather than their snapshots, which are quick to make again
 * and would burden the garbage collector if they lasted from one move to the next.
 */
export class Scene {
  readonly table: TableView;
  readonly shared: MatchView | null;
  readonly #saved: SavedTable;
  readonly #game: GameDefinition | undefined;
  readonly #state: GameTypes['state'];

  constructor(saved: SavedTable, table: TableView, shared: MatchView | null, match: Match | undefined) {
    this.#saved = saved;
    this.table = table;
    this.shared = shared;
    this.#game = match?.game;
    this.#state = match?.state;
  }

  snapshotFor(place: Place): Snapshot {
    const { table, shared } = this;
    const seat = place === 'waiting' ? null : place;
    const own = seat === null ? null : this.#saved.seats[seat];
    return {
      table,
      seat,
      isWaiting: place === 'waiting',
      movedNotes: own?.notes && own.notes.by !== own.key ? own.notes.text : null,
      match: shared && { ...shared, view: this.#game?.rules.view(this.#state, seat ?? 'public') },
    };
  }

  /** Whether the change since `before` is the same from every seat. */
  changesAlikeSince(before: Scene): boolean {
    if (before.#saved !== this.#saved) return false;
    return this.#game?.isPublicChange?.(before.#state, this.#state) ?? false;
  }
}

/** Follows a session. Until something changes it gives the same scene, which needs no comparing. */
export class Scenes {
  readonly #session: Session;
  #table: { readonly saved: SavedTable; readonly view: TableView } | null = null;
  #last: Scene | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  at(now: Ms): Scene {
    const last = this.#last;
    const table = this.#tableView(now);
    const shared = sharedPart(this.#session);
    const isSamePosition = last?.table === table && last.shared?.position === shared?.position;
    if (isSamePosition && !diff(last.shared, shared)) return last;
    this.#last = new Scene(this.#session.seating.table, table, shared, this.#session.runner?.match);
    return this.#last;
  }

  #tableView(now: Ms): TableView {
    const session = this.#session;
    const { seating } = session;
    const saved = seating.table;
    const watchers = saved.seats.reduce(
      (count, _, seat) => count - Number(seating.linkAt(seat) !== undefined),
      seating.size,
    );
    const waiting = watchers === 0 ? [] : seating.waiting(now).map(({ hello }) => cleanName(hello.name));
    const last = this.#table?.saved === saved ? this.#table.view : null;
    const isSame = ({ present, idle }: SeatView, seat: Seat) =>
      present === isPresent(session, seat, now) && idle === isIdle(session, seat, now);
    if (last?.watchers === watchers && !diff(last.waiting, waiting) && last.seats.every(isSame)) return last;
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
      waiting,
      votes,
    };
    this.#table = { saved, view };
    return view;
  }
}
