import { itemAt, sum } from './lists.ts';

/** A source of uniform 32-bit unsigned integers. */
export type Random = () => number;

const UINT32_RANGE = 2 ** 32;

/**
 * sfc32, keyed by any mix of numbers and strings. For tests, bots, arenas and puzzles; never for real deals.
 * Daily cases are made from it, so its output must never change.
 */
export function seededRandom(...key: readonly (number | string)[]): Random {
  let a = 0x9e3779b9;
  let b = 0x243f6a88;
  let c = 0xb7e15162;
  let counter = 1;
  const next = () => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  const text = key.join('/');
  for (let index = 0; index < text.length; index++) {
    a ^= Math.imul(text.charCodeAt(index), 0x85ebca6b);
    next();
  }
  for (let round = 0; round < 15; round++) next();
  return next;
}

/** For real deals. Pass the platform's `crypto`. */
export function secureRandom(crypto: { getRandomValues(array: Uint32Array<ArrayBuffer>): unknown }): Random {
  const pool = new Uint32Array(64);
  let left = 0;
  return () => {
    if (left === 0) {
      crypto.getRandomValues(pool);
      left = pool.length;
    }
    return pool[--left] as number;
  };
}

/** An integer from 0 up to but excluding `bound`, without modulo bias. */
export function below(random: Random, bound: number): number {
  const fairRange = UINT32_RANGE - (UINT32_RANGE % bound);
  let value = random();
  while (value >= fairRange) value = random();
  return value % bound;
}

/** A number from 0 up to but excluding 1. */
export const fraction = (random: Random): number => random() / UINT32_RANGE;

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  itemAt(items, below(random, items.length));

/** Each item's chance is in proportion to its weight. */
export function pickWeighted<Item>(random: Random, items: readonly Item[], weights: readonly number[]): Item {
  let roll = fraction(random) * sum(weights);
  const picked = weights.findIndex((weight) => {
    roll -= weight;
    return roll < 0;
  });
  return itemAt(items, picked);
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}
