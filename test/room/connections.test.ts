import { expect, test } from 'vitest';
import { HEARTBEAT_MS } from '../../src/protocol/constants.ts';
import {
  answeredSince,
  isAlive,
  NO_PINGS,
  pingAnswered,
  pingSent,
  stalledSince,
} from '../../src/room/connections/pings.ts';
import { refusal, settle, TestRoom } from '../support/room.ts';

const ASK = { type: 'ask-one', target: 1, symbol: 'eye' };

async function playerWithoutALink() {
  const room = new TestRoom({ options: { players: 2 }, settings: { first: 0 } });
  const [ann] = await room.start('Ann', 'Bo');
  await ann.disconnect();
  return { room, client: ann.client };
}

test('a move waits for a link, until the client gives up on one', async () => {
  const { client } = await playerWithoutALink();
  const kept = refusal(client.play(ASK));
  expect(await Promise.race([kept, settle().then(() => 'waiting')])).toBe('waiting');
  client.abandon();
  expect([await kept, await refusal(client.play(ASK))]).toEqual(['offline', 'offline']);
});

test('a client that gave up plays again once it has a link', async () => {
  const { room, client } = await playerWithoutALink();
  client.abandon();
  await room.join('Ann', { client });
  expect(await client.play(ASK)).toEqual({});
});

test('heartbeats keep their schedule after a stall, and make up none that they missed', async () => {
  const room = new TestRoom();
  const { received } = await room.join('Ann');
  await room.clock.advance(0);
  const pingsIn = async (ms) => {
    received.length = 0;
    await room.clock.advance(ms);
    return received.filter(({ type }) => type === 'ping').length;
  };
  room.clock.time += 2 * HEARTBEAT_MS + 800;
  expect([await pingsIn(0), await pingsIn(HEARTBEAT_MS - 801), await pingsIn(1)]).toEqual([1, 0, 1]);
});

const roundTrip = (pings, sentAt, answeredAt) =>
  pingAnswered(pingSent(pings, sentAt), pings.sent, answeredAt);

test('silence counts from the first unanswered ping, however many follow it', () => {
  let pings = roundTrip(NO_PINGS, 0, 40);
  for (let now = 100; now <= 3000; now += 100) pings = pingSent(pings, now);
  expect([isAlive(pings, 3099), isAlive(pings, 3100)]).toEqual([true, false]);
  pings = roundTrip(pings, 3200, 3240);
  expect([isAlive(pings, 60_000), pings.roundTripMs]).toEqual([true, 40]);
});

test('an answer that is repeated, forgotten or invented says nothing about the connection', () => {
  let pings = roundTrip(NO_PINGS, 0, 40);
  for (let second = 1; second <= 20; second++) pings = pingSent(pings, second * 1000);
  for (const n of [0, 1, 21]) pings = pingAnswered(pings, n, 20_500);
  expect([isAlive(pings, 20_500), answeredSince(pings, 1), pings.roundTripMs]).toEqual([false, false, 40]);
});

test('a stall counts only if it ended after the time in question', () => {
  const pings = roundTrip(roundTrip(NO_PINGS, 0, 900), 1000, 1040);
  expect([stalledSince(pings, 800, 500), stalledSince(pings, 900, 500)]).toEqual([true, false]);
});
