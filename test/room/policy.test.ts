import { describe, expect, test } from 'vitest';
import { membershipsOf } from '../../src/room/members/memberships.ts';
import { policyOf, ROOM_KINDS } from '../../src/room/policy.ts';
import { previewOf } from '../../src/room/snapshots.ts';
import { HOUR, meet, quickLobby, rematch, seatNames } from '../support/party.ts';
import { refusal, TestRoom } from '../support/room.ts';

describe('a slow room', () => {
  const slowRoom = (kind = 'friends') =>
    new TestRoom({ kind, options: { players: 3 }, settings: { turnMs: 24 * HOUR, first: 1 } });

  test('has bots that move, in its first match and its next', async () => {
    const room = slowRoom();
    const [a] = await room.start('A');
    for (let match = 0; match < 2; match++) {
      await room.clock.advance(20_000);
      expect(a.match).toMatchObject({ position: 2, awaited: 0 });
      await a.send({ type: 'abandon', agree: true });
      await rematch(a);
    }
  });

  test('has bots that move with nobody there', async () => {
    const room = slowRoom();
    await (await room.start('A'))[0].disconnect();
    await room.clock.advance(20_000);
    expect(room.saved.log).toHaveLength(2);
  });

  test('keeps its creator as the host when someone opens the invitation later', async () => {
    const room = slowRoom();
    await (await room.join('A')).disconnect();
    await room.clock.advance(5 * HOUR);
    const b = await room.join('B');
    await room.clock.advance(30_000);
    expect(b.nameOf(b.table.host)).toBe('A');
    expect(b.allowed).not.toContain('take-host');
  });

  test('shows its pace in its invitation, and stays listed once its host has gone', async () => {
    const room = slowRoom('open');
    await (await room.join('A')).disconnect();
    await room.clock.advance(HOUR);
    expect(previewOf(room.saved.table)).toMatchObject({
      people: [{ name: 'A' }],
      policy: { isListed: true, absence: 'expected', turnMs: 24 * HOUR },
    });
  });

  test('tells the store whose turn it is, so that "My games" can put it first', async () => {
    const room = slowRoom();
    const [a] = await room.start('A', 'B', 'C');
    expect(membershipsOf(room.saved.table, a.match.awaited).map(({ interest }) => interest)).toEqual([
      'slow-match',
      'their-slow-turn',
      'slow-match',
    ]);
  });
});

test('an open room whose host waits quietly still counts as attended, which keeps it on the list', async () => {
  const room = new TestRoom({ kind: 'open' });
  await room.join('A');
  await room.clock.advance(11 * 60_000);
  expect(room.room.isAttended).toBe(true);
});

describe('quick play', () => {
  test('counts down from five seconds on both screens, however long the first has waited', async () => {
    const room = quickLobby();
    const a = await room.join('A');
    await room.clock.advance(53_000);
    const b = await room.join('B');
    expect([a, b].map(({ table, client }) => table.startsAt - client.roomNow())).toEqual([5000, 5000]);
  });

  test('never seats two browsers of one profile against each other', async () => {
    const room = quickLobby();
    await room.join('A');
    const phone = await room.join('phone', { linkedKeys: ['key-A'], takeOver: true });
    await room.clock.advance(10_000);
    expect(phone.table).toMatchObject({ stage: 'lobby', startsAt: null, members: [{ name: 'A' }] });
  });

  test('stops its countdown when the two who are waiting turn out to be one person', async () => {
    const room = quickLobby();
    const [a] = [await room.join('A'), await room.join('phone')];
    room.room.changeKeys({ keys: ['key-A', 'key-phone'], revoked: [] });
    await room.clock.advance(10_000);
    expect([a.table.stage, seatNames(a).filter(Boolean)]).toEqual(['lobby', ['A']]);
  });

  test('admits no watcher, as its invitation says', async () => {
    const room = quickLobby();
    await meet(room, 'A', 'B');
    expect(previewOf(room.saved.table).policy.isReserved).toBe(true);
    expect((await room.join('C')).state.closed).toBe('reserved');
  });
});

describe('strangers get no typed text', () => {
  test.each(['open', 'unlisted', 'quick'])('as a custom word in a room that is %s', async (kind) => {
    const room = new TestRoom({ kind, game: 'mission007', options: { players: 2, customWord: true } });
    const a = await room.join('A');
    expect(await refusal(a.send({ type: 'add-word', word: 'rude' }))).toBe('not-with-strangers');
    await a.send({ type: 'start' });
    expect(await refusal(a.play({ type: 'call', words: ['rude'] }))).toBe('not-with-strangers');
  });

  test.each(['mission007', 'sherlock13'])('from before a room of %s was listed', async (game) => {
    const a = await new TestRoom({ game: 'mission007' }).join('A');
    await a.send({ type: 'add-word', word: 'rude' });
    await a.send({ type: 'configure', game });
    expect(a.table.settings.words).toEqual(['rude']);
    await a.send({ type: 'list', open: true });
    expect(a.table.settings.words).toEqual([]);
  });
});

test('people at one device are all dealt in, with nobody asked whether they are ready', async () => {
  const room = new TestRoom({ kind: 'shared', options: { players: 2 } });
  const [a] = [await room.join('A'), await room.join('B')];
  await a.send({ type: 'start' });
  expect(a.table).toMatchObject({ stage: 'playing', seats: [{ level: null }, { level: null }] });
});

test.each(ROOM_KINDS)(
  'the snapshot and the invitation of a %s room carry the policy that it follows',
  async (kind) => {
    const room = new TestRoom({
      kind,
      seated: kind === 'tournament' ? [{ key: 'key-A', name: 'A', face: 0 }] : [],
    });
    const a = await room.join('A');
    const policy = policyOf(room.saved.table);
    expect([a.table.policy, previewOf(room.saved.table).policy]).toEqual([policy, policy]);
    expect((await refusal(a.send({ type: 'say', text: 'Hello' }))) === undefined).toBe(
      policy.talk === 'typed',
    );
  },
);
