import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { seededRandom } from '../../src/core/random.ts';
import { beginMatch } from '../../src/room/state/lifecycle.ts';
import { createLobby } from '../../src/room/state/lobby.ts';
import { Profiles } from '../../src/server/profiles/profiles.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { Superseded } from '../../src/server/storage/schema.ts';
import { Store } from '../../src/server/storage/store.ts';
import { NotTheOwner } from '../../src/server/storage/writer.ts';
import { temporaryFolder } from '../support/server.ts';
import { HAS_CLUSTER, startPostgres } from '../support/services.ts';

const CODE = 'ABCDEF';
const table = createLobby({ code: CODE, game: 'sherlock13' }).value;
const entry = (until) => ({ until });
const commit = (change) => ({ resetLog: false, logIndex: 0, entries: [], finished: [], ...change });
const dealt = (game) => beginMatch(createLobby({ code: CODE, game }).value, seededRandom(1));
const playing = dealt('sherlock13');
const finished = (id) => ({
  id,
  game: 'sherlock13',
  kind: 'friends',
  at: 1,
  options: playing.options,
  players: [
    {
      kind: 'person',
      name: "민지'; --",
      level: null,
      left: false,
      face: 3,
      colour: 1,
      leftOrder: null,
      place: 1,
    },
  ],
  winner: 0,
  isRated: false,
  counts: true,
  record: { format: 1, game: 'sherlock13', options: playing.options, setup: playing.match.setup, moves: [] },
});
const ending = (id) => ({ match: finished(id), keys: [] });

let postgres;
beforeAll(async () => {
  if (HAS_CLUSTER) postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

for (const dialect of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(dialect === 'PostgreSQL' && !HAS_CLUSTER)(dialect, () => {
    let place;
    let database;
    let store;
    let now;
    const write = (change, owner = 'first') =>
      store.writer.write({ code: CODE, owner, commit: commit(change) });

    beforeEach(async () => {
      place = {
        data: temporaryFolder(),
        databaseUrl: dialect === 'SQLite' ? undefined : await postgres.createDatabase(),
      };
      database = await openDatabase(place);
      now = Date.UTC(2026, 11, 25);
      store = new Store(database, { roomMs: 2 * DAY_MS, recordMs: 10 * DAY_MS }, () => now);
      await store.createRoom(table);
      await store.passRoom(CODE, null, 'first');
    });
    afterEach(() => database.db.destroy());

    test('a code is given out once', async () => {
      expect(await store.createRoom({ ...table, game: 'mission007' })).toBe('code-taken');
      expect((await store.findRoom(CODE)).table).toEqual(table);
      expect(await store.findRoom('ZZZZZZ')).toBeNull();
    });

    test('a commit that comes twice is stored once, and a new match empties the log', async () => {
      await write({ entries: [entry(1), entry(2)] });
      await write({ logIndex: 2, entries: [entry(3)], finished: [ending('a')] });
      await write({ logIndex: 2, entries: [entry(3)], finished: [ending('a')] });
      expect((await store.loadRoom(CODE)).log).toEqual([1, 2, 3].map(entry));
      await write({ resetLog: true, entries: [entry(9)], table: playing });
      expect(await store.loadRoom(CODE)).toEqual({ table: playing, log: [entry(9)] });
    });

    test('a move keeps any text, among the commits of other rooms', async () => {
      const words = ['민지', '🕵️', '"\'\\', '\\u0041', '\u0000', '\ud83d', '\n', '$1 ?'];
      const entries = words.map((word) => ({ move: { seat: 0, type: 'call', words: [word] } }));
      const [own, unknown] = await Promise.allSettled([
        write({ entries, table: dealt('mission007') }),
        store.writer.write({ code: 'ZZZZZZ', owner: 'first', commit: commit({ entries }) }),
      ]);
      expect(own.status).toBe('fulfilled');
      expect(unknown.reason).toBeInstanceOf(NotTheOwner);
      expect((await store.loadRoom(CODE)).log).toEqual(entries);
    });

    test('one of several takeovers wins, and the old owner can no longer write', async () => {
      const wins = await Promise.all(['a', 'b', 'c'].map((owner) => store.passRoom(CODE, 'first', owner)));
      expect(wins.filter(Boolean)).toHaveLength(1);
      const [stale, fresh] = await Promise.allSettled([
        write({ entries: [entry(1)] }),
        write({ entries: [entry(2)] }, 'abc'[wins.indexOf(true)]),
      ]);
      expect(stale.reason).toBeInstanceOf(NotTheOwner);
      expect(fresh.status).toBe('fulfilled');
      expect((await store.loadRoom(CODE)).log).toEqual([entry(2)]);
    });

    test('a record outlasts its room, and both then say that they have expired', async () => {
      await write({ entries: [entry(1)], finished: [ending('a')] });
      now += 1;
      await write({ logIndex: 1, table, finished: [ending('b')] });
      now += 3 * DAY_MS;
      expect(await store.findRoom(CODE)).toBe('expired');
      await store.sweep();
      expect(await store.findRoom(CODE)).toBe('expired');
      expect(await database.db.selectFrom('moves').selectAll().execute()).toEqual([]);
      expect(await store.findMatch('code', CODE)).toEqual(finished('b'));
      expect(await store.findMatch('id', 'a')).toEqual(finished('a'));
      now += 8 * DAY_MS;
      await store.sweep();
      expect(await store.findMatch('id', 'a')).toBe('expired');
    });

    test('long after it expired, a link is forgotten, however many there are', async () => {
      await write({ finished: Array.from({ length: 300 }, (_, index) => ending(`match-${index}`)) });
      now += 400 * DAY_MS;
      await store.sweep();
      expect([
        await store.findRoom(CODE),
        await database.db.selectFrom('matches').select('id').execute(),
      ]).toEqual([null, []]);
    });

    test('a move replaces a stray row in its place', async () => {
      await database.db
        .insertInto('moves')
        .values({ code: CODE, position: 0, entry: '{"until":7}' })
        .execute();
      await write({ entries: [entry(1)] });
      expect((await store.loadRoom(CODE)).log).toEqual([entry(1)]);
    });

    test('a room in use does not expire', async () => {
      now += 1.5 * DAY_MS;
      await store.touchRooms([CODE]);
      now += 1.5 * DAY_MS;
      await store.sweep();
      expect((await store.findRoom(CODE)).table).toEqual(table);
    });

    test("friends who scan a table's card at once get one room", async () => {
      const pointer = { table: 'cafe_tables', id: 'table' };
      const open = (code, from) => store.createRoom({ ...table, code }, { pointer, from });
      const codes = ['AAAAAA', 'BBBBBB'];
      const outcomes = await Promise.all(codes.map((code) => open(code, null)));
      expect(outcomes.toSorted()).toEqual(['created', 'overtaken']);
      const made = codes[outcomes.indexOf('created')];
      expect(await store.currentRoom(pointer)).toBe(made);
      expect(await store.findRoom(codes[outcomes.indexOf('overtaken')])).toBeNull();
      await open('CCCCCC', made);
      expect(await store.currentRoom(pointer)).toBe('CCCCCC');
    });

    test.runIf(dialect === 'SQLite')(
      'a full disk fails a commit whole, and it goes through once there is room',
      async () => {
        const big = { entries: Array.from({ length: 5000 }, (_, index) => entry(index)) };
        await sql`pragma max_page_count = 1`.execute(database.db);
        await expect(write(big)).rejects.toThrow(/full/);
        expect((await store.loadRoom(CODE)).log).toEqual([]);
        await sql`pragma max_page_count = 100000`.execute(database.db);
        await write(big);
        expect((await store.loadRoom(CODE)).log).toEqual(big.entries);
      },
    );

    test('once a later version has migrated the database, this one writes nothing', async () => {
      await sql`update schema_version set version = version + 1`.execute(database.db);
      await expect(write({ entries: [entry(1)] })).rejects.toThrow(NotTheOwner);
      for (const attempt of [
        () => store.createRoom({ ...table, code: 'AAAAAA' }),
        () => store.releaseRoom(CODE, 'first'),
        () => store.tryWriting(),
        () => store.sweep(),
        () => new Profiles(database).create('key'),
      ])
        await expect(attempt()).rejects.toThrow(Superseded);
      expect(await store.loadRoom(CODE)).toEqual({ table, log: [] });
    });

    test('a database from a later version is refused untouched', async () => {
      await sql`update schema_version set version = 99`.execute(database.db);
      await expect(openDatabase(place)).rejects.toThrow(/version 99, from a later Parlour/);
      expect(await database.db.selectFrom('schema_version').selectAll().execute()).toEqual([{ version: 99 }]);
    });
  });
}
