import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { Guest, type TestServer } from '../../test/support/server.ts';
import { inBatches, startMeasured, usageOf } from '../measured.ts';

const PLAY_MS = 25_000;
const AFTERWARDS_MS = 3000;

/** One person, who asks at once, and three bots. It notes how long each bot takes to move. */
async function openTable(server: TestServer, level: string, waitsMs: number[]) {
  const { code } = await server.createRoom('sherlock13', { players: 4, expert: true }, { first: 1 });
  const guest = await Guest.join(server.url, code, 'Person');
  for (const seat of [1, 2, 3]) await guest.send({ type: 'set-bot', seat, level });
  let last = { position: -1, at: 0, wasBots: false };
  guest.client.state.listen(() => {
    const { match } = guest;
    if (!match || match.position === last.position) return;
    if (last.wasBots) waitsMs.push(performance.now() - last.at);
    last = { position: match.position, at: performance.now(), wasBots: match.awaited > 0 };
    if (match.awaited === 0) void guest.play({ type: 'ask-all', symbol: 'pipe' });
  });
  return guest;
}

/** All these rooms of `master` bots start in one instant, beside one room of `novice` bots. */
export async function busyBots(rooms: number) {
  const server = await startMeasured();
  const [masters, novices]: number[][] = [[], []];
  const guests = await inBatches(range(rooms), () => openTable(server, 'master', masters));
  guests.push(await openTable(server, 'novice', novices));
  for (const guest of guests) void guest.send({ type: 'start' });
  await sleep(PLAY_MS);
  for (const guest of guests) guest.close();
  await sleep(500);
  const left = await usageOf(server.child);
  await sleep(AFTERWARDS_MS);
  const cpuMsOnceLeft = ((await usageOf(server.child)).cpuUs - left.cpuUs) / 1000;
  await server.stop();
  return { slowestMasterMs: quantile(masters, 1), slowestNoviceMs: quantile(novices, 1), cpuMsOnceLeft };
}
