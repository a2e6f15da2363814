import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { watchLateness } from '../../src/server/capacity.ts';

const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test('lateness follows a blocked event loop, and forgets it once read', async () => {
  const lateness = watchLateness();
  for (let turn = 0; turn < 10; turn++) await sleep(30).then(() => block(200));
  await sleep(30);
  expect(lateness()).toBeGreaterThan(150);
  await sleep(1000);
  expect(lateness()).toBeLessThan(30);
});
