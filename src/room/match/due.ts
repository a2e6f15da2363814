import type { GameTypes, Move, Ms, Seat } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Command, Proposal } from '../../protocol/snapshot.ts';
import type { Link } from '../connections/connection.ts';
import type { Seating } from '../connections/presence.ts';
import type { RoomPorts } from '../ports.ts';
import { BotSeats } from './bot-seats.ts';
import { MatchClock } from './clock.ts';
import type { Match } from './log.ts';
import { OutageCheck } from './outages.ts';
import { Holds } from './pauses.ts';

type Action = GameTypes['action'];

/** A seat that has kept the table waiting this long, since its player last moved, can be handed to a bot. */
const IDLE_MS = { timed: 15_000, untimed: 60_000 };
/** When the room itself takes longer than this to show a change, the players get the time back. */
const OWN_DELAY_MS = 100;

/** Runs a match in time: its clock, its deadlines, its bots, and the moves that the room makes itself. */
export class Runner {
  readonly match: Match;
  readonly clock: MatchClock;
  readonly holds: Holds;
  proposal: Proposal<Action> | null = null;
  readonly #seating: Seating;
  readonly #ports: RoomPorts;
  readonly #bots: BotSeats;
  /** The match clock at the last change, which is as far back as it can be rewound. */
  #changedAt: Ms;
  /** The position that the players have been shown. No time runs out on one that they have not. */
  #shown = -1;
  #frozen = false;
  #outageCheck: OutageCheck | null = null;
  readonly #waitedMs: Ms[];

  constructor(match: Match, seating: Seating, ports: RoomPorts, wake: () => void) {
    this.match = match;
    this.clock = new MatchClock(match.time);
    this.holds = new Holds(seating);
    this.#seating = seating;
    this.#ports = ports;
    this.#bots = new BotSeats(match, ports, wake);
    this.#changedAt = match.time;
    this.#waitedMs = seating.table.seats.map(() => 0);
    this.#watchRace();
  }

  get #timing() {
    return this.match.game.pacing.timing;
  }

  get #deadline(): Ms {
    return this.match.game.rules.deadline(this.match.state) ?? Infinity;
  }

  get #awaited(): Seat | null {
    return this.match.game.pacing.awaited(this.match.state);
  }

  get winner(): Seat | null {
    return this.match.game.rules.winner(this.match.state);
  }

  /** When the room will move for the awaited player, on the match clock. */
  get forcedAt(): Ms | null {
    const seat = this.#awaited;
    if (seat === null || !this.#seating.isHeld(seat)) return null;
    const patience = this.match.game.pacing.patienceMs(this.match.state, this.#seating.table.settings.turnMs);
    return patience === null ? null : this.#changedAt + patience;
  }

  isIdle(seat: Seat, now: Ms): boolean {
    const waiting = this.#awaited === seat ? this.clock.read(now) - this.#changedAt : 0;
    return (this.#waitedMs[seat] ?? 0) + waiting >= IDLE_MS[this.#timing ? 'timed' : 'untimed'];
  }

  /** A player has shown that they are there. */
  noteInput(seat: Seat, now: Ms): void {
    this.holds.noteInput();
    this.#waitedMs[seat] = this.#awaited === seat ? this.#changedAt - this.clock.read(now) : 0;
  }

  move(link: Link, seat: Seat, sent: Extract<Command, { type: 'move' }>, now: Ms): Result<unknown> {
    const { game, state } = this.match;
    const { data: action } = game.action.safeParse(sent.action);
    if (!action) return refuse('bad-message');
    if (!this.#seating.isHeld(seat)) return refuse('bot-is-playing');
    this.noteInput(seat, now);
    const seen = sent.position > this.#shown ? undefined : this.match.stateAt(sent.position);
    if (seen === undefined || game.pacing.isOutdated(seen, state, action)) return refuse('outdated');
    if (this.holds.current) return refuse('paused');

    const confirmMs = game.pacing.confirmMs?.(action) ?? 0;
    if (confirmMs > 0) {
      const trial = game.rules.play(state, { ...action, seat });
      if (trial.ok) this.proposal = { seat, action, endsAt: now + confirmMs };
      return trial;
    }
    const reading = this.clock.read(now);
    const race = this.#outageCheck?.race;
    if (race?.seat !== seat) return this.#play(seat, action, reading, now);

    const seenAt = sent.clock ?? reading;
    const credit = link.creditLag(reading - seenAt, this.#timing?.maxLagMs(this.match.options) ?? 0);
    const limitAt = race.since + race.limitMs;
    if (seenAt <= limitAt && reading - credit > limitAt && this.#seating.pausesLeft(seat) > 0) {
      // In time on their screen, and held up for longer than lag explains.
      this.#outage(seat, now);
      return refuse('paused');
    }
    return this.#play(seat, action, reading, now, credit);
  }

  /** Does all that has fallen due. */
  update(now: Ms): void {
    if (this.#frozen) return;
    const empty = this.#seating.size === 0;
    if (empty && this.#timing) this.interrupt('empty', now);
    do {
      this.holds.update(now, this.#timing?.canPause(this.match.state) ?? false);
      const running = !empty && !this.holds.current && this.winner === null;
      this.clock.setRunning(running, now);
      if (!running) return;
      this.#bots.update(this.#seating.table, this.clock.read(now));
    } while (this.#shown === this.match.position && this.#doNextDue(now));
  }

  /** When `update` next has something to do, on the room's clock. */
  wakeAt(now: Ms): Ms {
    const hold = this.holds.current;
    if (this.#frozen || this.#shown !== this.match.position) return Infinity;
    if (hold) return hold.kind === 'pause' ? Infinity : hold.endsAt;
    // A time that has passed is a deadline that waits for a heartbeat's answer.
    const ahead = (time = Infinity) => (time > now ? time : Infinity);
    const onMatchClock = (reading = Infinity) => ahead(this.clock.roomTimeOf(Math.ceil(reading)));
    return Math.min(
      onMatchClock(this.#deadline + 1),
      onMatchClock(this.forcedAt ?? Infinity),
      onMatchClock(this.#bots.next()?.at),
      ahead(this.#outageCheck?.wakeAt()),
      ahead(this.proposal?.endsAt),
    );
  }

  /** Whether an answer to a heartbeat could decide something now. */
  awaitsPong(now: Ms): boolean {
    return this.holds.current?.kind === 'pause' || this.clock.read(now) > this.#deadline;
  }

  /** The players have now been sent this position. */
  shown(position: number, now: Ms): void {
    if (position === this.#shown) return;
    this.#shown = position;
    const delayed = this.clock.read(now) - this.#changedAt > OWN_DELAY_MS;
    if (position === this.match.position && delayed) this.#rewind(now);
  }

  interrupt(reason: 'empty' | 'restored', now: Ms): void {
    if (!this.#timing || this.holds.current?.kind === 'pause') return;
    this.holds.pause(reason);
    this.#rewind(now);
  }

  /** While storage is failing nothing happens, and afterwards the turn starts afresh. */
  setFrozen(frozen: boolean, now: Ms): void {
    this.#frozen = frozen;
    this.clock.setRunning(false, now);
    this.#rewind(now);
    if (!frozen && this.#timing && this.holds.current?.kind !== 'pause') this.holds.countDown(now);
  }

  /** Gives whether it did anything. */
  #doNextDue(now: Ms): boolean {
    const { game, state } = this.match;
    const reading = this.clock.read(now);
    const bot = this.#bots.next();
    if (bot && bot.at <= Math.min(reading, this.#deadline)) {
      this.#bots.drop(bot.seat);
      // At the time that it planned, so that a busy room never makes a bot too slow.
      this.#play(bot.seat, bot.action, bot.at, now);
      return true;
    }
    if (this.proposal && now >= this.proposal.endsAt) {
      const { seat, action } = this.proposal;
      this.proposal = null;
      return this.#play(seat, action, reading, now).ok;
    }
    const awaited = this.#awaited;
    if (awaited !== null && reading >= (this.forcedAt ?? Infinity)) {
      const action = game.pacing.forcedAction(game.rules.view(state, awaited), this.#ports.random);
      return this.#play(awaited, action, reading, now).ok;
    }
    return this.#passDeadline(reading, now);
  }

  #passDeadline(reading: Ms, now: Ms): boolean {
    const check = this.#outageCheck;
    const link = check ? this.#seating.linkAt(check.race.seat) : undefined;
    check?.probeIfDue(link, now);
    if (reading <= this.#deadline) return false;
    if (check && this.#seating.isHeld(check.race.seat) && this.#seating.pausesLeft(check.race.seat) > 0) {
      const verdict = check.verdict(link, now);
      if (verdict === 'outage') this.#outage(check.race.seat, now);
      if (verdict !== 'too-slow') return verdict === 'outage';
    }
    const until = this.#deadline + 1;
    this.#change(until, now, () => ok(this.match.passTime(until)));
    return true;
  }

  #play(seat: Seat, action: Action, reading: Ms, now: Ms, creditMs = 0): Result<unknown> {
    // While a deadline is held back, moves are made at it, and the overrun comes out of their lag.
    const at = Math.max(this.#changedAt, Math.min(Math.ceil(reading), this.#deadline));
    const lag = creditMs - Math.max(0, reading - at);
    const move: Move<Action> = {
      seat,
      ...action,
      ...(this.#timing && { at }),
      ...(creditMs > 0 && lag > 0 && { lag }),
    };
    return this.#change(at, now, () => this.match.play(move));
  }

  #change(at: Ms, now: Ms, apply: () => Result<unknown>): Result<unknown> {
    const before = this.match.state;
    const awaited = this.#awaited;
    const result = apply();
    if (!result.ok) return result;
    if (awaited !== null) this.#waitedMs[awaited] = (this.#waitedMs[awaited] ?? 0) + at - this.#changedAt;
    this.#changedAt = at;
    this.#watchRace();
    const interludeMs = this.#timing?.interludeMs(before, this.match.state) ?? 0;
    if (interludeMs > 0 && this.winner === null) {
      this.holds.interlude(now + interludeMs);
      this.#rewind(now);
    }
    return result;
  }

  #outage(seat: Seat, now: Ms): void {
    this.holds.outage(seat, now);
    this.#rewind(now);
    this.#seating.linkAt(seat)?.ping(now);
  }

  #rewind(now: Ms): void {
    if (this.holds.current) this.clock.setRunning(false, now);
    this.clock.rewind(this.#changedAt, now);
    this.#watchRace();
  }

  #watchRace(): void {
    const timing = this.#timing;
    const race = timing?.race(this.match.state);
    this.#outageCheck =
      timing && race ? new OutageCheck(race, timing.maxLagMs(this.match.options), this.clock) : null;
  }
}
