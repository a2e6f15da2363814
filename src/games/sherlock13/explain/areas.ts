import type { Seat } from '../../../core/game.ts';
import { itemAt, range, sum } from '../../../core/lists.ts';
import { SIDES } from '../cards.ts';
import { timeline } from '../deduction/timeline.ts';
import type { Notes } from '../types.ts';
import { type Place, positionAt, type Rule, seatAndIndex, type Zone } from './facts.ts';

/** A zone that a sheet keeps facts about. */
export interface Area {
  readonly index: number;
  readonly zone: Zone;
  /** Bit `n` is set if it covers `Areas.places[n]`. */
  readonly covers: number;
  /** In cards. */
  readonly size: number;
}

/** Areas that hold between them what `whole` holds or, without one, all 13 cards. */
export interface Sum {
  readonly rule: Rule;
  readonly parts: readonly Area[];
  readonly whole: Area | null;
}

/** One seat's part in a question, and where to note it. */
export interface Reply {
  readonly turn: number;
  readonly seat: Seat;
}

const asZone = (places: readonly Place[]): Zone => [itemAt(places, 0), ...places.slice(1)];

/** The ways in which one seat's notes divide up the deal. */
export class Areas {
  /** The smallest places, which do not overlap. */
  readonly places: readonly Place[];
  readonly all: Area[] = [];
  readonly sums: Sum[] = [];
  readonly #notes: Notes;
  readonly #byZone = new Map<string, Area>();
  /** For each turn and seat, the index of its silent card. Null unless rows are followed. */
  readonly #silent: readonly (readonly number[])[] | null;

  /** To follow rows is to tell the cards of an expert hand apart, for the sake of these replies. */
  constructor(notes: Notes, followed: readonly Reply[] | null) {
    const { players, expert } = notes.options;
    this.#notes = notes;
    this.#silent = expert && followed ? timeline(notes).map(({ last }) => last) : null;
    const replies = (followed ?? []).filter((reply) => this.isFollowed(reply));
    const wholes: Place[] = ['culprit', ...range(players), ...(players === 2 ? SIDES : [])];
    this.places = wholes.flatMap<Place>((place) =>
      replies.some(({ seat }) => seat === place) ? this.#row(place as Seat) : [place],
    );
    const singles = wholes.map((place) => this.of([place]));
    this.sums.push({ rule: 'total', parts: singles, whole: null });
    notes.turns.forEach(({ type, seat }, turn) => {
      if (type === 'take' && seat !== notes.seat) this.#addSwap(this.heldBy(seat, turn + 1), singles);
    });
    // No sum needs it, but the reader may ask about their own hand.
    this.of(this.heldBy(notes.seat));
    for (const seat of new Set(replies.map((reply) => reply.seat)))
      this.#addRow(
        seat,
        replies.filter((reply) => reply.seat === seat),
      );
  }

  get followsRows(): boolean {
    return this.#silent !== null;
  }

  of(zone: Zone): Area {
    const known = this.#byZone.get(`${zone}`);
    if (known) return known;
    const size = sum(zone.map((place) => (typeof place === 'number' ? this.#notes.hand.length : 1)));
    const area = { index: this.all.length, zone, covers: this.coveredBy(zone), size };
    this.all.push(area);
    this.#byZone.set(`${zone}`, area);
    return area;
  }

  coveredBy(zone: Zone): number {
    const isIn = (place: Place) => zone.includes(place) || zone.includes(seatAndIndex(place)[0] ?? place);
    return sum(this.places.map((place, index) => (isIn(place) ? 1 << index : 0)));
  }

  /** Every card that a seat has held before a turn, by default up to now. */
  heldBy(seat: Seat, before = Infinity): Zone {
    const sides = this.#notes.turns.flatMap((turn, index) =>
      turn.type === 'take' && turn.seat === seat && index < before ? [turn.side] : [],
    );
    return [seat, ...sides];
  }

  /** The index of the card that was silent in a reply. Undefined unless rows are followed. */
  silentIn({ seat, turn }: Reply): number | undefined {
    return this.#silent?.[turn]?.[seat];
  }

  /** Where a swap falls in the row is not announced, so its cards are told apart only until then. */
  isFollowed(reply: Reply): boolean {
    return this.#silent !== null && this.heldBy(reply.seat, reply.turn).length === 1;
  }

  /** The cards that a followed reply is about. */
  speaking(reply: Reply): Zone {
    return asZone(this.#row(reply.seat).filter((_, index) => index !== this.silentIn(reply)));
  }

  #row(seat: Seat): Place[] {
    return this.#notes.hand.map((_, index) => positionAt(seat, index));
  }

  #addSwap(zone: Zone, singles: readonly Area[]): void {
    const held = this.of(zone);
    const [before, taken] = [this.of(asZone(zone.slice(0, -1))), this.of(asZone(zone.slice(-1)))];
    this.sums.push(
      {
        rule: 'total',
        parts: [held, ...singles.filter(({ covers }) => !(covers & held.covers))],
        whole: null,
      },
      { rule: 'swap-sum', parts: [before, taken], whole: held },
    );
  }

  #addRow(seat: Seat, replies: readonly Reply[]): void {
    const hand = this.of([seat]);
    const cards = this.#row(seat).map((place) => this.of([place]));
    this.sums.push({ rule: 'row-sum', parts: cards, whole: hand });
    for (const spoke of new Set(replies.map((reply) => this.of(this.speaking(reply))))) {
      const inside = cards.filter(({ covers }) => covers & spoke.covers);
      const silent = cards.filter((card) => !inside.includes(card));
      this.sums.push(
        { rule: 'row-sum', parts: [spoke, ...silent], whole: hand },
        { rule: 'row-sum', parts: inside, whole: spoke },
      );
    }
  }
}
