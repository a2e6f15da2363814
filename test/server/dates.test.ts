import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { range } from '../../src/core/lists.ts';
import {
  accuseWrongly,
  newProfile,
  newSecret,
  onBothDatabases,
  profile,
  serveAt,
  slowMatch,
  withDatabase,
} from '../support/players.ts';
import { startMatch } from '../support/server.ts';

onBothDatabases((newPlace) => {
  async function serve() {
    const place = await newPlace();
    const server = await serveAt(place);
    onTestFinished(() => server.stop());
    return { place, server };
  }

  async function restartWithDateMoved(server, days, whileStopped = () => {}) {
    await server.stop();
    await whileStopped();
    await server.skip(days * DAY_MS);
    await server.start();
  }

  async function playMatch(server) {
    const { code, guests } = await startMatch(server, 'sherlock13', { players: 2 });
    await accuseWrongly(guests[0]);
    for (const guest of guests) guest.close();
    return [`/api/rooms/${code}`, `/api/matches/${guests[0].match.id}`];
  }

  const statuses = (server, paths) =>
    Promise.all(paths.map(async (path) => (await server.request(path)).status));
  const slowGame = async (server, token) => (await profile(server, token, '/games'))[0];

  test('a start with the date years out, either way, erases nothing and costs a slow match one turn', async () => {
    const { server } = await serve();
    const token = await newProfile(server);
    const paths = await playMatch(server);
    await slowMatch(server, [newSecret(), token, newSecret()]);

    await restartWithDateMoved(server, 800);
    await expect.poll(() => slowGame(server, token)).toMatchObject({ isYourTurn: true });
    await restartWithDateMoved(server, -1600);
    paths.push(...(await playMatch(server)));
    await restartWithDateMoved(server, 800);

    expect(await statuses(server, paths)).toEqual([200, 200, 200, 200]);
    expect(await profile(server, token)).toHaveProperty('parts');
    // The turn that began under the wrong date runs out tomorrow, and not in two years.
    await expect
      .poll(async () => (await slowGame(server, token)).dueAt - Date.now())
      .toBeLessThan(2 * DAY_MS);
    expect(await slowGame(server, token)).toMatchObject({ stage: 'playing' });
  });

  test('a room that is due is woken behind 60 that stay due', async () => {
    const { place, server } = await serve();
    const token = newSecret();
    const code = await slowMatch(server, [newSecret(), token]);
    // Opening these changes nothing, so they are due again as soon as they close.
    const stuck = await Promise.all(range(60).map(async () => (await server.createRoom()).code));
    await restartWithDateMoved(server, 2, () =>
      withDatabase(place, async ({ db }) => {
        await db.updateTable('rooms').set({ due_at: 1 }).where('code', 'in', stuck).execute();
      }),
    );
    await expect.poll(() => slowGame(server, token)).toMatchObject({ code, isYourTurn: true });
  });
});
