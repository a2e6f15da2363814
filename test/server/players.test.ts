import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import {
  accuseWrongly,
  expectRatedOnce,
  join,
  linkBrowser,
  newProfile,
  newSecret,
  onBothDatabases,
  playOut,
  profile,
  quickMatch,
  resultsOf,
  serveAt,
  slowMatch,
  sync,
} from '../support/players.ts';
import { IS_FULL } from '../support/samples.ts';
import { TestServer } from '../support/server.ts';

onBothDatabases((newPlace) => {
  let server;
  beforeAll(async () => {
    server = await serveAt(await newPlace());
  });
  afterAll(() => server.stop());

  const get = async (path) => (await server.request(path)).body;

  /** Lets time go by, in steps that give the server its turn, until the condition holds. */
  const skipUntil = (holds, stepMs = 5000) =>
    expect
      .poll(async () => (await holds()) || server.skip(stepMs), { timeout: 120_000, interval: 20 })
      .toBeTruthy();

  test('a match of quick play moves each rating once, through a crash; a merge keeps both, and deleting ends all', async () => {
    const guests = await quickMatch([server]);
    const winner = await playOut(guests);
    await server.restart();
    await winner.until(() => winner.state.live);
    await expectRatedOnce(server, guests, winner);

    const other = guests.find((guest) => guest !== winner).token;
    await linkBrowser(server, other, winner.token);
    const merged = await profile(server, winner.token);
    expect(merged.ratings).toMatchObject([{ matches: 2 }]);
    expect(await profile(server, other)).toEqual(merged);
    expect(await resultsOf(server, other)).toHaveLength(1);
    await profile(server, other, '/delete', { nextToken: newSecret() });
    expect((await profile(server, other)).error.code).toBe('no-profile');
    expect((await profile(server, winner.token)).error.code).toBe('signed-out');
  });

  test('someone who leaves a rated match finds the loss among their results, even if their bot won', async () => {
    const [leaver, ...others] = await quickMatch([server]);
    await leaver.send({ type: 'leave' });
    leaver.close();
    for (const guest of others)
      void guest.until(() => guest.view.turn === guest.seat).then(() => accuseWrongly(guest));
    await skipUntil(() => others[0].match.result, 500);
    const [result, ...more] = await resultsOf(server, leaver.token);
    expect([result, more]).toMatchObject([{ seat: 0, isRated: true }, []]);
    expect(result.players[0]).toMatchObject({ left: true, leftOrder: 1, place: 4 });
    expect(result.rating.change).toBeLessThan(0);
    expect(await get(`/api/matches/${result.id}`)).toMatchObject({
      players: result.players,
      winner: result.winner,
    });
  });

  test.each(['', ', through a crash'])(
    'a rated duel that both leave ends with nobody there, and whoever went first loses%s',
    async (crash) => {
      const guests = await quickMatch([server], 2);
      // It is the turn of the one who stays, so the stand-in cannot end the match.
      const last = guests[guests[0].view.turn];
      const first = guests[1 - last.seat];
      first.close();
      await last.until(() => last.table.stalled.includes(first.seat));
      expect(await last.send({ type: 'hand-to-bot', seat: first.seat })).toEqual({});
      last.close();
      if (crash) await server.restart();
      await skipUntil(async () => (await resultsOf(server, first.token)).length > 0, 10_000);
      await expectRatedOnce(server, guests, last);
      const [{ players }] = await resultsOf(server, last.token);
      expect([players[first.seat], players[last.seat]]).toMatchObject([
        { leftOrder: 1, place: 2 },
        { leftOrder: 2, place: 1 },
      ]);
    },
  );

  test('two seats that merge in a rated match are rated once, and the others as usual', async () => {
    const guests = await quickMatch([server]);
    const winner = guests[(guests[0].view.turn + 3) % 4];
    const [one, other, third] = guests.filter((guest) => guest !== winner);
    await linkBrowser(server, one.token, other.token);
    expect(await playOut(guests)).toBe(winner);
    await expectRatedOnce(server, [winner, third], winner);
    expect((await profile(server, other.token)).ratings).toMatchObject([{ matches: 1 }]);
    expect(await resultsOf(server, one.token)).toHaveLength(1);
  });

  test('two browsers of one profile in quick play are one member, and the queue counts them once', async () => {
    const token = await newProfile(server);
    const second = await linkBrowser(server, token);
    const { code } = (await server.request('/api/quick/mission007', { token })).body;
    const phone = await join(server.url, code, 'Alone', { token });
    await expect.poll(() => get('/api/quick')).toEqual({ sherlock13: 0, mission007: 1 });
    expect((await server.request('/api/quick/mission007', { token: second })).body).toEqual({ code });
    const laptop = await join(server.url, code, 'Alone', { token: second, tab: 'other' });
    expect(laptop.state.closed).toBe('elsewhere');
    laptop.remote.takeOver();
    await laptop.until(() => laptop.state.live);
    await phone.until(() => phone.state.closed === 'elsewhere');
    expect(laptop.table).toMatchObject({ startsAt: null, members: [{ id: phone.member }] });
    expect(await get('/api/quick')).toEqual({ sherlock13: 0, mission007: 1 });
  });

  test('only rooms that their hosts list are shown, with their pace, for as long as they are open', async () => {
    const quiet = await join(server.url, (await server.createRoom()).code, 'Host');
    const slow = await join(
      server.url,
      (await server.createRoom('sherlock13', {}, { turnMs: DAY_MS })).code,
      'Slow',
    );
    const gone = await join(server.url, (await server.createRoom()).code, 'Gone');
    expect(await get('/api/open')).toEqual([]);
    for (const host of [quiet, slow, gone]) await host.send({ type: 'list', open: true });
    expect(await get('/api/open')).toHaveLength(3);
    slow.close();
    gone.close();

    const shown = (host, turnMs) => ({
      code: host.table.code,
      game: 'sherlock13',
      stage: 'lobby',
      title: null,
      people: [expect.objectContaining({ name: host.table.seats[0].name })],
      policy: expect.objectContaining({ turnMs }),
    });
    const listed = async () => new Set(await get('/api/open'));
    await skipUntil(async () => (await listed()).size < 3);
    await server.skip(15 * 60_000);
    await expect.poll(listed).toEqual(new Set([shown(quiet, 60_000), shown(slow, DAY_MS)]));
  });

  test('three finish a match with a day’s clock over restarts, from "My games" alone, one on a second browser', async () => {
    const tokens = [newSecret(), await newProfile(server), newSecret()];
    const code = await slowMatch(server, tokens);
    const browsers = tokens.with(1, await linkBrowser(server, tokens[1]));
    for (const [index, seat] of [0, 1, 2, 0, 1].entries()) {
      if (IS_FULL || index === 1) await server.restart();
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

  test('players who are away when a slow match ends get its result once, with or without a profile', async () => {
    const [bare, kept, mover] = [newSecret(), await newProfile(server), newSecret()];
    const second = await linkBrowser(server, kept);
    for (const away of [bare, kept]) {
      const code = await slowMatch(server, [mover, away]);
      const guest = await join(server.url, code, 'P', { token: mover });
      await accuseWrongly(guest);
      const { record: _, ...result } = guest.match.result;
      const row = { id: `match/${result.id}`, json: expect.any(String) };

      // An answer that was lost on its way comes again.
      await sync(server, away);
      const { rows, cursor } = await sync(server, away);
      expect(rows).toEqual([row]);
      expect(JSON.parse(rows[0].json)).toEqual({ ...result, seat: 1 });
      await join(server.url, code, 'P', { token: away });
      expect((await sync(server, away, { cursor, received: cursor ? [] : [row.id] })).rows).toEqual([]);
      expect((await sync(server, away, { cursor })).rows).toEqual([]);
    }
    expect(await resultsOf(server, second)).toMatchObject([{ seat: 1, winner: 1 }]);
    expect(await resultsOf(server, mover)).toMatchObject([{ seat: 0 }, { seat: 0 }]);
  });

  test('among 55 slow matches, "My games" begins with the old one that waits', async () => {
    const token = newSecret();
    const code = await slowMatch(server, [token, newSecret()]);
    await Promise.all(Array.from({ length: 54 }, () => slowMatch(server, [token, newSecret()], 1)));
    const games = await profile(server, token, '/games');
    expect(games.filter(({ isYourTurn }) => isYourTurn)).toEqual([games[0]]);
    expect([games[0].code, games.length]).toEqual([code, 51]);
  });

  test('a slow room outlasts the time that others are kept, and is woken when its turn runs out', async () => {
    const tokens = [newSecret(), newSecret(), newSecret()];
    await slowMatch(server, tokens);
    await server.stop();
    await server.skip(45 * DAY_MS);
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
