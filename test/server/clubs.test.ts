import { join as joinPath } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { CLUB_KEYS } from '../../src/server/storage/club-schema.ts';
import { copyAll } from '../../src/server/storage/copy.ts';
import { sweep } from '../../src/server/storage/sweep.ts';
import { parlour } from '../support/cli.ts';
import { finishMatch, playMatch } from '../support/club-matches.ts';
import { CAFE, clubOf, Person, SETUP } from '../support/clubs.ts';
import {
  join,
  linkBrowser,
  newSecret,
  onBothDatabases,
  profile,
  serveAt,
  withDatabase,
} from '../support/players.ts';
import { TestServer, temporaryFolder } from '../support/server.ts';

const DAY_MS = 86_400_000;
const today = () => new Date().toISOString().slice(0, 10);
const tableOf = ({ standings }) =>
  standings.sherlock13.map(({ name, played, wins, points }) => [name, played, wins, points]);
const refusalOf = ({ error }) => error?.code;

const STAFF_ROUTES = {
  rename: { title: 'Mine' },
  seasons: { length: 'week' },
  'replace-invitation': {},
  'replace-staff-link': {},
  export: {},
  delete: {},
  cafe: {},
  'save-cafe': { cafe: CAFE, tables: [], known: [] },
  tables: {},
  attend: { table: 'any-table', action: 'reset' },
  week: { weeksAgo: 0 },
  'create-tournament': { setup: SETUP },
  'delete-tournament': { tournament: 'any-tournament' },
};
const MEMBER_ROUTES = ['page', 'members', 'standings', 'rivalries', 'room', 'remove'];

/** A club with a row in every table. */
async function busyClub(server) {
  const people = await clubOf(server, 'Ann', 'Bo');
  const [table] = await people[0].openCafe(['Window']);
  await playMatch(people, (await server.request(`/api/tables/${table.id}`, {})).body.code);
  await people[0].ask('daily', { game: 'sherlock13', date: today(), marks: '✅' });
  await people[0].ask('create-tournament', { setup: SETUP });
  return people;
}

const rowCounts = (database) =>
  Promise.all(
    Object.keys(CLUB_KEYS).map(
      async (table) => (await database.db.selectFrom(table).selectAll().execute()).length,
    ),
  );

onBothDatabases((newPlace, dialect) => {
  let server;
  beforeAll(async () => {
    server = await serveAt(await newPlace());
    return () => server.stop();
  });

  async function ownServer(settings = {}) {
    const place = await newPlace();
    const own = await serveAt(place, settings);
    onTestFinished(() => own.stop());
    return { place, own };
  }

  test('a match counts when two members played, and ranks them among its people', async () => {
    const [ann, bo] = await clubOf(server, 'Ann', 'Bo');
    const guest = new Person(server, 'Guest');
    await playMatch([guest, ann]);
    await playMatch([guest, ann, bo]);
    await playMatch([ann, bo]);
    const page = await ann.page();
    expect(tableOf(page)).toEqual([
      ['Bo', 2, 2, 200],
      ['Ann', 2, 0, 50],
    ]);
    expect(page.rivalries).toMatchObject([{ name: 'Bo', played: 2, ahead: 0, behind: 2 }]);
    expect(page.matches.map(({ players }) => players[0].name)).toEqual(['Bo', 'Bo']);
  });

  test("a season ends at the club's own midnight, and stays", async () => {
    const { own } = await ownServer({ date: Date.parse('2027-01-31T23:30+09:00') });
    const [ann, bo] = await clubOf(own, 'Ann', 'Bo');
    await playMatch([ann, bo]);
    await own.skip(3_600_000);
    await playMatch([bo, ann]);
    const page = await ann.page();
    expect([page.seasons, tableOf(page)[0]]).toEqual([
      ['2027-02-01/2027-02-28', '2027-01-01/2027-01-31'],
      ['Ann', 1, 1, 100],
    ]);
    expect((await ann.ask('standings', { season: page.seasons[1], game: 'sherlock13' }))[0].name).toBe('Bo');
  });

  test('a member cannot do what staff can, and another club cannot see it at all', async () => {
    const [[ann, bo], [rival]] = [await clubOf(server, 'Ann', 'Bo'), await clubOf(server, 'Rival')];
    for (const [route, body] of Object.entries(STAFF_ROUTES))
      expect(refusalOf(await bo.ask(route, body)), route).toBe('not-staff');
    for (const route of [...MEMBER_ROUTES, ...Object.keys(STAFF_ROUTES)])
      expect(refusalOf(await rival.ask(route, { club: ann.club })), route).toBe('club-not-found');
    const [table] = await ann.openCafe(['Window']);
    expect(refusalOf(await rival.ask('attend', { table: table.id, action: 'reset' }))).toBe(
      'table-not-found',
    );
    expect(
      refusalOf(
        await rival.ask('save-cafe', { cafe: CAFE, tables: [{ id: table.id, name: 'Mine' }], known: [] }),
      ),
    ).toBe('cafe-changed');
    const { id } = await ann.ask('create-tournament', { setup: SETUP });
    await rival.ask('delete-tournament', { tournament: id });
    expect(await rival.post(`tournaments/${id}`)).toMatchObject({ id, club: null });
    expect((await bo.page()).staffSecret).toBeNull();
  });

  test('links can be replaced, and members removed or leave', async () => {
    const [ann, bo, cy] = await clubOf(server, 'Ann', 'Bo', 'Cy');
    const { invitation, staffSecret, own } = await ann.page();
    expect(refusalOf(await ann.ask('remove', { member: own.id }))).toBe('last-staff');
    await bo.joinBy(staffSecret);
    await bo.ask('remove', { member: (await cy.page()).own.id });
    expect([await cy.page(), await cy.joinBy(invitation)].map(refusalOf)).toEqual([
      'club-not-found',
      'removed-from-club',
    ]);
    await ann.ask('replace-staff-link');
    await ann.ask('replace-invitation');
    for (const secret of [invitation, staffSecret])
      expect(refusalOf(await bo.joinBy(secret))).toBe('dead-invitation');
    expect((await bo.page()).own.isStaff).toBe(false);
    await bo.ask('remove', { member: (await bo.page()).own.id });
    expect([await bo.ask('own'), (await ann.page()).members]).toEqual([[], 1]);
    expect(await cy.joinBy((await ann.page()).invitation)).toEqual({ id: ann.club });
    expect((await cy.page()).members).toBe(2);
  });

  test('a member is the same on another device, after a merge, a new name, and the signing out of the first', async () => {
    const [ann, phone, laptop] = await clubOf(server, 'Ann', 'Bo', 'Bo');
    await playMatch([ann, phone]);
    await playMatch([ann, laptop]);
    await profile(server, phone.token, '/create');
    await linkBrowser(server, phone.token, laptop.token);
    const tablet = Object.assign(new Person(server, 'Bora', await linkBrowser(server, phone.token)), {
      club: ann.club,
    });
    for (const _ of [1, 2])
      await profile(server, tablet.token, '/sign-out-others', { nextToken: newSecret() });
    await tablet.ask('page', { today: today(), namedAt: 5 });
    const page = await ann.page();
    expect([page.members, tableOf(page)[0], page.rivalries]).toMatchObject([
      2,
      ['Bora', 2, 2, 200],
      [{ name: 'Bora', behind: 2 }],
    ]);
    expect(refusalOf(await phone.page())).toBe('signed-out');
  });

  test("a daily's marks show only to those who have played it, and the first stands", async () => {
    const [ann, bo] = await clubOf(server, 'Ann', 'Bo');
    const share = (person, marks) => person.ask('daily', { game: 'sherlock13', date: today(), marks });
    for (const marks of ['❌✅', '✅']) await share(ann, marks);
    expect((await bo.page()).dailies).toMatchObject([{ name: 'Ann', marks: null }]);
    expect(refusalOf(await share(bo, 'It was Adler'))).toBe('bad-request');
    await share(bo, '💡✅');
    expect((await bo.page()).dailies.map(({ marks }) => marks)).toEqual(['💡✅', '❌✅']);
  });

  test('a room that is opened from the page shows there while someone is in it', async () => {
    const [ann, bo] = await clubOf(server, 'Ann', 'Bo');
    const { code } = await ann.ask('room', { game: 'mission007' });
    const host = await join(server.url, code, 'Ann', { token: ann.token });
    expect((await bo.page()).rooms).toMatchObject([{ code, game: 'mission007', people: [{ name: 'Ann' }] }]);
    await host.send({ type: 'leave' });
    expect((await bo.page()).rooms).toEqual([]);
  });

  test("staff see a table's party, take its call and reset it, and the week counts it once", async () => {
    const [owner] = await clubOf(server, 'Owner');
    const house = { sherlock13: { options: { expert: true }, settings: {} } };
    const [window, corner] = await owner.openCafe(['Window', 'Corner'], { ...CAFE, house });
    const atTable = async ({ id }, body = {}) => (await server.request(`/api/tables/${id}/cafe`, body)).body;
    const scan = async () => (await server.request(`/api/tables/${window.id}`, {})).body.code;
    const guests = [new Person(server, 'Mina'), new Person(server, 'Tom')];
    const code = await scan();
    const first = await join(server.url, code, 'Mina', { token: guests[0].token });
    expect(first.table).toMatchObject({ title: 'Window', options: { expert: true }, cafeTable: window.id });
    await first.send({
      type: 'guide',
      request: { do: 'start', audience: { players: 2, hasBox: false, extras: [] } },
    });
    await atTable(window, { call: true });
    const report = {
      party: 7,
      activity: 'playing',
      game: 'mission007',
      guides: { mission007: 1 },
      matches: { mission007: 2 },
    };
    expect(refusalOf(await atTable(corner, { report, secret: window.secret }))).toBe('table-not-found');
    for (const activity of ['learning', 'playing'])
      await atTable(corner, { report: { ...report, activity }, secret: corner.secret });
    expect(await owner.ask('tables')).toMatchObject([
      { activity: 'learning', game: 'sherlock13', call: 'waiting' },
      { activity: 'playing', game: 'mission007', call: 'none' },
    ]);
    await owner.ask('attend', { table: window.id, action: 'take-call' });
    expect((await atTable(window)).cafe).toEqual({
      name: 'Dice & Co',
      table: 'Window',
      language: 'ko',
      shelves: CAFE.shelves,
      call: 'taken',
      resets: 0,
    });

    await first.send({ type: 'configure', options: { players: 2 } });
    first.close();
    await playMatch(guests, code);
    const { figures } = await owner.ask('week', { weeksAgo: 0 });
    const totalsOf = (game) =>
      ['parties', 'matches', 'guides'].map((what) =>
        figures.reduce((total, row) => total + (row.game === game ? row[what] : 0), 0),
      );
    expect(['sherlock13', 'mission007'].map(totalsOf)).toEqual([
      [1, 1, 1],
      [1, 2, 1],
    ]);
    await owner.ask('attend', { table: window.id, action: 'reset' });
    expect([(await atTable(window)).cafe.resets, (await scan()) === code]).toEqual([1, false]);
    expect(await atTable({ id: 'an-older-card' })).toEqual({ cafe: null });
  });

  test("a tournament's room is its players' alone, has no help, and gives its result once across a restart", async () => {
    const { own } = await ownServer();
    const [organiser] = await clubOf(own, 'Owner');
    const { id } = await organiser.ask('create-tournament', {
      setup: { ...SETUP, settings: { help: 'odds' } },
    });
    const players = range(4).map((number) => new Person(own, `P${number}`));
    await Promise.all(players.map((player) => player.signUp(id)));
    expect((await organiser.command(id, { type: 'draw', rounds: 0 })).rounds[0].tables[0].code).toBeNull();
    const [{ code }] = (await players[0].post(`tournaments/${id}`)).rounds[0].tables;
    expect((await join(own.url, code, 'Stranger')).state.closed).toBe('reserved');
    const guests = await Promise.all(players.map(({ name, token }) => join(own.url, code, name, { token })));
    expect(guests[0].table.settings.help).toBe('none');
    const { name } = (await finishMatch(guests)).table.seats[3];
    await own.restart();
    const views = await Promise.all(
      [organiser, ...players].map((person) => person.post(`tournaments/${id}`)),
    );
    const { standings, entrants } = await organiser.post(`tournaments/${id}`);
    expect(views.map(refusalOf)).toEqual(Array(5).fill(undefined));
    expect([entrants[standings[0].entrant].name, standings.map(({ points }) => points)]).toEqual([
      name,
      [100, 67, 33, 0],
    ]);
  });

  test('an export has no secret, and deleting or expiry leaves no row', async () => {
    const { place, own } = await ownServer();
    const [ann] = await busyClub(own);
    const [{ invitation, staffSecret }, { tables }, exported] = [
      await ann.page(),
      await ann.ask('cafe'),
      await ann.ask('export'),
    ];
    expect(exported).toMatchObject({
      members: [{ name: 'Ann' }, { name: 'Bo' }],
      matches: [{ game: 'sherlock13' }],
      tables: ['Window'],
      tournaments: [{ setup: SETUP }],
    });
    for (const secret of [invitation, staffSecret, tables[0].secret])
      expect(JSON.stringify(exported)).not.toContain(secret);
    await ann.ask('delete');
    await own.stop();
    expect(Math.max(...(await withDatabase(place, rowCounts)))).toBe(0);

    await own.start();
    await busyClub(own);
    await own.stop();
    await withDatabase(place, async (database) => {
      const sweepAfter = (days) =>
        sweep(database, { roomMs: 14 * DAY_MS, recordMs: 365 * DAY_MS }, Date.now() + days * DAY_MS);
      expect(await rowCounts(database)).not.toContain(0);
      await sweepAfter(400);
      const counts = await rowCounts(database);
      expect(Object.keys(CLUB_KEYS).filter((_, index) => counts[index] === 0)).toEqual([
        'club_matches',
        'club_dailies',
        'club_rooms',
        'club_figures',
        'tournaments',
      ]);
      await sweepAfter(800);
      expect(Math.max(...(await rowCounts(database)))).toBe(0);
    });
  });

  test('a copy and a back-up have every table, and `check` finds damage', async () => {
    const source = await TestServer.start();
    await busyClub(source);
    const restored = temporaryFolder();
    await parlour(['backup', joinPath(restored, 'parlour.db'), '--data', source.data]);
    await source.stop();
    const place = await newPlace();
    const check = async () =>
      JSON.parse((await parlour(['check', '--json', '--data', place.data, ...place.flags])).stdout).damaged;
    await withDatabase({ data: restored }, (from) =>
      withDatabase(place, async (to) => {
        await copyAll(from, to);
        expect(await rowCounts(to)).toEqual(await rowCounts(from));
        expect(await rowCounts(to)).not.toContain(0);
      }),
    );
    expect(await check()).toEqual([]);
    await withDatabase(place, async ({ db }) => {
      await sql`update clubs set cafe = replace(cafe, 'B2', 'B3')`.execute(db);
      await sql`update tournaments set saved = replace(saved, 'Friday', 'Monday')`.execute(db);
    });
    expect((await check()).map(({ kind }) => kind)).toEqual(['club', 'tournament']);
  });

  test('at a damaged cafe guests play on, and it is set up again with its cards and figures', async () => {
    const { place, own } = await ownServer();
    const [owner] = await clubOf(own, 'Owner');
    const [{ id, name, secret }] = await owner.openCafe(['Window']);
    await own.stop();
    await withDatabase(place, ({ db }) => sql`update clubs set cafe = replace(cafe, 'B2', 'B3')`.execute(db));
    await own.start();
    const atTable = async (body) => (await own.request(`/api/tables/${id}/cafe`, body)).body;
    const report = {
      party: 7,
      activity: 'playing',
      game: 'mission007',
      guides: {},
      matches: { mission007: 2 },
    };
    expect(await atTable({ report, secret })).toEqual({ cafe: null });
    const { code } = (await own.request(`/api/tables/${id}`, {})).body;
    expect((await join(own.url, code, 'Mina')).table.stage).toBe('lobby');

    await owner.ask('save-cafe', { cafe: CAFE, tables: [{ id, name }], known: [id] });
    expect((await atTable({})).cafe.shelves).toEqual(CAFE.shelves);
    expect((await owner.ask('week', { weeksAgo: 0 })).figures).toMatchObject([
      { game: 'mission007', matches: 2 },
    ]);
  });

  test.runIf(dialect === 'sqlite')(
    'input past a limit is refused, and so is everything when clubs are off',
    async () => {
      const [ann] = await clubOf(server, 'Ann');
      const tables = range(41).map((number) => ({ name: `창가 쪽 넓은 단체석 ${number}` }));
      expect((await ann.ask('save-cafe', { cafe: CAFE, tables, known: [] })).error.message).toMatch(/tables/);
      expect((await ann.ask('create', { title: 'x'.repeat(33), timeZone: 'UTC' })).error.message).toMatch(
        /32 characters/,
      );
      expect((await ann.ask('create', { title: 'Club', timeZone: 'Mars' })).error.message).toMatch(
        /time zone/,
      );
      expect(refusalOf(await ann.ask('create-tournament', { setup: { ...SETUP, tableSize: 5 } }))).toBe(
        'bad-options',
      );
      const made = [];
      for (const _ of range(6)) made.push(refusalOf(await ann.ask('create-tournament', { setup: SETUP })));
      expect(made).toEqual([...Array(5).fill(undefined), 'too-many-tournaments']);

      const off = await TestServer.start(['--clubs', 'off']);
      onTestFinished(() => off.stop());
      expect([
        refusalOf(await new Person(off, 'Ann').ask('own')),
        (await off.request('/api/info')).body.clubs,
      ]).toEqual(['turned-off', false]);
    },
  );
});
