import type { Side } from '../cards.ts';
import type { Clue } from './evidence.ts';
import { bitsOf, type Mask, sizeOf } from './masks.ts';

/** The cards that would answer a question now, and in how many of a holding's orders. */
export interface Voice {
  readonly speaking: Mask;
  readonly orders: number;
}

/** A set of cards that one seat may have been dealt, and what has become of it. */
export interface Holding {
  readonly dealt: Mask;
  /** With the card taken, during a swap. */
  readonly held: Mask;
  readonly laid: Readonly<Partial<Record<Side, Mask>>>;
  /** How many orders of it fit the clues: 1 under the basic rules. */
  readonly orders: number;
  readonly voices: readonly Voice[];
  /** Room for a caller's own number, such as a sum or an index. */
  scratch: number;
}

export interface HandEvidence {
  readonly clues: readonly Clue[];
  readonly expert: boolean;
  /** The position as dealt that is last now. */
  readonly last: number;
  /** The cards dealt to the sides. */
  readonly sides: Readonly<Record<Side, Mask>>;
}

const NOTHING_LAID = {};

/** The ways to give each position, from `slot` on and apart from `filled`, a different card that it allows. */
function countOrders(allowed: readonly Mask[], free: Mask, filled: number, slot: number): number {
  if (slot === allowed.length) return 1;
  if (slot === filled) return countOrders(allowed, free, filled, slot + 1);
  let orders = 0;
  for (let rest = (allowed[slot] ?? 0) & free; rest !== 0; rest &= rest - 1) {
    orders += countOrders(allowed, free ^ (rest & -rest), filled, slot + 1);
  }
  return orders;
}

function voicesOf(held: Mask, allowed: readonly Mask[], { expert, last }: HandEvidence): Voice[] {
  if (!expert) return [{ speaking: held, orders: 1 }];
  const voices = [];
  for (let rest = allowed[last] ?? 0; rest !== 0; rest &= rest - 1) {
    const speaking = held ^ (rest & -rest);
    const orders = countOrders(allowed, speaking, last, 0);
    if (orders > 0) voices.push({ speaking, orders });
  }
  return voices;
}

/**
 * Follows a dealt set through its seat's clues, and adds it to `found` if it fits them.
 * An expert answer only says which cards can have been the silent one, so `allowed` keeps, for each position,
 * the cards that may stand there, and the orders that survive are counted once, at the end.
 */
export function addHoldings(found: Holding[], dealt: Mask, allowed: Mask[], evidence: HandEvidence): void {
  follow(found, evidence, 0, dealt, dealt, allowed, NOTHING_LAID);
}

function follow(
  found: Holding[],
  evidence: HandEvidence,
  from: number,
  dealt: Mask,
  held: Mask,
  allowed: Mask[],
  laid: Holding['laid'],
): void {
  let lifted = 0;
  for (let index = from; index < evidence.clues.length; index++) {
    const clue = evidence.clues[index] as Clue;
    if (clue.type === 'answer') {
      const count = sizeOf(held & clue.bearers);
      const fitsWhole = (clue.counts >> count) & 1;
      const fitsOneLess = count > 0 && (clue.counts >> (count - 1)) & 1;
      if (!evidence.expert && !fitsWhole) return;
      if (!evidence.expert) continue;
      const silent = (fitsWhole ? ~clue.bearers : 0) | (fitsOneLess ? clue.bearers : 0);
      allowed[clue.last] = (allowed[clue.last] ?? 0) & silent;
      if (allowed[clue.last] === 0) return;
    } else if (clue.laid === null) {
      lifted = evidence.sides[clue.side];
    } else {
      const taken = evidence.sides[clue.side];
      for (const card of bitsOf(held & clue.laid)) {
        const swap = (cards: Mask) => (cards & card ? cards ^ card ^ taken : cards);
        follow(found, evidence, index + 1, dealt, swap(held), allowed.map(swap), {
          ...laid,
          [clue.side]: card,
        });
      }
      return;
    }
  }
  const voices = voicesOf(held, allowed, evidence);
  let orders = 0;
  for (const voice of voices) orders += voice.orders;
  if (orders > 0) found.push({ dealt, held: held | lifted, laid, orders, voices, scratch: 0 });
}
