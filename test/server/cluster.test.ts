import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PARLOUR, parlour } from '../support/cli.ts';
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
