import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fraction, seededRandom } from '../../src/core/random.ts';
import { startProxy } from '../support/proxy.ts';
import { Guest, keepAsking, startMatch, TestServer } from '../support/server.ts';
import { HAS_CLUSTER, startCluster, startPostgres, startRedis } from '../support/services.ts';

let server;
beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const SPIES = { deck: { spy: 40 } };
const closeAll = (guests) => guests.map((guest) => guest.close());

/** A match whose players all have this round trip, give or take 15%. */
async function behindProxy(roundTripMs, players) {
  const random = seededRandom(roundTripMs);
  const proxy = await startProxy(server.port, () => (roundTripMs / 2) * (0.85 + 0.3 * fraction(random)));
  const { guests } = await startMatch(
    server,
    'mission007',
    { players, ...SPIES },
    { urlOf: () => proxy.url },
  );
  return { guests, close: () => [closeAll(guests), proxy.close()] };
}

describe.concurrent.each([20, 150, 400])('at a round trip of %i ms', (roundTripMs) => {
  test.each([
    [2800, undefined],
    [3300, 'too-slow'],
  ])('a call %i ms after the card appeared ends in %s', async (afterMs, reason) => {
    const {
      guests: [caller],
      close,
    } = await behindProxy(roundTripMs, 2);
    await caller.play({ type: 'flip' });
    await sleep(afterMs);
    await caller.play({ type: 'call', words: [1] });
    await caller.until(() => caller.view.phase.kind !== 'call');
    expect(caller.view.lastRound?.reason).toBe(reason);
    close();
  });

  test('three challenges 100 ms apart get one verdict', async () => {
    const {
      guests: [caller, ...others],
      close,
    } = await behindProxy(roundTripMs, 4);
    await caller.play({ type: 'flip' });
    await caller.play({ type: 'call', words: [1] });
    await sleep(300);
    await Promise.all(
      others.map((guest, index) =>
        sleep(100 * index).then(() => guest.play({ type: 'challenge', target: 0 })),
      ),
    );
    await caller.until(() => caller.view.lastRound);
    expect(caller.view).toMatchObject({
      round: 1,
      lastRound: { reason: 'false-challenge', takers: [1, 2, 3] },
    });
    close();
  });
});

test('a dead socket is noticed within 5 seconds, and five minutes offline lose nothing', {
  timeout: 400_000,
}, async () => {
  const proxy = await startProxy(server.port);
  const { guests } = await startMatch(server, 'sherlock13', { players: 2 }, { urlOf: () => proxy.url });
  const [guest] = guests;
  const { view } = guest;
  proxy.goSilent();
  const silentAt = performance.now();
  await guest.until(() => !guest.state.live);
  expect(performance.now() - silentAt).toBeLessThan(5000);
  await sleep(300_000);
  proxy.comeBack();
  await guest.until(() => guest.state.live);
  expect(guest.view).toEqual(view);
  closeAll(guests);
  proxy.close();
});

test.skipIf(!HAS_CLUSTER)('the rooms of a killed process go on within 5 seconds', async () => {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const servers = await startCluster(postgres, redis, 3);
  const matches = await Promise.all(
    Array.from({ length: 20 }, () => startMatch(servers[0], 'sherlock13', { players: 4 })),
  );
  const killedAt = performance.now();
  await servers[0].stop('SIGKILL');
  const asking = matches.map(({ guests }) => keepAsking(guests));
  await Promise.all(asking.map((room) => room.more(4).then(room.stop)));
  const tookMs = performance.now() - killedAt;
  console.log(`Every player of 20 rooms had moved again ${Math.round(tookMs)} ms after the kill.`);
  expect(tookMs).toBeLessThan(5000);
  closeAll(matches.flatMap(({ guests }) => guests));
  await Promise.all([...servers.map((other) => other.stop('SIGKILL')), postgres.stop(), redis.stop()]);
});

test.skipIf(!HAS_CLUSTER)(
  'a process that is the last back after a restart of Redis keeps its rooms',
  async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const [owner, other] = await startCluster(postgres, redis, 2);
    const { code, guests } = await startMatch(owner, 'sherlock13', { players: 2 });
    const statuses = [];
    for (const { remote } of guests) remote.status.listen(() => statuses.push(remote.status.get().kind));
    owner.child.kill('SIGSTOP');
    await redis.stop();
    await redis.start();
    const joining = Guest.join(other.url, code, 'Watcher');
    await sleep(500);
    owner.child.kill('SIGCONT');
    const watcher = await joining;
    const seen = { statuses: [...statuses], present: watcher.table.seats.map(({ present }) => present) };
    closeAll([watcher, ...guests]);
    await Promise.all([owner.stop('SIGKILL'), other.stop('SIGKILL'), postgres.stop(), redis.stop()]);
    expect(seen).toEqual({ statuses: [], present: [true, true] });
  },
);
