import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { Thinkers } from '../../src/server/rooms/thinkers.ts';
import { FakeClock, settle, TestRoom } from '../support/room.ts';

/** One thread on a fake clock, on which a thought takes `slowness` times as long as it was given. */
function oneThread(slowness = 1) {
  const clock = new FakeClock();
  const given = [];
  const run = ({ brain }) => {
    given.push(brain.thinkMs);
    return new Promise((resolve) => clock.setTimer(() => resolve(clock.time), 2 + brain.thinkMs * slowness));
  };
  return { clock, given, thinkers: new Thinkers({ maxThreads: 1, run }, clock.now) };
}

const thought = { brain: { thinkMs: 300 } };

test.each([1, 2])(
  'forty bots that ask at once all answer in time, on a thread of slowness %d',
  async (slowness) => {
    const { clock, given, thinkers } = oneThread(slowness);
    const askedAt = clock.time;
    const answers = Promise.all(range(41).map(() => thinkers.think(thought, () => true)));
    await clock.advance(60_000);
    expect(Math.max(...(await answers)) - askedAt).toBeLessThan(2500);
    void thinkers.think(thought, () => true);
    expect(given.at(-1)).toBe(300);
  },
);

test('a thought that nobody wants any more is never begun', async () => {
  const { clock, given, thinkers } = oneThread();
  let isWanted = true;
  const answers = Promise.all(range(3).map(() => thinkers.think(thought, () => isWanted)));
  isWanted = false;
  await clock.advance(1000);
  expect([given.length, (await answers).slice(1)]).toEqual([1, [null, null]]);
});

test('a room that everyone has left wants no thought, and asks again when someone returns', async () => {
  const room = new TestRoom({ settings: { first: 1 } });
  const { think } = room.ports;
  const waiting = [];
  room.ports.think = (_, isWanted) => new Promise((resolve) => waiting.push({ isWanted, resolve }));
  const [player] = await room.start('A');
  expect(waiting.map(({ isWanted }) => isWanted())).toEqual([true]);
  await player.disconnect();
  expect(waiting.map(({ isWanted }) => isWanted())).toEqual([false]);
  waiting[0].resolve(null);
  await settle();
  room.ports.think = think;
  const back = await room.join('A');
  await room.clock.advance(4000);
  expect(back.view.turns.length).toBeGreaterThan(0);
});
