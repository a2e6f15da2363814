// What a club's page costs when the club is new, and with 500 members and 100,000 matches, on each database.
import { median } from 'simple-statistics';
import { range } from '../../src/core/lists.ts';
import { below, seededRandom } from '../../src/core/random.ts';
import { GAME_IDS } from '../../src/games/index.ts';
import { closeDatabase, openDatabase } from '../../src/server/storage/open.ts';
import { Person } from '../../test/support/clubs.ts';
import { TestServer, temporaryFolder } from '../../test/support/server.ts';
import { startPostgres } from '../../test/support/services.ts';
import { flags, report } from '../flags.ts';

const [MEMBERS, MATCHES, REQUESTS] = flags.quick ? [50, 2000, 30] : [500, 100_000, 400];
const PAST_SEASONS = 24;
const ROWS_AT_ONCE = 1000;

/** Every member has met every other, has a row in every season of both games, and has played both of today's dailies. */
async function fill(place, { id: club_id, own, seasons }) {
  const [database, random] = [await openDatabase(place), seededRandom(flags.seed)];
  const insert = async (table, rows) => {
    for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
      await database.db
        .insertInto(table)
        .values(rows.slice(from, from + ROWS_AT_ONCE).map((row) => ({ club_id, ...row })))
        .execute();
  };
  const others = range(MEMBERS - 1).map((index) => `member-${index}`);
  const everyone = [own.id, ...others];
  const eachInEachGame = everyone.flatMap((member_id) => GAME_IDS.map((game) => ({ member_id, game })));
  const allSeasons = [
    ...seasons,
    ...range(PAST_SEASONS).map((year) => `${2000 + year}-01-01/${2000 + year}-01-31`),
  ];
  const players = range(4).map((index) => ({ name: others[index], place: index + 1 }));
  await insert(
    'club_members',
    others.map((id) => ({ id, key: id, name: id, face: 0, named_at: 0, role: 'member' })),
  );
  await insert(
    'club_seasons',
    allSeasons.map((season) => ({ season })),
  );
  await insert(
    'club_standings',
    allSeasons.flatMap((season) =>
      eachInEachGame.map((row) => ({
        ...row,
        season,
        played: 16,
        wins: below(random, 9),
        points: below(random, 1600),
      })),
    ),
  );
  await insert(
    'club_meetings',
    everyone.flatMap((member_id) =>
      everyone
        .filter((id) => id !== member_id)
        .map((other_id) => ({ member_id, other_id, played: below(random, 9), ahead: 0, behind: 0 })),
    ),
  );
  await insert(
    'club_dailies',
    eachInEachGame.map((row) => ({ ...row, date: new Date().toISOString().slice(0, 10), marks: '💡✅' })),
  );
  await insert(
    'club_matches',
    range(MATCHES).map((index) => {
      const [id, at] = [`match-${index}`, Date.now() - index * 1000];
      return { id, finished_at: at, json: JSON.stringify({ id, game: 'sherlock13', at, players }) };
    }),
  );
  await closeDatabase(database);
}

/** The two clubs are on two servers, which are asked in turn. */
async function compare(newPlace) {
  const owners = [];
  for (const isFull of [false, true]) {
    const place = await newPlace();
    const server = await TestServer.start(
      [
        '--requests-per-minute',
        '100000',
        ...(place.databaseUrl ? ['--database-url', place.databaseUrl] : []),
      ],
      place,
    );
    const owner = await new Person(server, 'Owner').found();
    const page = await owner.page();
    await server.stop();
    if (isFull) await fill(place, page);
    await server.start();
    owners.push(owner);
  }
  const times = owners.map(() => []);
  for (const _ of range(REQUESTS))
    for (const [index, owner] of owners.entries()) {
      const began = performance.now();
      const { error } = await owner.page();
      if (error) throw new Error(error.message);
      times[index].push(performance.now() - began);
    }
  await Promise.all(owners.map(({ server }) => server.stop()));
  const [newMs, fullMs] = times.map(median);
  return { newMs, fullMs, ratio: fullMs / newMs };
}

const sqlite = await compare(() => ({ data: temporaryFolder() }));
const database = await startPostgres();
const postgres = await compare(async () => ({
  data: temporaryFolder(),
  databaseUrl: await database.createDatabase(),
}));
await database.stop();
report({ members: MEMBERS, matches: MATCHES, sqlite, postgres });
process.exit();
