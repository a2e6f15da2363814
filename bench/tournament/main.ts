// Three rounds of each game, for every number of players from 4 to 64, with the product's own draw and with a random one.
import { carryOut } from '../../src/club/commands.ts';
import { tableSizes } from '../../src/club/draw.ts';
import { standingsOf } from '../../src/club/standings.ts';
import { newTournament, smallestTable } from '../../src/club/tournament.ts';
import { range, sum } from '../../src/core/lists.ts';
import { fraction, seededRandom, shuffled } from '../../src/core/random.ts';
import { ENTRANTS } from '../../src/protocol/tournament.ts';
import { flags, report } from '../flags.ts';

const ROUNDS = 3;
const REPEATS = flags.quick ? 1 : 10;
/** The sizes that each game allows in a tournament whose organiser has not asked for tables of two. */
const LEGAL = { sherlock13: [3, 4], mission007: [2, 3, 4, 5, 6] };
const ORGANISER = { key: '', entrant: null, isOrganiser: true };

let slowestDrawMs = 0;

function ownDraw(tournament, random) {
  const began = performance.now();
  const drawn = carryOut(tournament, ORGANISER, { type: 'draw', rounds: tournament.rounds.length }, random);
  slowestDrawMs = Math.max(slowestDrawMs, performance.now() - began);
  return drawn;
}

function randomDraw(tournament, random) {
  const { entrants, setup, rounds } = tournament;
  const left = shuffled(random, range(entrants.length));
  const sizes = tableSizes(left.length, smallestTable(setup), setup.tableSize);
  const tables = sizes.map((size) => ({ players: left.splice(0, size), result: null }));
  return { ...tournament, rounds: [...rounds, { tables, byes: left, isFinal: false }] };
}

/** Strengths are standard normal, and a table's order is drawn from them by the Plackett-Luce model. */
function simulate(game, size, seed, draw) {
  const random = seededRandom(flags.seed, game, size, seed);
  const strengths = range(size).map(
    () => Math.sqrt(-2 * Math.log(1 - fraction(random))) * Math.cos(2 * Math.PI * fraction(random)),
  );
  const setup = {
    title: 'Bench',
    game,
    options: {},
    settings: {},
    rounds: ROUNDS,
    tableSize: 4,
    hasFinal: false,
    isBoxed: true,
  };
  let tournament = newTournament(setup);
  for (const entrants of range(size))
    tournament = carryOut(tournament, ORGANISER, { type: 'add', name: `P${entrants}`, entrants }, random);
  for (const round of range(ROUNDS)) {
    tournament = draw(tournament, random);
    for (const [table, { players }] of tournament.rounds[round].tables.entries()) {
      const showings = players.map((id) => strengths[id] - Math.log(-Math.log(fraction(random))));
      const places = players.map((entrant, seat) => ({
        entrant,
        place: showings.filter((other) => other > showings[seat]).length,
      }));
      tournament = carryOut(tournament, ORGANISER, { type: 'result', round, table, places }, random);
    }
  }
  return {
    game,
    size,
    tournament,
    strongestWon: strengths[standingsOf(tournament)[0].entrant] === Math.max(...strengths),
  };
}

/** A table is illegal if the game does not allow its size, or it is smaller than another by two. So are all of a round that loses or doubles a player. */
function illegalTablesIn({ game, size, tournament }) {
  return sum(
    tournament.rounds.map(({ tables, byes }) => {
      const all = [...tables.flatMap(({ players }) => players), ...byes];
      if (all.length !== size || new Set(all).size !== size) return tables.length;
      const largest = Math.max(...tables.map(({ players }) => players.length));
      return tables.filter(
        ({ players }) => !LEGAL[game].includes(players.length) || players.length < largest - 1,
      ).length;
    }),
  );
}

function repeatShareOf(runs) {
  const meetings = runs.map(({ tournament }) =>
    tournament.rounds
      .flatMap(({ tables }) => tables)
      .flatMap(({ players }) =>
        players.flatMap((one) => players.filter((other) => other < one).map((other) => `${one} ${other}`)),
      ),
  );
  return 1 - sum(meetings.map((pairs) => new Set(pairs).size)) / meetings.flat().length;
}

const runsWith = (draw) =>
  Object.keys(LEGAL).flatMap((game) =>
    range(ENTRANTS.max - ENTRANTS.min + 1).flatMap((step) =>
      range(REPEATS).map((seed) => simulate(game, ENTRANTS.min + step, seed, draw)),
    ),
  );

const figuresOf = (runs) => ({
  repeatShare: repeatShareOf(runs.filter(({ game, size }) => game === 'sherlock13' && size >= 16)),
  strongestWins: runs.filter(({ strongestWon }) => strongestWon).length / runs.length,
});

const own = runsWith(ownDraw);
report({
  tournaments: own.length,
  illegalTables: sum(own.map(illegalTablesIn)),
  ...figuresOf(own),
  slowestDrawMs,
  randomDraw: figuresOf(runsWith(randomDraw)),
});
