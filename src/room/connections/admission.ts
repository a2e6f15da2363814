import type { Ms, Seat } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { CloseReason } from '../../protocol/snapshot.ts';
import type { Session } from '../advance.ts';
import type { RoomPorts } from '../ports.ts';
import { randomId, vacate } from '../state/lifecycle.ts';
import { sit } from '../state/lobby.ts';
import {
  changeOccupant,
  isDeserted,
  isWatcher,
  REMEMBERED_PLAYERS,
  seatOf,
  setWatcher,
} from '../state/seats.ts';
import type { Link } from './connection.ts';

/** Seated players always get in. */
export const MAX_CONNECTIONS = 50;
const PASS_LIFE_MS = 10 * 60_000;

/** Who gets in, to which seat, and who is shown out. */
export class Door {
  /** Links that have been shown out, and have yet to be told. */
  leaving: Link[] = [];
  readonly #session: Session;
  readonly #ports: RoomPorts;

  constructor(session: Session, ports: RoomPorts) {
    this.#session = session;
    this.#ports = ports;
  }

  admit(link: Link, now: Ms): void {
    const refusal = this.#whyNot(link, now);
    if (refusal) {
      this.#showOut(link, refusal);
      return;
    }
    const { seating } = this.#session;
    this.#showOut(seating.rivalOf(link), 'elsewhere');
    seating.add(link);
    // Whoever finds no seat watches.
    if (seating.seatOf(link) === null && !isWatcher(seating.table, link.hello.key)) this.seat(link);
  }

  /** A person who cannot have a seat yet waits for one. */
  seat(link: Link, seat?: Seat): Result<unknown> {
    const { seating } = this.#session;
    const { key, role, name } = link.hello;
    if (role === 'display') return refuse('not-seated');
    link.hasLeft = false;
    seating.table = setWatcher(seating.table, key, false);
    if (seating.table.stage === 'over' && isDeserted(seating.table)) this.#session.toLobby();
    if (seating.table.stage !== 'lobby')
      return seating.placeOf(link) === 'waiting' ? ok(null) : refuse('wrong-stage');
    const seated = sit(seating.table, { key, kind: role, name }, seat);
    if (seated.ok) seating.table = seated.value;
    return seated;
  }

  /** Someone who is removed while they are away may come back: their phone may only have slept. */
  remove(seat: Seat): Result<unknown> {
    const { seating } = this.#session;
    const key = seating.table.seats[seat]?.key;
    if (!key) return refuse('not-seated');
    const link = seating.linkAt(seat);
    this.#showOut(link, 'removed');
    const removedKeys = [...seating.table.removedKeys, ...(link ? [key] : [])].slice(-REMEMBERED_PLAYERS);
    seating.table = { ...vacate(seating.table, seat), removedKeys };
    return ok(null);
  }

  /** Good for one use. A player's new pass replaces their old one. */
  issuePass(key: string): string {
    const { seating } = this.#session;
    const issued = { key, pass: randomId(this.#ports.random), expiresAt: this.#ports.date() + PASS_LIFE_MS };
    seating.table = {
      ...seating.table,
      passes: [...this.#passes().filter((other) => other.key !== key), issued],
    };
    return issued.pass;
  }

  #passes() {
    const { passes = [] } = this.#session.seating.table;
    return passes.filter(({ expiresAt }) => this.#ports.date() <= expiresAt);
  }

  #whyNot(link: Link, now: Ms): CloseReason | null {
    const { seating } = this.#session;
    const { key, tab, takeOver, transfer } = link.hello;
    if (key === '' || seating.table.removedKeys.includes(key)) return 'removed';
    const unmoved = transfer ? this.#transfer(transfer, key) : null;
    if (unmoved) return unmoved;
    const rival = seating.rivalOf(link);
    if (rival) return takeOver || rival.hello.tab === tab || !rival.pings.isAlive(now) ? null : 'elsewhere';
    return seating.size >= MAX_CONNECTIONS && seating.seatOf(link) === null ? 'room-full' : null;
  }

  #transfer(pass: string, key: string): CloseReason | null {
    const { seating } = this.#session;
    const from = this.#passes().find((issued) => issued.pass === pass)?.key ?? null;
    const own = seatOf(seating.table, key);
    // A browser that has used its pass may well send it again when it reconnects.
    if (from === null || seatOf(seating.table, from) === null) return own === null ? 'bad-transfer' : null;
    if (from === key) return null;
    if (own !== null) {
      // In the lobby, a browser got a seat by merely opening the invitation.
      if (seating.table.stage !== 'lobby') return 'has-seat';
      seating.table = vacate(seating.table, own);
    }
    const seat = seatOf(seating.table, from) as Seat;
    this.#showOut(seating.linkAt(seat), 'moved');
    const { hostKey } = seating.table;
    seating.table = {
      ...setWatcher(setWatcher(changeOccupant(seating.table, seat, { key }), from, true), key, false),
      hostKey: hostKey === from ? key : hostKey,
      passes: this.#passes().filter((issued) => issued.key !== from),
    };
    return null;
  }

  #showOut(link: Link | undefined, reason: CloseReason): void {
    if (!link) return;
    this.#session.seating.remove(link);
    link.closing = reason;
    this.leaving.push(link);
  }
}
