import type { Ms, Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { Link } from './link.ts';
import { sit } from './lobby.ts';
import type { CloseReason } from './protocol.ts';
import { refuse } from './refusals.ts';
import type { Session } from './session.ts';
import { randomId, vacate } from './stages.ts';
import { changeOccupant, isDeserted, seatOf } from './table.ts';

/** Seated players always get in. */
export const MAX_CONNECTIONS = 50;
const PASS_LIFE_MS = 10 * 60_000;
const REMEMBERED_REMOVALS = 50;

/** Who gets in, to which seat, and who is shown out. */
export class Door {
  /** Links that have been shown out, and have yet to be told. */
  leaving: Link[] = [];
  readonly #session: Session;
  readonly #random: Random;
  /** By the key whose seat it moves. */
  readonly #passes = new Map<string, { pass: string; expiresAt: Ms }>();

  constructor(session: Session, random: Random) {
    this.#session = session;
    this.#random = random;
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
    if (seating.seatOf(link) === null) this.seat(link);
  }

  seat({ hello: { key, role, name } }: Link, seat?: Seat): Result<unknown> {
    const { seating } = this.#session;
    if (role === 'display') return refuse('not-seated');
    if (seating.table.stage === 'over' && isDeserted(seating.table)) this.#session.toLobby();
    if (seating.table.stage !== 'lobby') return refuse('wrong-stage');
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
    const removedKeys = [...seating.table.removedKeys, ...(link ? [key] : [])].slice(-REMEMBERED_REMOVALS);
    seating.table = { ...vacate(seating.table, seat), removedKeys };
    return ok(null);
  }

  /** Good for one use. A player's new pass replaces their old one. */
  issuePass(key: string, now: Ms): string {
    for (const [holder, { expiresAt }] of this.#passes) if (expiresAt < now) this.#passes.delete(holder);
    const pass = randomId(this.#random);
    this.#passes.set(key, { pass, expiresAt: now + PASS_LIFE_MS });
    return pass;
  }

  #whyNot(link: Link, now: Ms): CloseReason | null {
    const { seating } = this.#session;
    const { key, tab, takeOver, transfer } = link.hello;
    if (key === '' || seating.table.removedKeys.includes(key)) return 'removed';
    // A browser that has used its pass may well send it again when it reconnects.
    if (transfer && seating.seatOf(link) === null && !this.#transfer(transfer, key, now))
      return 'bad-transfer';
    const rival = seating.rivalOf(link);
    if (rival) return takeOver || rival.hello.tab === tab || !rival.pings.isAlive(now) ? null : 'elsewhere';
    return seating.size >= MAX_CONNECTIONS && seating.seatOf(link) === null ? 'room-full' : null;
  }

  #transfer(pass: string, key: string, now: Ms): boolean {
    const { seating } = this.#session;
    const [from = null] =
      [...this.#passes].find(([, issued]) => issued.pass === pass && now <= issued.expiresAt) ?? [];
    const seat = seatOf(seating.table, from);
    if (from === null || seat === null || seatOf(seating.table, key) !== null) return false;
    this.#passes.delete(from);
    this.#showOut(seating.linkAt(seat), 'moved');
    const hostKey = seating.table.hostKey === from ? key : seating.table.hostKey;
    seating.table = { ...changeOccupant(seating.table, seat, { key }), hostKey };
    return true;
  }

  #showOut(link: Link | undefined, reason: CloseReason): void {
    if (!link) return;
    this.#session.seating.remove(link);
    link.closing = reason;
    this.leaving.push(link);
  }
}
