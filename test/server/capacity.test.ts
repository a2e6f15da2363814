import { expect, test } from 'vitest';
import { Capacity } from '../../src/server/capacity.ts';

test.each([
  { rooms: 999, lateMs: 5, isFull: false },
  { rooms: 1000, lateMs: 0, isFull: true },
  { rooms: 400, lateMs: 80, isFull: true },
  { rooms: 20, lateMs: 80, isFull: false },
])('with $rooms of 1,000 rooms and timers $lateMs ms late, full is $isFull', ({ rooms, lateMs, isFull }) => {
  expect(Object.assign(new Capacity({ rooms }, 1000), { lateMs }).isFull).toBe(isFull);
});
