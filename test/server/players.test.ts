import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { parlour } from '../support/cli.ts';
import { Guest, TestServer } from '../support/server.ts';
import { HAS_CLUSTER, startCluster, startPostgres, startRedis } from '../support/services.ts';

const newSecret = () => crypto.randomUUID();
const profile = async (server, token, path = '', body = {}) =>
  (await server.request(`/api/profile${path}`, { token, ...body })).body;

async function join(...settings) {
  const guest = await Guest.join(...settings);
  onTestFinished(() => guest.close());
  return guest;
}

/** Four strangers fill a table, so that it starts at once. Each comes in through the next of these servers. */
async function quickMatch(servers) {
  const guests = await Promise.all(
    [0, 1, 2, 3].map(async (index) => {
      const [server, token] = [servers[index % servers.length], newSecret()];
      const { code } = (await server.request('/api/quick/sherlock13', { token })).body;
      return join(server.url, code, `P${index}`, { token });
    }),
  );
  await Promise.all(guests.map((guest) => guest.until(() => guest.match)));
  return guests;
}

const accuseWrongly = (guest) => guest.play({ type: 'accuse', suspect: guest.view.hand[0] });

/** Three accuse wrongly. Gives the fourth, who wins. */
async function playOut(guests) {
  const left = new Set(guests);
  while (left.size > 1) {
    const isDue = (guest) => guest.state.live && guest.view.turn === guest.seat;
    await Promise.race([...left].map((guest) => guest.until(() => isDue(guest))));
    const mover = [...left].find(isDue);
    expect(await accuseWrongly(mover)).toEqual({});
    left.delete(mover);
  }
  return [...left][0];
}

async function expectRatedOnce(server, guests, winner) {
  for (const guest of guests) {
    const [rating, ...others] = (await profile(server, guest.token)).ratings;
    expect(others).toEqual([]);
    expect(rating).toMatchObject({ game: 'sherlock13', matches: 1, isProvisional: true });
    expect(Math.sign(rating.points - 1000)).toBe(guest === winner ? 1 : -1);
  }
}

describe('on one server', () => {
  let server;
  beforeAll(async () => {
    server = await TestServer.start();
  });
  afterAll(() => server.stop());

  test('a profile is saved only over the version that was read, and its secret is not stored', async () => {
    const token = newSecret();
    expect((await profile(server, token)).error.code).toBe('no-profile');
    await profile(server, token, '/create');
    await profile(server, token, '/save', { version: 0, parts: { ladder: { sherlock13: 2 } } });
    expect((await profile(server, token, '/save', { version: 0, parts: {} })).error.code).toBe(
      'profile-changed',
    );
    expect(await profile(server, token)).toEqual({
      version: 1,
      parts: { ladder: { sherlock13: 2 } },
      ratings: [],
    });
    const { db } = await openDatabase(server);
    const { rows } = await sql`select * from profiles join profile_keys on id = profile_id`.execute(db);
    await db.destroy();
    expect(JSON.stringify(rows)).toContain('ladder');
    expect(JSON.stringify(rows)).not.toContain(token);
  });

  test('a profile that is too large is refused, and the stored one stays', async () => {
    const token = newSecret();
    await profile(server, token, '/create');
    const { error } = await profile(server, token, '/save', {
      version: 0,
      parts: { a: 'a'.repeat(300_000) },
    });
    expect(error.code).toBe('too-large');
    expect((await profile(server, token)).version).toBe(0);
  });

  test('a match of quick play moves each rating once, through a crash; a merge keeps both, and deleting ends all', async () => {
    const guests = await quickMatch([server]);
    const winner = await playOut(guests);
    await server.restart();
    await winner.until(() => winner.state.live);
    await expectRatedOnce(server, guests, winner);

    const other = guests.find((guest) => guest !== winner).token;
    const merged = await profile(server, winner.token, '/merge', { other });
    expect(merged.ratings).toMatchObject([{ matches: 2 }]);
    expect(await profile(server, other)).toEqual(merged);
    await profile(server, other, '/delete');
    expect((await profile(server, winner.token)).error.code).toBe('no-profile');
  });

  test('the queue is counted, and only rooms that their hosts list are shown', async () => {
    const token = newSecret();
    const { code } = (await server.request('/api/quick/mission007', { token })).body;
    await join(server.url, code, 'Alone', { token });
    await expect
      .poll(async () => (await server.request('/api/quick')).body)
      .toEqual({ sherlock13: 0, mission007: 1 });
    const room = await server.createRoom();
    const host = await join(server.url, room.code, 'Host');
    expect((await server.request('/api/open')).body).toEqual([]);
    await host.send({ type: 'list', open: true });
    expect((await server.request('/api/open')).body).toMatchObject([
      { code: room.code, people: [{ name: 'Host' }] },
    ]);
  });

  async function slowMatch(tokens) {
    const { code } = await server.createRoom('sherlock13', { players: 3 }, { turnMs: 86_400_000, first: 0 });
    const guests = [];
    for (const token of tokens) guests.push(await join(server.url, code, 'P', { token }));
    await Promise.all(guests.map((guest) => guest.send({ type: 'ready', ready: true })));
    await guests[0].until(() => guests[0].match);
    for (const guest of guests) guest.close();
    return code;
  }

  test('three finish a match with a day’s clock over restarts, from "My games" alone, one on a second browser', async () => {
    const tokens = [newSecret(), newSecret(), newSecret()];
    const code = await slowMatch(tokens);
    const second = newSecret();
    await profile(server, tokens[1], '/create');
    await profile(server, second, '/merge', { other: tokens[1] });
    const browsers = tokens.with(1, second);
    for (const [index, seat] of [0, 1, 2, 0, 1].entries()) {
      await server.restart();
      const lists = await Promise.all(browsers.map((token) => profile(server, token, '/games')));
      expect(lists.map(([game]) => game.isYourTurn)).toEqual([0, 1, 2].map((other) => other === seat));
      const guest = await join(server.url, lists[seat][0].code, 'P', { token: browsers[seat] });
      expect(
        await (index < 3 ? guest.play({ type: 'ask-all', symbol: 'eye' }) : accuseWrongly(guest)),
      ).toEqual({});
      guest.close();
    }
    expect(await profile(server, tokens[2], '/games')).toMatchObject([
      { code, stage: 'over', isYourTurn: false },
    ]);
  });

  test('a slow room outlasts the time that others are kept, and is woken when its turn runs out', async () => {
    const tokens = [newSecret(), newSecret(), newSecret()];
    await slowMatch(tokens);
    await server.stop();
    const later = new URL('../support/days-later.js', import.meta.url);
    server.env = { NODE_OPTIONS: `--import ${later}`, DAYS_LATER: '45' };
    await server.start();
    await expect.poll(() => profile(server, tokens[1], '/games')).toMatchObject([{ isYourTurn: true }]);
  });
});

test('a server’s owner can turn off quick play and open rooms', async () => {
  const server = await TestServer.start(['--quick-play', 'off', '--open-rooms', 'off']);
  onTestFinished(() => server.stop());
  expect((await server.request('/api/info')).body).toMatchObject({ quickPlay: false, openRooms: false });
  for (const asked of [['/api/quick'], ['/api/open'], ['/api/quick/sherlock13', { token: newSecret() }]])
    expect((await server.request(...asked)).body.error.code).toBe('turned-off');
});

describe.skipIf(!HAS_CLUSTER)('on PostgreSQL', () => {
  let postgres;
  let redis;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  afterAll(() => Promise.all([postgres.stop(), redis.stop()]));

  test('strangers who come to different processes meet, and are rated once through a takeover', async () => {
    const servers = await startCluster(postgres, redis, 2, []);
    onTestFinished(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
    const guests = await quickMatch(servers);
    const winner = await playOut(guests);
    for (const [index, server] of servers.entries()) {
      await server.restart();
      await join(servers[1 - index].url, winner.table.code, 'P', { token: winner.token });
      await expectRatedOnce(servers[1 - index], guests, winner);
    }
  });

  test('copy-database carries profiles, ratings, "My games" and the keys for push', async () => {
    const alone = await TestServer.start();
    const guests = await quickMatch([alone]);
    const { token } = await playOut(guests);
    await join(alone.url, (await alone.createRoom()).code, 'P', { token });
    const everything = (server) =>
      Promise.all([
        profile(server, token),
        profile(server, token, '/games'),
        server.request('/api/push-key'),
      ]);
    await expect.poll(() => profile(alone, token, '/games')).toHaveLength(1);
    const before = await everything(alone);
    await alone.stop();
    const target = ['--database-url', await postgres.createDatabase()];
    await parlour(['copy-database', '--data', alone.data, ...target]);
    const moved = await TestServer.start(target);
    onTestFinished(() => moved.stop());
    expect(await everything(moved)).toEqual(before);
  });
});
