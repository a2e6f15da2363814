import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Kysely, sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { readProgress } from '../../src/games/mission007/training.ts';
import { keyOf } from '../../src/server/profiles/keys.ts';
import { Subscriptions } from '../../src/server/profiles/subscriptions.ts';
import { checkAll } from '../../src/server/storage/check.ts';
import { openDatabase, sqlitePath } from '../../src/server/storage/open.ts';
import { postgresDialect } from '../../src/server/storage/postgres.ts';
import { migrationsBetween, readVersion } from '../../src/server/storage/schema.ts';
import { openFile } from '../../src/server/storage/sqlite.ts';
import { selectRoom } from '../../src/server/storage/store.ts';
import { parlourHere } from '../cli/in-process.ts';
import { fixturePath, readFixture, versionsOf } from '../support/fixtures.ts';
import {
  accuseWrongly,
  expectRatedOnce,
  join,
  newSecret,
  onBothDatabases,
  profile,
  resultsOf,
  serveAt,
  withDatabase,
} from '../support/players.ts';
import { temporaryFolder } from '../support/server.ts';

const RELEASE = 'release-5c93636';
const FOR_EVER = ['--room-days', '36500', '--record-days', '36500'];

/** Puts a fixture's rows in this place, in the tables of their own version. `statement` changes them first. */
async function restore(version, place, statement = '') {
  copyFileSync(fixturePath(version, 'parlour.db'), sqlitePath(place.data));
  const file = await openFile(sqlitePath(place.data));
  file.exec(statement);
  file.close();
  if (!place.databaseUrl) return place;
  const source = await openDatabase({ data: place.data }, 'read');
  const db = new Kysely({ dialect: await postgresDialect(place.databaseUrl) });
  for (const step of migrationsBetween(0, await readVersion(source), 'postgres'))
    await sql.raw(step).execute(db);
  for (const { name } of (await sql`select name from sqlite_master where type = 'table'`.execute(source.db))
    .rows) {
    const rows = await source.db.selectFrom(name).selectAll().execute();
    await db.deleteFrom(name).execute();
    if (rows.length > 0) await db.insertInto(name).values(rows).execute();
  }
  await Promise.all([source.db.destroy(), db.destroy()]);
  return place;
}

/** Bots had no names, and are now given some. */
const withBotsNamed = (players) =>
  players.map((player) =>
    player.kind === 'bot'
      ? {
          ...player,
          name: expect.stringMatching(/./),
          face: expect.toBeOneOf([null, expect.any(Number)]),
          colour: expect.toBeOneOf([null, expect.any(Number)]),
        }
      : player,
  );

async function expectMatch(server, match) {
  const { body } = await server.request(`/api/matches/${match.id}`);
  expect(body).toMatchObject({ ...match, players: withBotsNamed(match.players) });
}

async function expectRoomsWhole(server, { rooms, finished, table }) {
  for (const { code, token, wins, view } of rooms) {
    const guest = await join(server.url, code, 'Back', { token });
    expect([guest.view, guest.table.seats.map((seat) => seat.wins)]).toMatchObject([view, wins]);
    guest.close();
  }
  await expectMatch(server, finished);
  expect((await server.request(`/api/rooms/${table}`)).body.stage).toBe('lobby');
}

onBothDatabases((newPlace) => {
  test.each(versionsOf('parlour.db').filter((version) => version !== RELEASE))(
    'a database of %s opens whole',
    async (version) => {
      const place = await restore(version, await newPlace());
      const server = await serveAt({ ...place, flags: [...place.flags, ...FOR_EVER] });
      onTestFinished(() => server.stop());
      await expectRoomsWhole(server, readFixture(version, 'database'));
    },
  );

  test('a database that is migrated while the date is years ahead loses nothing', async () => {
    const stored = readFixture(RELEASE, 'database');
    const place = await restore(RELEASE, await newPlace());
    const kept = () =>
      withDatabase(place, ({ db }) =>
        Promise.all([
          db.selectFrom('rooms').select('code').where('saved', 'is not', null).orderBy('code').execute(),
          db.selectFrom('profiles').select('id').orderBy('id').execute(),
          db.selectFrom('matches').select('id').where('saved', 'is not', null).orderBy('id').execute(),
        ]),
      );
    const before = await kept();
    expect(before.map((rows) => rows.length)).not.toContain(0);
    const server = await serveAt(place, { date: stored.slow.dueAt + 800 * DAY_MS });
    onTestFinished(() => server.stop());
    const [waiting] = stored.slow.people;
    await expect.poll(() => profile(server, waiting.token, '/games')).toMatchObject([{ isYourTurn: true }]);
    expect(await kept()).toEqual(before.map((rows) => expect.arrayContaining(rows)));
  });

  test('a room that version 1 rewrote beside a later one is migrated once, and the others keep their checksums', async () => {
    const [rewritten, other] = readFixture('version-3', 'database').rooms.map(({ code }) => code);
    const asVersion1 = `update rooms set saved = replace(rtrim(saved, char(10)), 'P1', 'P7'), log_length = 99 where code = '${rewritten}'`;
    const place = await restore('version-3', await newPlace(), asVersion1);
    await withDatabase(place, async (database) => {
      expect((await selectRoom(database.db, rewritten)).table.members[1].name).toBe('P7');
      expect((await checkAll(database)).damaged).toEqual([]);
      await sql`update rooms set saved = rtrim(saved, ${'\n'}) where code = ${other}`.execute(database.db);
    });
    expect((await withDatabase(place, checkAll)).damaged).toMatchObject([{ id: other }]);
  });

  describe(`a database of ${RELEASE}`, () => {
    const stored = readFixture(RELEASE, 'database');
    const { rooms, friends, slow, listed, quickLobby, cafe, rated, online, sharedProfile, loneProfile } =
      stored;
    const pushService = createServer((_request, response) => response.writeHead(201).end());
    let place;
    let server;
    beforeAll(async () => {
      await once(pushService.listen(0, '127.0.0.1'), 'listening');
      place = await restore(RELEASE, await newPlace());
      const env = {
        PUSH_STAND_IN: `http://127.0.0.1:${pushService.address().port}`,
        NODE_OPTIONS: `--import ${new URL('../support/push-redirect.js', import.meta.url)}`,
      };
      server = await serveAt(place, { env, date: friends.pass.expiresAt - 9 * 60_000 });
    });
    afterAll(async () => {
      await server.stop();
      pushService.close();
    });

    const get = async (path) => (await server.request(path)).body;

    /** Everyone comes back, and finds the room as they last saw it. */
    async function comeBack({ code, people, table }) {
      const guests = [];
      for (const { token } of people) guests.push(await join(server.url, code, 'Back', { token }));
      expect(guests.map((guest) => [guest.nameOf(guest.member), guest.seat])).toEqual(
        people.map(({ name, seat }) => [name, seat]),
      );
      const { title, game, stage, options, settings, champion, votes, seats, access, isSlow, host } = table;
      const [{ table: now }] = guests;
      const kept = seats.map(({ kind, name, face, colour, level, left, wins, pausesLeft }) => ({
        kind,
        name,
        face,
        colour,
        level,
        left,
        wins,
        pausesLeft,
      }));
      expect(now).toMatchObject({
        code,
        title,
        game,
        stage,
        options,
        settings,
        champion,
        votes,
        seats: withBotsNamed(kept),
      });
      expect(now.policy).toMatchObject({ isListed: access === 'open', isRated: access === 'quick' });
      expect([now.policy.absence === 'expected', now.host]).toEqual([
        isSlow,
        access === 'quick' ? null : now.seats[host].member,
      ]);
      return guests;
    }
    const roomAbout = (about) => rooms.find((room) => room.about === about);

    test('has its rated match, which goes on and is rated', async () => {
      const guests = await comeBack(roomAbout('quick'));
      expect([guests[0].view, guests[0].match.id]).toEqual([
        roomAbout('quick').view,
        roomAbout('quick').matchId,
      ]);
      await expectRoomsWhole(server, { ...stored, rooms: rooms.filter(({ about }) => about !== 'quick') });
      await accuseWrongly(guests[0]);
      await expectRatedOnce(server, guests, guests[1]);
    });

    test('has its other matches, with their people, notes and stand-ins', async () => {
      for (const room of rooms.filter(({ about }) => about !== 'quick')) {
        const [guest] = await comeBack(room);
        expect(guest.match.id).toBe(room.matchId);
        if (room.leftAtResult) {
          const back = await join(server.url, room.code, 'Back', { token: room.leftAtResult.token });
          expect(back.table.members.filter(({ name }) => name === room.leftAtResult.name)).toMatchObject([
            { id: back.member, wins: 1 },
          ]);
          expect(await resultsOf(server, back.token)).toMatchObject([
            { id: room.matchId, seat: 1, winner: 1 },
          ]);
        }
        if (room.notes) {
          const { pass } = await guest.send({ type: 'request-transfer' });
          expect(
            (await join(server.url, room.code, 'Moved', { transfer: pass })).state.snapshot.movedNotes,
          ).toBe(room.notes);
        }
      }
    });

    test('has its party, with the queue, the score, the pass and the other game’s options', async () => {
      const { code, leftWithAWin, watcher, removed, pass, otherGames, matchIds, table } = friends;
      const [host] = await comeBack(friends);
      const watching = await join(server.url, code, watcher.name, watcher);
      expect([watching.seat, watching.queue]).toEqual([watcher.seat, table.waiting]);
      expect(host.table.members.filter(({ name }) => name === leftWithAWin.name)).toMatchObject([
        { wins: 1 },
      ]);
      const back = await join(server.url, code, 'Back', { token: leftWithAWin.token });
      expect(back.nameOf(back.member)).toBe(leftWithAWin.name);
      back.close();
      expect((await join(server.url, code, 'Back', { token: removed.token })).state.closed).toBe('removed');
      for (const id of matchIds) expect((await get(`/api/matches/${id}`)).id).toBe(id);

      const moved = await join(server.url, code, 'Moved', { transfer: pass.pass });
      expect([moved.seat, moved.nameOf(moved.member)]).toEqual([pass.seat, friends.people[0].name]);
      await moved.send({ type: 'configure', game: 'mission007' });
      const { players: _, ...options } = otherGames.mission007.options;
      expect(moved.table.options).toMatchObject(options);
    });

    test('has its open room, its queue and its cafe table', async () => {
      await comeBack(listed);
      expect(await get('/api/open')).toMatchObject([{ code: listed.code, policy: { turnMs: 60_000 } }]);
      const [{ token }] = await comeBack(quickLobby);
      expect((await server.request('/api/quick/sherlock13', { token })).body.code).toBe(quickLobby.code);
      const { db } = await openDatabase(place, 'read');
      const tables = await db.selectFrom('cafe_tables').select('id').execute();
      await db.destroy();
      expect(tables).not.toContainEqual({ id: quickLobby.cafeTableId });
      expect((await join(server.url, cafe.code, 'Back', { token: cafe.token })).table.title).toBe(cafe.title);
      expect(await get(`/api/tables/${cafe.id}`)).toEqual({ code: cafe.code });
    });

    test('has its profiles and keys, and rates no match again', async () => {
      await expectMatch(server, rated.match);
      expect((await join(server.url, rated.code, 'Back', { token: rated.token })).match.result.winner).toBe(
        0,
      );
      expect((await join(server.url, online.code, 'Back', { token: online.token })).match.id).toBe(
        online.matchId,
      );
      expect(await resultsOf(server, rated.leaver.token)).toMatchObject([{ id: rated.match.id, seat: 1 }]);
      for (const {
        tokens,
        profile: { version, parts, ratings },
      } of [sharedProfile, loneProfile])
        for (const token of tokens) {
          const found = await profile(server, token);
          expect({ ...found, parts: JSON.parse(found.parts) }).toEqual({
            version,
            parts,
            ratings: ratings.map(({ last: _, ...rating }) => rating),
            browsers: tokens.length,
            browsersFromOldLinks: tokens.length - 1,
          });
        }
      expect(await get('/api/push-key')).toEqual({ publicKey: stored.pushKey });
      const { token, ...subscription } = sharedProfile.subscription;
      const database = await openDatabase(place, 'read');
      expect(await new Subscriptions(database).of([keyOf(token)])).toMatchObject([subscription]);
      expect((await checkAll(database)).damaged).toEqual([]);
      await database.db.destroy();
    });

    test('has links that work until they are replaced, which leaves the player their seats', async () => {
      const [own, other] = sharedProfile.tokens;
      const [newcomer, nextToken] = [newSecret(), newSecret()];
      expect(await profile(server, newcomer, '/merge', { link: other })).toMatchObject({ browsers: 3 });
      const before = await join(server.url, online.code, 'Back', { token: own });
      expect(await profile(server, own, '/revoke-links', { nextToken })).toEqual({ isTokenReplaced: true });
      await before.until(() => before.state.closed === 'signed-out');
      for (const link of [own, other]) {
        expect((await profile(server, newSecret(), '/merge', { link })).error.code).toBe('dead-link');
        expect((await profile(server, link)).error.code).toBe('signed-out');
      }
      expect(await profile(server, newcomer)).toMatchObject({ browsers: 2, browsersFromOldLinks: 0 });
      expect((await join(server.url, online.code, 'Back', { token: nextToken })).member).toBe(before.member);
    });

    test('has its slow match, whose turn runs out when it was going to', async () => {
      const games = () => Promise.all(slow.people.map(({ token }) => profile(server, token, '/games')));
      expect(await games()).toMatchObject(
        [false, true].map((isYourTurn) => [{ code: slow.code, dueAt: slow.dueAt, isYourTurn }]),
      );
      const guests = await comeBack(slow);
      expect([guests[0].view, guests[0].match.id]).toEqual([slow.view, slow.matchId]);
      for (const guest of guests) guest.close();
      await server.skip(slow.dueAt - Date.now() - server.aheadMs + 1000);
      await expect.poll(games).toMatchObject([[{ isYourTurn: true }], [{ isYourTurn: false }]]);
    });
  });
});

async function tablesOnceMigrated(place) {
  await withDatabase(place, () => {});
  const file = await openFile(sqlitePath(place.data));
  onTestFinished(() => void file.close());
  return file.prepare('select name, sql from sqlite_master order by name').all();
}

// This fails if a step is added to a migration that has been released, since those databases never take it.
test.each(versionsOf('parlour.db'))('a database of %s ends with the tables of a new one', async (version) => {
  const migrated = await tablesOnceMigrated(await restore(version, { data: temporaryFolder() }));
  expect(migrated).toEqual(await tablesOnceMigrated({ data: temporaryFolder() }));
});

test.each(versionsOf('training.json'))('the files of %s still open', async (version) => {
  for (const [command, name] of [
    ['replay', 'sherlock13-record'],
    ['replay', 'mission007-record'],
    ['solve', 'sherlock13-notes'],
  ]) {
    const { winner, deals } = JSON.parse(
      (await parlourHere([command, fixturePath(version, `${name}.json`), '--json'])).stdout,
    );
    expect(winner ?? deals).toEqual(expect.any(Number));
  }
  expect(readProgress(readFixture(version, 'training')).bests).toEqual([3]);
});
