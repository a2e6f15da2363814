import { expect, test } from 'vitest';
import { refusal, TestRoom } from '../support/room.ts';

const audience = { players: 3, hasBox: false, extras: [] };
const steer = (guest, request) => guest.send({ type: 'guide', request });

async function watching(settings = {}) {
  const table = new TestRoom({ options: { players: 3 }, ...settings });
  const [host, guest] = [await table.join('Host'), await table.join('Guest')];
  await steer(guest, { do: 'start', audience });
  await table.clock.settle();
  return { table, host, guest };
}

test('anyone starts the guide, and a latecomer and a display join it where it is', async () => {
  const { table, host, guest } = await watching();
  await steer(host, { do: 'start', audience: { ...audience, hasBox: true } });
  await steer(host, { do: 'go', step: 'turn.askAll', isPlaying: false });
  const [late, display] = [await table.join('Late'), await table.join('TV', { role: 'display' })];
  for (const viewer of [host, guest, late, display])
    expect(viewer.table.guide).toMatchObject({ audience, step: 'turn.askAll', playingSince: null });
  expect(await refusal(steer(display, { do: 'stop' }))).toBeDefined();
});

test('two who tap at once make one move of the practice round', async () => {
  const { table, host, guest } = await watching();
  await Promise.all([host, guest].map((player, move) => steer(player, { do: 'practise', after: 0, move })));
  await table.clock.settle();
  expect(guest.table.guide.practice).toEqual([0]);
});

test('it goes on when one looks away, and ends when all have', async () => {
  const { table, host, guest } = await watching();
  await steer(host, { do: 'look', isAway: true });
  await table.clock.settle();
  expect(guest.table.guide.away).toEqual([host.member]);
  await steer(guest, { do: 'look', isAway: true });
  expect(guest.table.guide).toBeNull();
});

test('it ends with the deal, and cannot be started in a match', async () => {
  const { host, guest } = await watching();
  await guest.send({ type: 'ready', ready: true });
  await host.send({ type: 'start' });
  expect(host.table).toMatchObject({ stage: 'playing', guide: null });
  expect(await refusal(steer(guest, { do: 'start', audience }))).toBeDefined();
});

test('a boxed game that two people count at once counts once, and outlasts a restart', async () => {
  const { table, host, guest } = await watching();
  const count = (player) => refusal(player.send({ type: 'score', member: guest.member, from: 0, wins: 1 }));
  expect([await count(host), await count(guest)]).toEqual([undefined, 'outdated']);
  table.restart();
  expect((await table.join('Host')).table.members.map(({ wins }) => wins)).toEqual([0, 1]);
});

test("a cafe's room is never listed, and takes no pace of days", async () => {
  const { host } = await watching({ kind: 'cafe' });
  expect(await refusal(host.send({ type: 'list', open: true }))).toBeDefined();
  expect(await refusal(host.send({ type: 'configure', settings: { turnMs: 24 * 3_600_000 } }))).toBe(
    'not-here',
  );
  expect(await refusal(host.send({ type: 'configure', settings: { turnMs: 60_000 } }))).toBeUndefined();
});
