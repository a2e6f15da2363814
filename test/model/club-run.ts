import assert from 'node:assert/strict';
import { pino } from 'pino';
import { range, sum } from '../../src/core/lists.ts';
import { below, pick, seededRandom, shuffled } from '../../src/core/random.ts';
import { randomCode } from '../../src/protocol/codes.ts';
import { createLobby } from '../../src/room/state/lobby.ts';
import { Clubs } from '../../src/server/clubs/clubs.ts';
import { ClubPages } from '../../src/server/clubs/pages.ts';
import { Tournaments } from '../../src/server/clubs/tournaments.ts';
import { Refused } from '../../src/server/refusals.ts';
import { checkAll } from '../../src/server/storage/check.ts';
import { SETUP } from '../support/clubs.ts';
import { Server } from './server.ts';

const OWNER = 'owner';
const PEOPLE = range(11).map((number) => `key-${number}`);
const identityOf = (key) => ({ name: key, face: 0, namedAt: 0 });

/** Gives the code of a refusal in place of throwing it. */
const refusalOf = (attempt) =>
  attempt().then(
    () => null,
    (error) => (error instanceof Refused ? error.code : Promise.reject(error)),
  );

/** A real club and tournament, beside what should be true of them. */
class ClubWorld {
  /** By key: `member`, `left` or `removed`, and how many of their matches should have counted. */
  roles = new Map();
  played = new Map();
  /** By room: its players' places. */
  places = new Map();

  constructor(server, tableSize, random) {
    Object.assign(this, {
      server,
      tableSize,
      random,
      clubs: new Clubs(server.database, server.date),
      pages: new ClubPages(server.database, server.date),
    });
    this.restart();
  }

  restart() {
    const { database, store, date } = this.server;
    this.tournaments = new Tournaments(database, store, pino({ level: 'silent' }), date, this.random);
  }

  pick = (items) => (items.length > 0 ? pick(this.random, items) : undefined);
  asOwner = () => this.clubs.visit(OWNER, this.club, 'staff');

  async newTournament() {
    this.id = await this.tournaments.create(this.club, {
      ...SETUP,
      tableSize: this.tableSize,
      hasFinal: true,
    });
  }

  send(key, command) {
    const open = async (request) => {
      const table = createLobby({ ...request, code: randomCode(this.random) }).value;
      await this.server.store.createRoom(table);
      return table.code;
    };
    return refusalOf(() => this.tournaments.command(this.id, key, command, open));
  }

  async state() {
    return (await this.tournaments.readRooms(this.id)).tournament;
  }

  /** One of the latest round's tables that has no result. */
  async pendingTable() {
    const { rounds } = await this.state();
    const pending = [...(rounds.at(-1)?.tables.entries() ?? [])].filter(
      ([, { players, result }]) => players.length > 0 && !result,
    );
    const [table, found] = this.pick(pending) ?? [];
    return found && { ...found, at: { round: rounds.length - 1, table } };
  }

  placesFor = (players) =>
    shuffled(this.random, players).map((entrant) => ({ entrant, place: below(this.random, players.length) }));
}

/** Its players come, or all but one do and start without them. All but one then accuse wrongly. */
async function playTable(world) {
  const { server } = world;
  const [table, { entrants }] = [await world.pendingTable(), await world.state()];
  if (!table?.code) return undefined;
  const keys = table.players.map((id) => entrants[id].key).slice(below(world.random, 4) === 0 ? 1 : 0);
  const tabs = [];
  for (const key of keys) tabs.push(await server.admit(table.code, { key, name: key }));
  if (!tabs[0].match) {
    assert.ok((await tabs[0].send({ type: 'start' })).refusal, 'Rooms: an absent player is waited for');
    await server.clock.advance(121_000);
    assert.deepEqual(
      await tabs[0].send({ type: 'start' }),
      {},
      'Rooms: an absent player does not stall a table',
    );
  }
  while (!tabs[0].match.result) {
    const due = tabs.find((tab) => tab.view.turn === tab.seat);
    if (due) await due.play({ type: 'accuse', suspect: due.view.hand[0] });
    await server.clock.advance(due ? 0 : 1000);
  }
  const members = keys.filter((key) => world.roles.get(key) === 'member');
  for (const key of members.length >= 2 ? members : [])
    world.played.set(key, (world.played.get(key) ?? 0) + 1);
  world.places.set(
    table.code,
    tabs[0].match.result.players.map(({ place }) => place),
  );
  for (const tab of tabs) await tab.disconnect();
  return table.code;
}

/** The organiser does what the screen offers, and it must work. */
async function goOn(world) {
  for (let table = await world.pendingTable(); table; table = await world.pendingTable())
    assert.equal(
      await world.send(OWNER, { type: 'result', ...table.at, places: world.placesFor(table.players) }),
      null,
    );
  const { next, rounds, entrants, isOver } = await world.tournaments.look(world.id, OWNER);
  if (isOver) return world.newTournament().then(() => 'a new one');
  const refusal = await world.send(
    OWNER,
    next === 'finish' ? { type: 'finish' } : { type: 'draw', rounds: rounds.length },
  );
  const isTooEarly = rounds.length === 0 && entrants.filter(({ isWithdrawn }) => !isWithdrawn).length < 4;
  assert.equal(
    refusal,
    isTooEarly ? 'too-few-players' : null,
    'Progress: the organiser always has a next step',
  );
  return next;
}

const withEntrant = (type) => async (world) => {
  const entrant = world.pick((await world.state()).entrants)?.id;
  return entrant !== undefined && `${entrant} ${await world.send(OWNER, { type, entrant })}`;
};

/** Each has its weight. */
const STEPS = {
  join: [
    6,
    async (world) => {
      const key = world.pick(PEOPLE);
      const { club } = await world.asOwner();
      const refusal = await refusalOf(() => world.clubs.join(key, club.invitation, identityOf(key)));
      assert.equal(refusal, world.roles.get(key) === 'removed' ? 'removed-from-club' : null);
      if (!refusal) world.roles.set(key, 'member');
      return key;
    },
  ],
  go: [
    1,
    async (world) => {
      const key = world.pick(PEOPLE.filter((other) => world.roles.get(other) === 'member'));
      if (!key) return undefined;
      const [visit, role] = [
        await world.clubs.visit(key, world.club, 'member'),
        world.pick(['left', 'removed']),
      ];
      await world.clubs.remove(role === 'left' ? visit : await world.asOwner(), visit.member.id);
      world.roles.set(key, role);
      return `${key} ${role}`;
    },
  ],
  'sign up': [
    10,
    async (world) => {
      const key = world.pick(PEOPLE);
      return `${key} ${await world.send(key, { type: 'sign-up', ...identityOf(key) })}`;
    },
  ],
  add: [
    1,
    async (world) =>
      `${await world.send(OWNER, { type: 'add', name: 'Guest', entrants: (await world.state()).entrants.length })}`,
  ],
  withdraw: [3, withEntrant('withdraw')],
  reinstate: [2, withEntrant('reinstate')],
  seat: [2, withEntrant('seat')],
  play: [8, playTable],
  box: [
    1,
    async (world) => {
      const table = await world.pendingTable();
      return table && `${await world.send(OWNER, { type: 'box', ...table.at, isBoxed: !table.isBoxed })}`;
    },
  ],
  'go on': [4, goOn],
  undo: [
    1,
    async (world) =>
      `${await world.send(OWNER, { type: 'undo', rounds: (await world.state()).rounds.length })}`,
  ],
  meddle: [
    2,
    async (world) => {
      const rounds = (await world.state()).rounds.length;
      const command = world.pick([
        { type: 'undo', rounds },
        { type: 'draw', rounds },
        { type: 'finish' },
        { type: 'seat', entrant: 0 },
      ]);
      assert.equal(await world.send(world.pick(PEOPLE), command), 'not-staff');
      return command.type;
    },
  ],
  restart: [
    1,
    async (world) => {
      await world.server.closeRooms();
      world.server.dateOffset += world.pick([0, 20]) * 86_400_000;
      world.restart();
      return 'done';
    },
  ],
};

async function checkTournament(world) {
  const [{ rounds }, { standings }] = [await world.state(), await world.tournaments.look(world.id, OWNER)];
  let shares = 0;
  for (const { tables, byes, isFinal } of rounds) {
    const everyone = [...tables.flatMap(({ players }) => players), ...byes];
    assert.equal(new Set(everyone).size, everyone.length, 'Draw: nobody is in two places');
    for (const { players, result, code, isBoxed } of tables.filter((table) => table.players.length > 0)) {
      assert.ok(
        players.length <= world.tableSize && players.length >= Math.min(3, world.tableSize),
        'Draw: a table has a legal size',
      );
      assert.ok(result || isBoxed || code, 'Draw: a table has a room or the box');
      if (world.places.has(code))
        assert.deepEqual(
          result,
          { places: world.places.get(code), from: 'room' },
          'Results: a room’s result comes in',
        );
      if (result && !isFinal) shares += players.length;
    }
    shares += byes.filter((id) => standings.some(({ entrant }) => entrant === id)).length;
  }
  // Each player's points are rounded.
  assert.ok(
    Math.abs(sum(standings.map(({ points }) => points)) - 50 * shares) <= shares / 2,
    'Results: each counts exactly once',
  );
}

async function checkClub(world) {
  const played = new Map();
  for (const { standings } of (await world.pages.exported(await world.asOwner())).seasons)
    for (const row of standings) played.set(row.name, (played.get(row.name) ?? 0) + row.played);
  assert.deepEqual(played, world.played, 'Seasons: a match counts once, for those who were members');
  for (const key of PEOPLE) {
    const refusal = await refusalOf(() => world.clubs.visit(key, world.club, 'member'));
    assert.equal(
      refusal,
      world.roles.get(key) === 'member' ? null : 'club-not-found',
      'Members: only they see the club',
    );
  }
  assert.deepEqual(world.server.errors, [], 'A room reported an error');
}

/** Takes seeded steps, and gives how many matches ended in rooms. */
export async function runClub(tableSize, seed, length) {
  const server = await Server.start(seededRandom('server', seed));
  const world = new ClubWorld(server, tableSize, seededRandom('club', tableSize, seed));
  const weighted = Object.entries(STEPS).flatMap(([name, [weight, step]]) =>
    Array(weight).fill([name, step]),
  );
  const history = [];
  try {
    world.club = await world.clubs.create(OWNER, identityOf(OWNER), {
      title: 'Club',
      timeZone: 'Asia/Seoul',
    });
    await world.newTournament();
    while (history.length < length) {
      const [name, step] = world.pick(weighted);
      history.push(name);
      const told = await step(world);
      history.push(`${history.pop()}: ${told}`);
      await checkTournament(world);
      await checkClub(world);
    }
    assert.deepEqual((await checkAll(server.database)).damaged, []);
    return world.places.size;
  } catch (error) {
    const story = history.map((line, index) => `${index + 1}. ${line}`).join('\n');
    throw new Error(`Seed ${seed}, step ${history.length}: ${error.message}\n\n${story}`, { cause: error });
  } finally {
    await server.stop();
  }
}
