// Seats a round. The tables' sizes and the byes are fixed first. Simulated annealing then swaps players between tables
// to lower a cost whose terms are scaled so that each outweighs all that follow it: meeting again, sitting with players
// of other standing, and having at a table only players who have already gone first.

import { itemAt, range, sum } from '../core/lists.ts';
import { below, fraction, type Random, shuffled } from '../core/random.ts';
import { standingsOf } from './standings.ts';
import { smallestTable, type Tournament } from './tournament.ts';

const SWAPS_PER_PLAYER = 700;
/** The temperature falls from about the cost of one repeated meeting to below that of any change in standing. */
const TEMPERATURE = { first: 0.4, last: 1e-6 };

/** As few tables as will do, differing by one player at most. Whoever they cannot hold gets a bye. */
export function tableSizes(players: number, smallest: number, largest: number): number[] {
  const tables = Math.ceil(players / largest);
  if (Math.floor(players / tables) < smallest) return range(Math.floor(players / largest)).map(() => largest);
  return range(tables).map((index) => Math.ceil((players - index) / tables));
}

const allTables = ({ rounds }: Tournament) =>
  rounds.flatMap(({ tables }) => tables.map(({ players }) => players));

/** By entrant, how often they have gone first. */
function startsOf(tournament: Tournament): number[] {
  const tables = allTables(tournament);
  return tournament.entrants.map(({ id }) => tables.filter(([first]) => first === id).length);
}

/** Gives the cost of one table. */
function tableCost(tournament: Tournament, seats: number): (players: readonly number[]) => number {
  const { entrants, rounds, setup } = tournament;
  const points = new Map(
    standingsOf(tournament).map(({ entrant, points }) => [entrant, points / (100 * rounds.length || 1)]),
  );
  const standingWeight = 1 / (seats * setup.tableSize);
  const pairCosts = entrants.map((one) =>
    entrants.map((other) => standingWeight * ((points.get(one.id) ?? 0) - (points.get(other.id) ?? 0)) ** 2),
  );
  for (const players of allTables(tournament))
    for (const one of players)
      for (const other of players) itemAt(pairCosts, one)[other] = itemAt(itemAt(pairCosts, one), other) + 1;
  const starts = startsOf(tournament);
  const startWeight = standingWeight / 1000;
  return (players) => {
    let [cost, fewestStarts] = [0, Infinity];
    for (const one of players) {
      const costs = itemAt(pairCosts, one);
      for (const other of players) if (other < one) cost += costs[other] ?? 0;
      fewestStarts = Math.min(fewestStarts, starts[one] ?? 0);
    }
    return cost + startWeight * fewestStarts;
  };
}

function anneal(
  start: readonly number[][],
  costOf: (players: readonly number[]) => number,
  random: Random,
): number[][] {
  const tables = start.map((players) => ({ players, cost: costOf(players) }));
  const swaps = tables.length > 1 ? SWAPS_PER_PLAYER * start.flat().length : 0;
  const cooling = (TEMPERATURE.last / TEMPERATURE.first) ** (1 / swaps);
  for (let swap = 0, temperature = TEMPERATURE.first; swap < swaps; swap++, temperature *= cooling) {
    const [one, other] = [
      itemAt(tables, below(random, tables.length)),
      itemAt(tables, below(random, tables.length)),
    ];
    if (one === other) continue;
    const [seat, otherSeat] = [below(random, one.players.length), below(random, other.players.length)];
    const players = one.players.with(seat, itemAt(other.players, otherSeat));
    const otherPlayers = other.players.with(otherSeat, itemAt(one.players, seat));
    const [cost, otherCost] = [costOf(players), costOf(otherPlayers)];
    if (fraction(random) >= Math.exp((one.cost + other.cost - cost - otherCost) / temperature)) continue;
    Object.assign(one, { players, cost });
    Object.assign(other, { players: otherPlayers, cost: otherCost });
  }
  return tables.map(({ players }) => players);
}

/** The players who are still in, the best first. */
function ranked(tournament: Tournament): number[] {
  return standingsOf(tournament).flatMap(({ entrant }) =>
    itemAt(tournament.entrants, entrant).isWithdrawn ? [] : entrant,
  );
}

export interface Draw {
  /** Each in the order of its seats, from whoever starts. */
  readonly tables: readonly (readonly number[])[];
  readonly byes: readonly number[];
}

export function drawRound(tournament: Tournament, random: Random): Draw {
  const { setup, rounds } = tournament;
  const players = ranked(tournament);
  const sizes = tableSizes(players.length, smallestTable(setup), setup.tableSize);
  // A bye goes to whoever has had fewest, and among those to the lowest in the standings.
  const byesOf = (id: number) => rounds.filter(({ byes }) => byes.includes(id)).length;
  const byes = players
    .toReversed()
    .sort((one, other) => byesOf(one) - byesOf(other))
    .slice(0, players.length - sum(sizes));
  const seated = shuffled(
    random,
    players.filter((id) => !byes.includes(id)),
  );
  const costOf = tableCost(tournament, seated.length);
  const starts = startsOf(tournament);
  const bestRank = (table: readonly number[]) => Math.min(...table.map((id) => players.indexOf(id)));
  const tables = anneal(
    sizes.map((size) => seated.splice(0, size)),
    costOf,
    random,
  )
    .map((table) => shuffled(random, table).sort((one, other) => itemAt(starts, one) - itemAt(starts, other)))
    .sort((one, other) => bestRank(one) - bestRank(other));
  return { tables, byes };
}

/** The leaders, of whom the first starts. */
export const drawFinal = (tournament: Tournament): Draw => ({
  tables: [ranked(tournament).slice(0, tournament.setup.tableSize)],
  byes: [],
});
