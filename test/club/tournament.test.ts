import { expect, test } from 'vitest';
import { carryOut } from '../../src/club/commands.ts';
import { tableSizes } from '../../src/club/draw.ts';
import { pointsFor } from '../../src/club/points.ts';
import { standingsOf } from '../../src/club/standings.ts';
import { minutesFor, newTournament, nextStep } from '../../src/club/tournament.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { SETUP } from '../support/clubs.ts';

const ORGANISER = { key: 'organiser', entrant: null, isOrganiser: true };

/** A tournament with this many signed up, and short ways to change it. */
function evening(players, setup = {}) {
  const random = seededRandom('evening', players);
  const it = {
    state: newTournament({ ...SETUP, ...setup }),
    /** Gives the refusal, if there is one. */
    send(command, sender = ORGANISER) {
      const changed = carryOut(it.state, sender, command, random);
      if (typeof changed === 'string') return changed;
      it.state = changed;
      return undefined;
    },
    signUp: (name) =>
      it.send({ type: 'sign-up', name, face: 0 }, { key: name, entrant: null, isOrganiser: false }),
    draw: () => it.send({ type: 'draw', rounds: it.state.rounds.length }),
    tables: () => it.state.rounds.at(-1).tables.map((table) => table.players),
    /** The lower id always finishes ahead. */
    result: (table, sender = ORGANISER) =>
      it.send(
        {
          type: 'result',
          round: it.state.rounds.length - 1,
          table,
          places: it.tables()[table].map((entrant) => ({ entrant, place: entrant })),
        },
        sender,
      ),
    play() {
      expect(it.draw()).toBeUndefined();
      for (const table of it.tables().keys()) it.result(table);
    },
  };
  for (const id of range(players)) it.signUp(`P${id}`);
  return it;
}

const as = (entrant) => ({ key: `P${entrant}`, entrant, isOrganiser: false });

test.each([
  [14, 3, 4, [4, 4, 3, 3]],
  [5, 3, 4, [4]],
  [7, 3, 3, [3, 3]],
  [7, 2, 2, [2, 2, 2]],
  [13, 2, 6, [5, 4, 4]],
])('%i players at tables of %i to %i sit as %j', (players, smallest, largest, sizes) =>
  expect(tableSizes(players, smallest, largest)).toEqual(sizes),
);

test('every table averages 50 points, with or without ties', () => {
  const pointsAt = (places) => places.map((place) => pointsFor(place, places));
  expect(
    [
      [1, 2],
      [1, 2, 3],
      [1, 2, 3, 4],
      [1, 2, 2, 2],
      [1, 1, 1],
    ].map(pointsAt),
  ).toEqual([
    [100, 0],
    [100, 50, 0],
    [100, 67, 33, 0],
    [100, 33, 33, 33],
    [50, 50, 50],
  ]);
});

test('sixteen players never meet twice in three rounds, and nobody starts twice while another at their table has not', () => {
  const it = evening(16);
  const [met, started] = [[], new Set()];
  for (const _ of range(3)) {
    it.play();
    for (const table of it.tables()) {
      met.push(
        ...table.flatMap((one) => table.filter((other) => other < one).map((other) => `${one} ${other}`)),
      );
      if (started.has(table[0])) expect(table.filter((id) => !started.has(id))).toEqual([]);
      started.add(table[0]);
    }
  }
  expect(new Set(met).size).toBe(met.length);
});

test('where nobody need meet again, the winners sit together', () => {
  const it = evening(16);
  it.play();
  const winners = it.tables().map((table) => Math.min(...table));
  it.draw();
  expect(it.tables()[0].toSorted()).toEqual(winners.toSorted());
});

test('a bye goes round, and is worth the average', () => {
  const it = evening(5, { rounds: 5 });
  it.play();
  expect(standingsOf(it.state).find(({ entrant }) => entrant === it.state.rounds[0].byes[0]).points).toBe(50);
  for (const _ of range(4)) it.play();
  expect(it.state.rounds.flatMap(({ byes }) => byes).sort()).toEqual(range(5));
});

test('the final table decides the winner', () => {
  const it = evening(8, { rounds: 1, hasFinal: true });
  it.play();
  const leaders = standingsOf(it.state)
    .slice(0, 4)
    .map(({ entrant }) => entrant);
  it.draw();
  expect(it.tables()).toEqual([leaders]);
  it.send({
    type: 'result',
    round: 1,
    table: 0,
    places: leaders.map((entrant, seat) => ({ entrant, place: 4 - seat })),
  });
  expect(
    standingsOf(it.state)
      .slice(0, 4)
      .map(({ entrant }) => entrant),
  ).toEqual(leaders.toReversed());
  expect(nextStep(it.state)).toBe('finish');
});

test('a no-show never leaves a table of two: its players move, or get byes', () => {
  const it = evening(10);
  it.draw();
  const short = it.tables().findIndex((table) => table.length === 3);
  it.send({ type: 'withdraw', entrant: it.tables()[short][0] });
  expect(
    it
      .tables()
      .map((table) => table.length)
      .sort(),
  ).toEqual([0, 4, 4]);
  expect(it.state.rounds[0].byes).toHaveLength(1);
});

test('nobody is moved to a table with the box, which may have begun, unless the organiser asks', () => {
  const it = evening(6, { isBoxed: true });
  it.draw();
  const [[absent, stranded], other] = it.tables();
  it.send({ type: 'withdraw', entrant: absent });
  expect(it.tables()).toEqual([[], other]);
  it.send({ type: 'seat', entrant: stranded });
  expect(it.tables()).toEqual([[], [...other, stranded]]);
});

test('someone who leaves keeps the points of a bye', () => {
  const it = evening(5);
  it.play();
  const [entrant] = it.state.rounds[0].byes;
  it.send({ type: 'withdraw', entrant });
  expect(standingsOf(it.state)).toContainEqual(expect.objectContaining({ entrant, points: 50 }));
});

test('a result is replaced only by someone who has seen it', () => {
  const it = evening(4);
  it.play();
  const tie = {
    type: 'result',
    round: 0,
    table: 0,
    places: range(4).map((entrant) => ({ entrant, place: 1 })),
  };
  const corrects = it.state.rounds[0].tables[0].result.places;
  expect([it.result(0), it.send(tie), it.send({ ...tie, corrects })]).toEqual([
    undefined,
    'tournament-changed',
    undefined,
  ]);
});

test('a latecomer takes a free seat, or waits for the next round', () => {
  const it = evening(7);
  it.draw();
  for (const name of ['Late', 'Later']) it.signUp(name);
  expect([it.send({ type: 'seat', entrant: 7 }), it.send({ type: 'seat', entrant: 8 })]).toEqual([
    undefined,
    'no-free-seat',
  ]);
  for (const table of [0, 1]) it.result(table);
  it.draw();
  expect(it.tables().flat()).toContain(8);
});

test('a command that is sent twice acts once', () => {
  const it = evening(4);
  for (const _ of [1, 2]) it.send({ type: 'add', name: 'Grandad', entrants: 4 });
  it.play();
  it.play();
  expect([1, 2].map(() => it.send({ type: 'undo', rounds: 2 }))).toEqual([undefined, 'tournament-changed']);
  expect([it.state.entrants.length, it.state.rounds.length]).toEqual([5, 1]);
});

test('players speak only for their own boxed table, and only until the organiser has', () => {
  const it = evening(8);
  it.draw();
  const [[own], [other]] = it.tables();
  expect(it.result(0, as(own))).toBe('not-staff');
  expect(it.send({ type: 'box', round: 0, table: 0, isBoxed: true }, as(own))).toBeUndefined();
  expect([it.result(0, as(other)), it.result(0, as(own))]).toEqual(['not-your-table', undefined]);
  for (const command of [
    { type: 'confirm', round: 0, table: 0 },
    { type: 'undo', rounds: 1 },
    { type: 'withdraw', entrant: other },
    { type: 'finish' },
  ])
    expect(it.send(command, as(own))).toBe('not-staff');
  expect(it.draw()).toBe('tables-playing');
  it.send({ type: 'confirm', round: 0, table: 0 });
  expect(it.result(0, as(own))).toBe('not-staff');
});

test('it takes 4 to 64 players, and says how long', () => {
  expect([evening(3).draw(), evening(64).signUp('One more')]).toEqual(['too-few-players', 'tournament-full']);
  expect(minutesFor({ ...SETUP, hasFinal: true })).toBe(80);
});
