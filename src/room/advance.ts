import type { Ms, Seat } from '../core/game.ts';
import { games } from '../games/index.ts';
import type { MatchView } from '../protocol/snapshot.ts';
import { Seating } from './connections/presence.ts';
import { Runner } from './match/due.ts';
import { Match } from './match/log.ts';
import type { RoomPorts } from './ports.ts';
import { backToLobby, beginMatch, endMatch, isStranded, readyForRematch } from './state/lifecycle.ts';
import { isReady, sit } from './state/lobby.ts';
import type { FinishedMatch, LogEntry, SavedRoom } from './state/saved.ts';
import { isDeserted } from './state/seats.ts';

interface Listener {
  /** A bot has made up its mind. */
  wake(): void;
  finished(match: FinishedMatch): void;
}

/** A table's way from lobby to match to rematch. */
export class Session {
  readonly seating: Seating;
  /** Null in the lobby. */
  runner: Runner | null = null;
  result: MatchView['result'] = null;
  readonly #ports: RoomPorts;
  readonly #listener: Listener;

  constructor({ table, log }: SavedRoom, ports: RoomPorts, listener: Listener, now: Ms) {
    this.seating = new Seating(table, now);
    this.#ports = ports;
    this.#listener = listener;
    const runner = this.#loadMatch(log);
    runner?.shown(runner.match.position, now);
    if (table.stage === 'playing') runner?.interrupt('restored', now);
    else if (runner) this.result = { winner: runner.winner, record: runner.match.record() };
  }

  /** The runner of a match that is still going on. */
  get playing(): Runner | null {
    return this.seating.table.stage === 'playing' ? this.runner : null;
  }

  toLobby(): void {
    this.seating.table = backToLobby(this.seating.table);
    this.#loadMatch([]);
  }

  /** Takes every step that needs nobody's command. */
  update(now: Ms): void {
    const { seating } = this;
    if (seating.table.stage === 'lobby') this.#seatWaiting(now);
    seating.chooseHost(now);
    if (seating.table.stage === 'over' && this.#isAgreed(now, () => true)) {
      const finished = seating.table;
      this.toLobby();
      this.#seatWaiting(now);
      seating.table = readyForRematch(seating.table, finished);
    }
    const { table } = seating;
    if (table.stage === 'lobby' && isReady(table) && !isDeserted(table)) this.#begin(now);
    const runner = this.playing;
    if (!runner) return;
    runner.update(now);
    if (runner.winner !== null || this.#isAbandoned(now)) this.#end(runner, now);
  }

  #seatWaiting(now: Ms): void {
    const { seating } = this;
    for (const { hello } of seating.waiting(now)) {
      const seated = sit(seating.table, { key: hello.key, kind: 'person', name: hello.name });
      if (seated.ok) seating.table = seated.value;
    }
  }

  #isAbandoned(now: Ms): boolean {
    const { table } = this.seating;
    return isDeserted(table) || isStranded(table) || this.#isAgreed(now, (seat) => !table.seats[seat]?.left);
  }

  #isAgreed(now: Ms, hasVote: (seat: Seat) => boolean): boolean {
    const { votes } = this.seating.table;
    if (votes.length === 0) return false;
    const voters = this.seating.peopleAround(now).filter(hasVote);
    return voters.length > 0 && voters.every((seat) => votes.includes(seat));
  }

  #begin(now: Ms): void {
    const { seating } = this;
    seating.table = beginMatch(seating.table, this.#ports.random, (seat) => seating.isPresent(seat, now));
    this.#loadMatch([]);
  }

  #end({ match, winner, clock }: Runner, now: Ms): void {
    clock.setRunning(false, now);
    const table = endMatch(this.seating.table, winner);
    const record = match.record();
    const players = table.seats.flatMap((occupant) =>
      occupant
        ? [{ kind: occupant.kind, name: occupant.name, level: occupant.level, left: occupant.left }]
        : [],
    );
    this.seating.table = table;
    this.result = { winner, record };
    this.#listener.finished({ id: match.saved.id, game: table.game, players, winner, record });
  }

  #loadMatch(log: readonly LogEntry[]): Runner | null {
    const { game, options, match } = this.seating.table;
    const loaded = match && new Match(games[game], options, match, log);
    this.result = null;
    this.runner = loaded && new Runner(loaded, this.seating, this.#ports, this.#listener.wake);
    return this.runner;
  }
}
