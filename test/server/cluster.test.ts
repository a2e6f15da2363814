import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { PARLOUR, parlour } from '../support/cli.ts';
import { finishMatch } from '../support/club-matches.ts';
import { clubOf, Person, SETUP } from '../support/clubs.ts';
import {
  expectRatedOnce,
  join,
  linkBrowser,
  newProfile,
  newSecret,
  playOut,
  profile,
  quickMatch,
  sync,
  withDatabase,
} from '../support/players.ts';
import { startProxy } from '../support/proxy.ts';
import { Guest, keepAsking, startMatch, TestServer } from '../support/server.ts';
import { HAS_CLUSTER, startCluster, startPostgres, startRedis } from '../support/services.ts';

describe.skipIf(!HAS_CLUSTER)('a cluster', () => {
  let postgres;
  let redis;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  afterAll(() => Promise.all([postgres.stop(), redis.stop()]));

  async function cluster(size, flags = []) {
    const servers = await startCluster(postgres, redis, size, flags);
    onTestFinished(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
    return servers;
  }

  /** A match held by the first server, with players who came in through all of them, asking away. */
  async function busyMatch(servers) {
    const { code, guests } = await startMatch(
      servers[0],
      'sherlock13',
      { players: 4 },
      { urlOf: (seat) => servers[seat % servers.length].url },
    );
    const asking = keepAsking(guests);
    await asking.more(8);
    return {
      code,
      guests,
      asking,
      /** Play has gone on for all four, and a newcomer's fresh view holds every acknowledged move. */
      async expectWhole(server) {
        await asking.more(12);
        asking.stop();
        const acknowledged = [...asking.acknowledged];
        const watcher = await Guest.join(server.url, code, 'Watcher');
        for (const { index, turn } of acknowledged) expect(watcher.view.turns[index]).toMatchObject(turn);
        expect(watcher.table.seats.map(({ present }) => present)).toEqual([true, true, true, true]);
        for (const guest of [watcher, ...guests]) guest.close();
      },
    };
  }

  test.each(['SIGKILL', 'SIGTERM'])(
    'after %s its rooms go on elsewhere, with all players in one room',
    async (signal) => {
      const servers = await cluster(3);
      const match = await busyMatch(servers);
      await servers[0].stop(signal);
      await match.expectWhole(servers[2]);
    },
  );

  /** An old process and a newer one, on one database and with no Redis. */
  async function withoutRedis() {
    const flags = ['--database-url', await postgres.createDatabase()];
    const servers = [await TestServer.start(flags), await TestServer.start(flags)];
    onTestFinished(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
    return servers;
  }

  test('without Redis, a match moves whole to the new process during a deploy, while the old one still runs', async () => {
    const [old, fresh] = await withoutRedis();
    let target = old;
    const balancer = await startProxy(() => target.port);
    onTestFinished(balancer.close);
    const { code, guests } = await startMatch(
      old,
      'sherlock13',
      { players: 2 },
      { urlOf: () => balancer.url },
    );
    const ask = (seat) => guests[seat].play({ type: 'ask-one', target: 1 - seat, symbol: 'eye' });
    expect(await ask(0)).toEqual({});

    // The player on turn reloads. The other one is only waiting, and so the old process has nothing to write.
    target = fresh;
    guests[1].close();
    guests[1] = await join(fresh.url, code, 'P1', { token: guests[1].token });
    expect(await ask(1)).toEqual({});
    await guests[0].until(() => guests[0].state.live && guests[0].view.turns.length === 2);
    expect(await ask(0)).toEqual({});
    await old.stop();
    expect(await ask(1)).toEqual({});
    guests[0].close();
  });

  test('without Redis, an older process says why it cannot seat a player, until the newer one has gone', async () => {
    const [old, fresh] = await withoutRedis();
    const { code } = (await fresh.request('/api/tables/window-table', {})).body;
    await join(fresh.url, code, 'A');
    expect((await old.request('/api/tables/window-table', {})).body.code).toBe(code);
    const late = new Guest(old.url, code, 'B');
    onTestFinished(() => late.close());
    await late.until(() => late.remote.status.get().problem);
    expect(late.remote.status.get().problem).toMatchObject({
      code: 'held-elsewhere',
      message: expect.stringContaining('--redis-url'),
    });
    await fresh.stop('SIGKILL');
    await late.until(() => late.state.live);
    expect(late.table.members.map(({ name }) => name)).toEqual(['A', 'B']);
  });

  test('a frozen process that wakes up cannot write to the room that it has lost', async () => {
    const servers = await cluster(2);
    const match = await busyMatch(servers);
    servers[0].child.kill('SIGSTOP');
    await match.asking.more(10);
    servers[0].child.kill('SIGCONT');
    await match.expectWhole(servers[0]);
  });

  test.each(['Redis', 'PostgreSQL'])('a restart of %s loses nothing', async (name) => {
    const servers = await cluster(2);
    const match = await busyMatch(servers);
    const service = name === 'Redis' ? redis : postgres;
    await service.stop();
    const [guest] = match.guests;
    if (service === postgres) await guest.until(() => guest.state.storageFailing);
    await service.start();
    await match.expectWhole(servers[1]);
    expect(servers.map(({ child }) => child.exitCode)).toEqual([null, null]);
  });

  test('a program finds its room again through an address that it has learned', async () => {
    const servers = await cluster(2);
    const { code } = await servers[0].createRoom('sherlock13', { players: 2 }, { first: 0 });
    const person = await Guest.join(servers[0].url, code, 'Person');
    await person.send({ type: 'ready', ready: true });
    const program = parlour([
      'join',
      `${servers[0].url}/r/${code}`,
      '--json',
      '--',
      process.execPath,
      PARLOUR,
      'bot',
      'sherlock13',
    ]);
    await person.until(() => person.match);
    await servers[0].stop('SIGKILL');
    await person.play({ type: 'accuse', suspect: person.view.hand[0] });
    expect(JSON.parse((await program).stdout)).toEqual({ seat: 1, winner: 1 });
    person.close();
  });

  test('invitations use the shared site, and every process admits the others', async () => {
    const [one, other] = await cluster(2, ['--site-url', 'https://games.example.com']);
    expect((await one.createRoom()).url).toMatch(/^https:\/\/games.example.com\/r\//);
    expect((await one.request('/api/info', undefined, { origin: other.url })).status).toBe(200);
    expect((await fetch(one.url)).headers.get('content-security-policy')).toContain(
      other.url.replace('http', 'ws'),
    );
  });

  test('strangers who come to different processes meet, and are rated once through a takeover', async () => {
    const servers = await cluster(2);
    const guests = await quickMatch(servers);
    const winner = await playOut(guests);
    for (const [index, server] of servers.entries()) {
      await server.restart();
      await join(servers[1 - index].url, winner.table.code, 'P', { token: winner.token });
      await expectRatedOnce(servers[1 - index], guests, winner);
    }
  });

  const databaseOf = ({ flags }) => ({ databaseUrl: flags[flags.indexOf('--database-url') + 1] });

  test('150 arrivals for quick play are all dealt in, and make no more rooms than matches', async () => {
    const servers = await cluster(2, ['--requests-per-minute', '100000']);
    async function arrive(server) {
      const token = newSecret();
      for (;;) {
        const { body } = await server.request('/api/quick/sherlock13', { token });
        expect(body).not.toHaveProperty('error');
        const guest = await join(server.url, body.code, 'P', { token });
        await guest.until(() => guest.state.closed || guest.match);
        if (!guest.state.closed && guest.seat !== null) return guest;
        await guest.until(() => guest.state.closed);
        expect(guest.state.closed).toBeOneOf(['reserved', 'room-full']);
      }
    }
    const dealt = [];
    const arrivals = Array.from({ length: 150 }, (_, n) =>
      arrive(servers[n % 2]).then((guest) => dealt.push(guest)),
    );
    // The last may be left alone in the queue.
    await Promise.race([
      Promise.all(arrivals),
      expect.poll(() => dealt.length, { timeout: 280_000 }).toBeGreaterThan(148),
    ]);
    const matches = new Set(dealt.map((guest) => guest.match.id)).size;
    const rooms = await withDatabase(databaseOf(servers[0]), ({ db }) =>
      db.selectFrom('rooms').select('code').execute(),
    );
    expect(rooms.length - matches).toBeOneOf([0, 1]);
  });

  test('a browser is signed out of a room that another process holds', async () => {
    const [one, other] = await cluster(2);
    const token = await newProfile(one);
    const guest = await join(other.url, (await other.createRoom()).code, 'P', {
      token: await linkBrowser(one, token),
    });
    await profile(one, token, '/sign-out-others', { nextToken: newSecret() });
    await guest.until(() => guest.state.closed);
    expect(guest.state.closed).toBe('signed-out');
  });

  test('a process whose database a later version has migrated stores no more, and says so', async () => {
    const [server] = await cluster(1);
    const { guests } = await startMatch(server, 'sherlock13', { players: 2 });
    await withDatabase(databaseOf(server), async ({ db }) => {
      await sql`update schema_version set version = version + 1`.execute(db);
      void guests[0].play({ type: 'ask-one', target: 1, symbol: 'eye' });
      expect((await server.request('/api/rooms', { game: 'sherlock13' })).status).toBe(503);
      await expect.poll(() => server.logs).toContain('A later Parlour has upgraded the database');
      await guests[1].until(() => !guests[1].state.live);
      expect((await server.request('/healthz')).status).toBe(503);
      expect([guests[1].view.turns, await db.selectFrom('moves').selectAll().execute()]).toEqual([[], []]);
    });
    for (const guest of guests) guest.close();
  });

  test('a tournament takes sign-ups and one draw through two processes at once, and outlasts the loss of one', async () => {
    const servers = await cluster(2);
    const [organiser] = await clubOf(servers[0], 'Owner');
    const { id } = await organiser.ask('create-tournament', { setup: SETUP });
    const players = range(16).map((number) => new Person(servers[number % 2], `P${number}`));
    await Promise.all(players.map((player) => player.signUp(id)));
    const twins = servers.map((server) => new Person(server, 'Owner', organiser.token));
    const draws = await Promise.all(twins.map((twin) => twin.command(id, { type: 'draw', rounds: 0 })));
    expect(draws.map(({ error }) => error?.code).sort()).toEqual(['tournament-changed', undefined]);

    const views = await Promise.all(players.map((player) => player.post(`tournaments/${id}`)));
    const seated = players.flatMap((player, index) => {
      const { code } = views[index].rounds[0].tables[0];
      return code ? join(player.server.url, code, player.name, { token: player.token }) : [];
    });
    await finishMatch(await Promise.all(seated));
    await servers[0].stop('SIGKILL');
    const points = async () => (await twins[1].post(`tournaments/${id}`)).standings.map((row) => row.points);
    await expect.poll(points).toEqual([100, 67, 33, ...Array(13).fill(0)]);
  });

  test('copy-database carries profiles, results, ratings, "My games" and the keys for push', async () => {
    const alone = await TestServer.start();
    const guests = await quickMatch([alone]);
    const { token } = await playOut(guests);
    await join(alone.url, (await alone.createRoom()).code, 'P', { token });
    const everything = (server) =>
      Promise.all([
        profile(server, token),
        sync(server, token),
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

  test('a SQLite installation is copied whole, and only into an empty database', async () => {
    const alone = await TestServer.start();
    const over = await startMatch(alone, 'sherlock13', { players: 2 });
    await over.guests[0].play({ type: 'accuse', suspect: 'adler' });
    const going = await startMatch(alone, 'sherlock13', { players: 2 });
    await going.guests[0].play({ type: 'ask-one', target: 1, symbol: 'eye' });
    const record = await alone.request(`/api/rooms/${over.code}/record`);
    for (const guest of [...over.guests, ...going.guests]) guest.close();
    await alone.stop();

    const target = ['--database-url', await postgres.createDatabase()];
    const copy = () => parlour(['copy-database', '--data', alone.data, ...target]);
    expect((await copy()).stdout).toBe('Copied rooms: 2, moves: 2, records: 1.\n');
    expect(await copy()).toMatchObject({ status: 2, stderr: expect.stringContaining('already holds rooms') });
    const moved = await TestServer.start(target);
    onTestFinished(() => moved.stop());
    expect(await moved.request(`/api/rooms/${over.code}/record`)).toEqual(record);
    const returned = await Guest.join(moved.url, going.code, 'P0', { token: going.guests[0].token });
    expect(returned.view).toEqual(going.guests[0].view);
    returned.close();
  });
});
