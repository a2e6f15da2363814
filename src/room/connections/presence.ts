import type { Ms, Seat } from '../../core/game.ts';
import type { Place } from '../snapshots.ts';
import type { SavedTable } from '../state/saved.ts';
import { changeOccupant, isWatcher, seatOf } from '../state/seats.ts';
import type { Link } from './connection.ts';

/** After this long without a sign of life, a player's vote is not waited for and the host's role passes on. */
const AWAY_MS = 20_000;

/** The table, and who is connected to it. */
export class Seating {
  table: SavedTable;
  /** By key. A display has no claim on its key's seat, so it goes by key and tab. */
  readonly #links = new Map<string, Link>();
  readonly #lastSeen = new Map<string, Ms>();
  readonly #openedAt: Ms;

  constructor(table: SavedTable, now: Ms) {
    this.table = table;
    this.#openedAt = now;
  }

  get size(): number {
    return this.#links.size;
  }

  links(): IterableIterator<Link> {
    return this.#links.values();
  }

  /** The link that this one would replace. */
  rivalOf(link: Link): Link | undefined {
    return this.#links.get(idOf(link));
  }

  add(link: Link): void {
    this.#links.set(idOf(link), link);
  }

  has(link: Link): boolean {
    return this.rivalOf(link) === link;
  }

  remove(link: Link): void {
    if (this.has(link)) this.#links.delete(idOf(link));
  }

  seatOf({ hello }: Link): Seat | null {
    return hello.role === 'display' ? null : seatOf(this.table, hello.key);
  }

  placeOf(link: Link): Place {
    const { role, key } = link.hello;
    const wantsSeat = role === 'person' && !link.hasLeft && !isWatcher(this.table, key);
    return this.seatOf(link) ?? (wantsSeat ? 'waiting' : null);
  }

  /** Those who are there and would like a seat, in the order in which they came. */
  waiting(now: Ms): Link[] {
    return [...this.links()].filter((link) => this.placeOf(link) === 'waiting' && link.pings.isAlive(now));
  }

  linkAt(seat: Seat): Link | undefined {
    const key = this.table.seats[seat]?.key;
    return key ? this.#links.get(key) : undefined;
  }

  isPresent(seat: Seat, now: Ms): boolean {
    return this.linkAt(seat)?.pings.isAlive(now) ?? false;
  }

  /** Whether the player, and not a bot, makes this seat's moves. */
  isHeld(seat: Seat): boolean {
    return this.table.seats[seat]?.level === null;
  }

  /** The people at the table, apart from those who have been away for a while. */
  peopleAround(now: Ms): Seat[] {
    return this.table.seats.flatMap((occupant, seat) => {
      if (occupant?.kind !== 'person' || occupant.key === null) return [];
      const awayMs = now - (this.#lastSeen.get(occupant.key) ?? this.#openedAt);
      return this.isPresent(seat, now) || awayMs < AWAY_MS ? [seat] : [];
    });
  }

  notePresence(now: Ms): void {
    for (const key of this.#lastSeen.keys()) if (seatOf(this.table, key) === null) this.#lastSeen.delete(key);
    this.table.seats.forEach((occupant, seat) => {
      if (occupant?.key && this.isPresent(seat, now)) this.#lastSeen.set(occupant.key, now);
    });
  }

  /** The role stays with an absent host until someone is there to take it. */
  chooseHost(now: Ms): void {
    const host = seatOf(this.table, this.table.hostKey);
    if (host !== null && this.isPresent(host, now)) return;
    const around = this.peopleAround(now);
    if (host !== null && around.includes(host)) return;
    const heir = around.find((seat) => this.isPresent(seat, now));
    if (heir === undefined) return;
    // A host who counted as ready would start the match by any change that left the table full.
    const table =
      this.table.stage === 'lobby' ? changeOccupant(this.table, heir, { ready: false }) : this.table;
    this.table = { ...table, hostKey: table.seats[heir]?.key ?? null };
  }

  pausesLeft(seat: Seat): number {
    return this.table.seats[seat]?.pausesLeft ?? 0;
  }

  spendPause(seat: Seat): void {
    this.table = changeOccupant(this.table, seat, { pausesLeft: this.pausesLeft(seat) - 1 });
  }
}

const idOf = ({ hello }: Link): string =>
  hello.role === 'display' ? `${hello.key} ${hello.tab}` : hello.key;
