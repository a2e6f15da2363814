// The same matches on Parlour, boardgame.io and bare ws, in turns. This process is the load; each server has its own.
import { range, sum } from '../../src/core/lists.ts';
import { botMatch } from '../../test/support/sherlock.ts';
import { flags, report } from '../flags.ts';
import { usageOf } from '../measured.ts';
import { bareWs, boardgameIo, type Contender, type Match, parlour, type Seat } from './contenders.ts';

const ROOMS = 100;
/** A slow machine plays fewer rounds of a quick run, so that it ends within a minute. Seconds are from the start. */
const WARM_UP = flags.quick ? { rounds: 4, untilSecond: 15 } : { rounds: 6, untilSecond: Infinity };
const MEASURED = flags.quick ? { rounds: 5, untilSecond: 24 } : { rounds: 15, untilSecond: Infinity };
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

/** Gives each contender's mean cost a move. */
async function playInTurns(contenders: readonly Contender[], { rounds, untilSecond }: typeof MEASURED) {
  const totals = contenders.map((contender) => ({ contender, cpuUs: 0, bytes: 0 }));
  let played = 0;
  do {
    for (const total of totals) {
      const { cpuUs, bytes } = await playRound(total.contender);
      total.cpuUs += cpuUs;
      total.bytes += bytes;
    }
  } while (++played < rounds && process.uptime() < untilSecond);
  const count = moves * played;
  return { count, costs: totals.map(({ cpuUs, bytes }) => ({ cpuUs: cpuUs / count, bytes: bytes / count })) };
}

const contenders = await Promise.all([
  parlour(),
  boardgameIo({ deltaState: false }),
  boardgameIo({ deltaState: true }),
  bareWs(),
]);
await playInTurns(contenders, WARM_UP);
const { count, costs } = await playInTurns(contenders, MEASURED);
for (const { child } of contenders) child.kill();

const [own, wholeStates, deltas, bare] = costs;
report({
  // Each figure is compared with whichever setting of boardgame.io does better at it.
  cpuVsBoardgameIo: own.cpuUs / Math.min(wholeStates.cpuUs, deltas.cpuUs),
  bytesVsBoardgameIo: own.bytes / Math.min(wholeStates.bytes, deltas.bytes),
  cpuVsBareWs: own.cpuUs / bare.cpuUs,
  kibPerRoom: await kibPerRoom(),
  moves: count,
  perMove: { parlour: own, boardgameIo: wholeStates, boardgameIoDeltas: deltas, bareWs: bare },
});
process.exit();
