import { CompiledQuery, sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { range } from '../../src/core/lists.ts';
import { createLobby } from '../../src/room/state/lobby.ts';
import { seatNewcomer } from '../../src/room/state/seats.ts';
import { keyOf } from '../../src/server/profiles/keys.ts';
import { Links } from '../../src/server/profiles/links.ts';
import { MAX_BROWSERS, Profiles } from '../../src/server/profiles/profiles.ts';
import { Replays } from '../../src/server/profiles/replays.ts';
import { MAX_PROFILE_BYTES, Rows } from '../../src/server/profiles/rows.ts';
import { Subscriptions } from '../../src/server/profiles/subscriptions.ts';
import { backUp } from '../../src/server/storage/backup.ts';
import { checkAll } from '../../src/server/storage/check.ts';
import { copyAll } from '../../src/server/storage/copy.ts';
import { openDatabase, sqlitePath } from '../../src/server/storage/open.ts';
import { openFile } from '../../src/server/storage/sqlite.ts';
import { Store } from '../../src/server/storage/store.ts';
import { onBothDatabases, withDatabase } from '../support/players.ts';
import { temporaryFolder } from '../support/server.ts';

const PROFILE_TABLES = [
  'profiles',
  'profile_secrets',
  'profile_rows',
  'profile_replays',
  'uncollected_results',
  'ratings',
  'subscriptions',
];

const row = (n) => ({ id: `match/${n}`, json: `{"n":${n},"name":"민아"}` });
const rowsFrom = (first, count) => range(count).map((n) => row(first + n));

async function contentsOf({ db }, tables = PROFILE_TABLES) {
  const contents = {};
  for (const table of tables)
    contents[table] = (await db.selectFrom(table).selectAll().execute())
      .map((stored) => JSON.stringify(stored))
      .sort();
  return contents;
}
const NOTHING = Object.fromEntries(PROFILE_TABLES.map((table) => [table, []]));

onBothDatabases((newPlace, dialect) => {
  let place;
  let database;
  let now;
  let store;
  let profiles;
  let links;
  let replays;
  beforeEach(async () => {
    place = await newPlace();
    database = await openDatabase(place);
    now = Date.UTC(2026, 11, 25);
    store = new Store(database, { roomMs: 2 * DAY_MS, recordMs: 10 * DAY_MS }, () => now);
    [profiles, links, replays] = [Profiles, Links, Replays].map((Kind) => new Kind(database, () => now));
  });
  afterEach(() => database.db.destroy());

  const sync = (key, request = {}, on = database) =>
    new Rows(on).sync(key, { cursor: null, rows: [], received: [], ...request });
  const linkOf = async (key) => keyOf((await links.issue(key, null)).link);

  /** Makes a profile with these rows, and gives the cursor after them. */
  async function upload(key, rows, on = database) {
    await new Profiles(on, () => now).create(key);
    let cursor = null;
    for (let first = 0; first < rows.length; first += 250)
      ({ cursor } = await sync(key, { cursor, rows: rows.slice(first, first + 250) }, on));
    return cursor;
  }

  async function download(key, cursor = null, on = database) {
    const pages = [await sync(key, { cursor }, on)];
    while (pages.at(-1).hasMore) pages.push(await sync(key, { cursor: pages.at(-1).cursor }, on));
    const rows = pages.flatMap((page) => page.rows);
    return { rows, fromStart: pages.map((page) => page.isFromStart), cursor: pages.at(-1).cursor };
  }

  const leaveResult = (key, n) =>
    database.db
      .insertInto('uncollected_results')
      .values({ key, ...row(n), finished_at: now })
      .execute();

  async function seatInRoom(key) {
    const lobby = createLobby({ code: 'ABCDEF', game: 'sherlock13' }).value;
    await store.createRoom(seatNewcomer(lobby, 0, { kind: 'person', name: 'P', keys: [key] }));
  }

  /** Something in each of a profile's tables, and a second browser. */
  async function fillProfile(key) {
    await upload(key, rowsFrom(0, 600));
    await profiles.merge(`${key}2`, await linkOf(key));
    await replays.save(key, 'replay', now, '{"moves":"민아"}');
    await leaveResult(`${key}2`, 1000);
    await new Subscriptions(database).add({
      key,
      endpoint: 'e',
      p256dh: 'p',
      auth: 'a',
      text: 't',
      end_text: 'e',
    });
    await sql`insert into ratings select profile_id, 'sherlock13', 25.5, 8.25, 1 from profile_secrets where key = ${key}`.execute(
      database.db,
    );
  }

  test('rows come in pages after a cursor, are never changed, and are not sent back to their sender', async () => {
    const cursor = await upload('a', rowsFrom(0, 600));
    expect(await download('a')).toMatchObject({ rows: rowsFrom(0, 600), fromStart: [true, false, false] });
    expect(await sync('a', { cursor })).toEqual({ cursor, isFromStart: false, rows: [], hasMore: false });
    const offered = [{ ...row(5), json: '"changed"' }, row(600), row(600)];
    expect((await sync('a', { cursor, rows: offered })).rows).toEqual([]);
    expect((await download('a', cursor)).rows).toEqual([row(600)]);
    expect((await download('a')).rows).toEqual(rowsFrom(0, 601));
  });

  test('a cursor that means nothing starts from the beginning', async () => {
    const cursor = await upload('a', rowsFrom(0, 3));
    const others = await upload('b', rowsFrom(0, 3));
    for (const wrong of [
      '',
      '\0',
      others,
      cursor.replace(' 3 ', ' 2 '),
      cursor.replace(' 3 ', ' 99999999999 '),
    ])
      expect(await download('a', wrong)).toMatchObject({ rows: rowsFrom(0, 3), fromStart: [true] });
  });

  test('after a merge, the browser that moved starts again, and the other goes on', async () => {
    const [moved, stayed] = [await upload('a', rowsFrom(0, 4)), await upload('b', rowsFrom(2, 4))];
    await profiles.merge('a', await linkOf('b'));
    expect(await download('b', stayed)).toMatchObject({ rows: rowsFrom(0, 2), fromStart: [false] });
    expect(await download('a', moved)).toMatchObject({
      rows: [...rowsFrom(2, 4), ...rowsFrom(0, 2)],
      fromStart: [true],
    });
    expect((await checkAll(database)).damaged).toEqual([]);
  });

  test('results wait in pages for a browser with no profile, until it says that it has them', async () => {
    await database.db
      .insertInto('uncollected_results')
      .values(range(260).map((n) => ({ key: 'a', ...row(n), finished_at: n })))
      .execute();
    const first = await sync('a', { rows: [row(999)] });
    expect(first).toEqual({ cursor: null, isFromStart: false, rows: rowsFrom(0, 250), hasMore: true });
    const received = first.rows.map(({ id }) => id);
    expect(await sync('a', { received })).toMatchObject({ rows: rowsFrom(250, 10), hasMore: false });
    await profiles.create('a');
    expect((await download('a')).rows).toEqual(rowsFrom(250, 10));
  });

  /** The statements of an ordinary sync: one row goes up, and one result comes down. */
  async function statementsOfSync(key, cursor) {
    await leaveResult(key, 90_000);
    const statements = [];
    const db = database.db.withPlugin({
      transformQuery({ node, queryId }) {
        statements.push(database.db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: async ({ result }) => result,
    });
    const answer = await sync(key, { cursor, rows: [row(90_001)] }, { db, dialect });
    expect(answer).toMatchObject({ isFromStart: false, rows: [row(90_000)], hasMore: false });
    return statements;
  }

  /** Fails if a statement would read rows that it does not need. */
  async function expectNarrow({ sql: text, parameters }) {
    if (dialect === 'postgres') {
      const { rows } = await database.db.executeQuery(
        CompiledQuery.raw(`explain (analyze, buffers, format json) ${text}`, parameters),
      );
      const { Plan: plan } = rows[0]['QUERY PLAN'][0];
      expect(plan['Shared Hit Blocks'] + plan['Shared Read Blocks'], JSON.stringify(plan)).toBeLessThan(20);
      return;
    }
    const file = await openFile(sqlitePath(place.data));
    const plan = file
      .prepare(`explain query plan ${text}`)
      .all(parameters)
      .map(({ detail }) => detail);
    file.close();
    expect(plan).toEqual([expect.stringMatching(/^SEARCH .*\(profile_id=\? AND (id=|seq[=>])\?\)$/)]);
  }

  test('ten years of results sync whole, and an ordinary sync then costs what it did in the first week', async () => {
    const all = rowsFrom(0, 27_000);
    const [week, decade] = [await upload('week', rowsFrom(0, 7)), await upload('decade', all)];
    expect(JSON.stringify((await download('decade')).rows) === JSON.stringify(all)).toBe(true);
    const [few, many] = [await statementsOfSync('week', week), await statementsOfSync('decade', decade)];
    expect(many.map((statement) => statement.sql)).toEqual(few.map((statement) => statement.sql));
    const reads = many.filter((statement) => /^select.*profile_rows/.test(statement.sql));
    expect(reads).toHaveLength(3);
    for (const read of reads) await expectNarrow(read);
    await sql`analyze`.execute(database.db);
    for (const read of reads) await expectNarrow(read);
  });

  test('a full profile refuses more rows, and still gets its results and gives what it has', async () => {
    const cursor = await upload('a', rowsFrom(0, 2));
    await database.db
      .updateTable('profiles')
      .set({ row_bytes: MAX_PROFILE_BYTES - 5 })
      .execute();
    await leaveResult('a', 7);
    expect(await sync('a', { cursor, rows: [row(2)] })).toBe('profile-full');
    expect((await download('a')).rows).toEqual([row(0), row(1), row(7)]);
  });

  test('browsers and links are refused past their limits, and replacing the links makes room', async () => {
    await profiles.create('a');
    const link = await linkOf('a');
    for (const n of range(MAX_BROWSERS - 1)) await profiles.merge(`browser-${n}`, link);
    expect(await profiles.merge('one-more', link)).toBe('too-many-browsers');
    for (const _ of range(99)) await linkOf('a');
    expect(await links.issue('a', null)).toBe('too-many-links');
    await links.revoke('a', 'unused', 'browsers');
    expect(await profiles.merge('one-more', await linkOf('a'))).toBe('merged');
  });

  test('past 16 MiB of replays the oldest go, and the rest go when records do', async () => {
    await profiles.create('a');
    for (const n of range(5)) await replays.save('a', `replay-${n}`, now - 5 + n, 'a'.repeat(4_000_000));
    const kept = () =>
      Promise.all(range(5).map(async (n) => (await replays.find('a', `replay-${n}`)) !== null));
    await store.sweep();
    expect(await kept()).toEqual([false, true, true, true, true]);
    now += 11 * DAY_MS;
    await store.sweep();
    expect(await kept()).not.toContain(true);
  });

  test('a result that waits under a signed-out browser stays the player’s, after its room has gone', async () => {
    await profiles.create('a');
    await profiles.merge('borrowed', await linkOf('a'));
    await leaveResult('borrowed', 1);
    await links.revoke('a', 'unused', 'browsers');
    await links.revoke('a', 'unused', 'links');
    expect([await profiles.mayAct('borrowed'), (await download('a')).rows]).toEqual([false, [row(1)]]);
  });

  test('a profile and a result that nobody has asked for go after two years', async () => {
    await fillProfile('a');
    await leaveResult('nobody', 1);
    now += 729 * DAY_MS;
    await store.sweep();
    expect(await contentsOf(database)).toMatchObject({
      profiles: { length: 1 },
      uncollected_results: { length: 2 },
    });
    now += 2 * DAY_MS;
    await store.sweep();
    expect(await contentsOf(database)).toEqual(NOTHING);
  });

  test('nothing of a deleted profile stays, if no room knows its other browsers', async () => {
    await fillProfile('a');
    await links.revoke('a', 'unused', 'profile');
    expect(await contentsOf(database)).toEqual(NOTHING);
  });

  test('of a deleted profile only keys stay, until its rooms have gone, and later results reach the browser that kept them', async () => {
    await fillProfile('a');
    await seatInRoom('a2');
    await links.revoke('a', 'unused', 'profile');
    await store.sweep();
    expect(await contentsOf(database)).toEqual({
      ...NOTHING,
      profiles: [expect.stringContaining('"parts":"{}"')],
      profile_secrets: [expect.stringContaining('browser'), expect.stringContaining('revoked')],
    });
    await leaveResult('a2', 1);
    now += 3 * DAY_MS;
    await store.sweep();
    expect((await sync('a')).rows).toEqual([row(1)]);
    await sync('a', { received: [row(1).id] });
    expect(await contentsOf(database)).toEqual(NOTHING);
  });

  test.each([
    ["delete from profile_rows where id = 'match/3'", /results/],
    ["update profile_replays set json = '{'", /replay/],
  ])('check names a profile after: %s', async (statement, reason) => {
    await fillProfile('a');
    expect((await checkAll(database)).damaged).toEqual([]);
    await sql.raw(statement).execute(database.db);
    expect((await checkAll(database)).damaged).toMatchObject([
      { kind: 'profile', reason: expect.stringMatching(reason) },
    ]);
  });

  test.runIf(dialect === 'sqlite')(
    'a back-up has every table, and a cursor from after it starts again',
    async () => {
      await fillProfile('a');
      const data = temporaryFolder();
      await backUp(place.data, sqlitePath(data));
      const before = await contentsOf(database);
      await upload('a', [row(700)]);
      const { cursor: later } = await download('a');
      await withDatabase({ data }, async (restored) => {
        expect(await contentsOf(restored)).toEqual(before);
        // Another browser gets there first, so that the cursor's number now belongs to another row.
        await upload('a2', rowsFrom(800, 5), restored);
        expect((await sync('a', { cursor: later }, restored)).isFromStart).toBe(true);
      });
    },
  );

  test.runIf(dialect === 'postgres')(
    'copy-database carries every table of a profile, and the queues',
    async () => {
      const tables = [...PROFILE_TABLES, 'queues', 'members'];
      await withDatabase({ data: temporaryFolder() }, async (source) => {
        await fillProfile('a');
        await seatInRoom('a');
        await database.db.insertInto('queues').values({ id: 'sherlock13', code: 'ABCDEF' }).execute();
        await copyAll(database, source);
        await withDatabase(await newPlace(), async (copy) => {
          await copyAll(source, copy);
          const copied = await contentsOf(copy, tables);
          expect(Object.values(copied)).not.toContainEqual([]);
          expect(copied).toEqual(await contentsOf(database, tables));
        });
      });
    },
  );

  const ROUNDS = dialect === 'postgres' ? 100 : 5;

  /** Profiles that have one row each, with their links. */
  async function people(round, count) {
    const keys = range(count).map((n) => `${round}-${n}`);
    for (const [n, key] of keys.entries()) await upload(key, [row(n)]);
    return [keys, await Promise.all(keys.map(linkOf))];
  }
  const idsOf = async (key) => (await download(key)).rows.map(({ id }) => id).sort();

  test.each([2, 3])('%i merges that cross make one profile with everything', async (count) => {
    for (const round of range(ROUNDS)) {
      const [keys, linkKeys] = await people(round, count);
      const [outcomes] = await Promise.all([
        Promise.all(keys.map((key, n) => profiles.merge(key, linkKeys[(n + 1) % count]))),
        sync(keys[0], { rows: [row(count)] }),
      ]);
      expect(outcomes).toEqual(keys.map(() => 'merged'));
      for (const key of keys) {
        expect((await profiles.find(key)).browsers).toBe(count);
        expect(await idsOf(key)).toEqual(rowsFrom(0, count + 1).map(({ id }) => id));
      }
    }
    expect((await checkAll(database)).damaged).toEqual([]);
  });

  test.each([
    ['the link’s', 1],
    ['its own', 0],
  ])(
    'a merge against a delete of %s profile ends as if one had come first, and no browser is stuck',
    async (_, deleter) => {
      for (const round of range(ROUNDS)) {
        const [keys, linkKeys] = await people(round, 2);
        const steps = [
          () => profiles.merge(keys[0], linkKeys[1]),
          () => links.revoke(keys[deleter], 'unused', 'profile'),
        ];
        const started =
          round % 2
            ? steps.map((step) => step())
            : steps
                .toReversed()
                .map((step) => step())
                .reverse();
        const [merged, { revoked }] = await Promise.all(started);
        const other = keys[1 - deleter];
        const wasMergedFirst = revoked.includes(other);
        expect(merged).toBe(wasMergedFirst || deleter === 0 ? 'merged' : 'dead-link');
        expect(await idsOf(other)).toEqual(wasMergedFirst ? [] : [row(1 - deleter).id]);
        for (const key of keys) {
          await profiles.create(key);
          expect(await profiles.save(key, (await profiles.find(key)).version, '{}')).toBe('saved');
        }
      }
      const orphans =
        await sql`select key from profile_secrets where profile_id not in (select id from profiles)`.execute(
          database.db,
        );
      expect(orphans.rows).toEqual([]);
    },
  );

  test('a new browser that makes a profile while it opens a link ends up in the link’s', async () => {
    for (const round of range(ROUNDS)) {
      const [, [link]] = await people(round, 1);
      const key = `new-${round}`;
      await Promise.all([profiles.create(key), profiles.merge(key, link), profiles.create(key)]);
      expect(await idsOf(key)).toEqual([row(0).id]);
    }
  });
});
