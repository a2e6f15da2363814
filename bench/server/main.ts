// The same matches on Parlour, boardgame.io and bare ws, in turns. This process is the load; each server has its own.
import { range, sum } from '../../src/core/lists.ts';
import { botMatch } from '../../test/support/sherlock.ts';
import { flags, report } from '../flags.ts';
import { usageOf } from '../measured.ts';
import { bareWs, boardgameIo, type Contender, type Match, parlour, type Seat } from './contenders.ts';

const ROOMS = 100;
const WARM_UPS = flags.quick ? 4 : 6;
const ROUNDS = flags.quick ? 5 : 15;
const ROOMS_FOR_MEMORY = 300;

const matches: Match[] = range(ROOMS).map(
  (match) =>
    botMatch({ players: 4, expert: false }, `${flags.seed}/${match}`, () => ({ level: 'casual' })).record,
);
const moves = sum(matches.map((match) => match.moves.length));

/** Each move goes as soon as all four have seen the one before. */
function playAll(tables: readonly Seat[][], played: readonly Match[]): Promise<unknown> {
  return Promise.all(
    tables.map(async (seats, table) => {
      for (const [index, { seat, ...action }] of played[table]?.moves.entries() ?? []) {
        seats[seat]?.play(action);
        await Promise.all(seats.map(({ seen }) => seen(index + 1)));
      }
    }),
  );
}

const closeAll = (tables: readonly Seat[][]) => tables.flat().map((seat) => seat.close());

/** From the first move to the last. Connecting is not counted. */
async function playRound({ child, seat }: Contender) {
  const tables = await seat(matches);
  const before = await usageOf(child);
  await playAll(tables, matches);
  const after = await usageOf(child);
  closeAll(tables);
  return { cpuUs: after.cpuUs - before.cpuUs, bytes: after.bytes - before.bytes };
}

async function kibPerRoom(): Promise<number> {
  const fresh = await parlour();
  await playRound(fresh);
  const before = await usageOf(fresh.child, true);
  const unfinished = range(ROOMS_FOR_MEMORY / ROOMS).flatMap(() =>
    matches.map((match) => ({ ...match, moves: match.moves.slice(0, -1) })),
  );
  const tables = await fresh.seat(unfinished);
  await playAll(tables, unfinished);
  const after = await usageOf(fresh.child, true);
  closeAll(tables);
  fresh.child.kill();
  return Math.max(after.heap - before.heap, after.rss - before.rss) / 1024 / ROOMS_FOR_MEMORY;
}

const contenders = await Promise.all([parlour(), boardgameIo(), bareWs()]);
const totals = contenders.map(() => ({ cpuUs: 0, bytes: 0 }));
for (const round of range(WARM_UPS + ROUNDS)) {
  for (const [index, contender] of contenders.entries()) {
    const { cpuUs, bytes } = await playRound(contender);
    const total = totals[index];
    if (!total || round < WARM_UPS) continue;
    total.cpuUs += cpuUs / (moves * ROUNDS);
    total.bytes += bytes / (moves * ROUNDS);
  }
}
for (const { child } of contenders) child.kill();

const [own, framework, floor] = totals;
report({
  cpuVsBoardgameIo: own.cpuUs / framework.cpuUs,
  cpuVsBareWs: own.cpuUs / floor.cpuUs,
  bytesVsBoardgameIo: own.bytes / framework.bytes,
  kibPerRoom: await kibPerRoom(),
  moves: moves * ROUNDS,
  perMove: { parlour: own, boardgameIo: framework, bareWs: floor },
});
process.exit();
