import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { below, secureRandom, seededRandom, shuffled } from '../../src/core/random.ts';

test('a draw from the biased top of the range is thrown away', () => {
  const draws = [2 ** 32 - 1, 7];
  expect(below(() => draws.shift(), 3)).toBe(1);
});

test('every order of a shuffle is about as likely', () => {
  const random = seededRandom('shuffle');
  const counts = new Map();
  for (const order of range(24_000).map(() => shuffled(random, [...'abcd']).join(''))) {
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(125);
});

test('a seed gives its own sequence, every time', () => {
  const draws = (...key) => range(3).map(seededRandom(...key));
  expect(draws(1, 23)).toEqual(draws(1, 23));
  expect(draws(1, 23)).not.toEqual(draws(12, 3));
});

test('real deals draw fresh bits beyond the first pool', () => {
  expect(new Set(range(300).map(secureRandom(crypto))).size).toBeGreaterThan(295);
});
