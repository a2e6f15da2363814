// Holds many live Mission 007 rooms on one process. This process is the load.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { flags, report, say } from '../flags.ts';
import { watchMachine } from '../machine.ts';
import { inBatches, startMeasured, usageOf } from '../measured.ts';
import { startTable, Tally } from './table.ts';

const ROOMS = { few: 100, many: 1000 };
const SECONDS = flags.quick ? { few: 10, many: 20 } : { few: 60, many: 300 };
const USUAL_MOVES = 220;
/** Each has just enough cards to outlast its measurement. */
const STEADY = { everyMs: 1000, cardsEach: 75 };
const LONG_MATCH = { rooms: 20, everyMs: 20, cardsEach: 275 };
/** A little more than an empty room stays in memory. */
const LINGER_MS = 35_000;

const server = await startMeasured(['--max-rooms', `${ROOMS.many}`]);
const tally = new Tally();
const open = (rooms: number, { everyMs, cardsEach } = STEADY) =>
  inBatches(range(rooms), () => startTable(server, everyMs, cardsEach, tally));
const closeAll = (tables: (() => void)[]) => tables.map((close) => close());
const megabytes = ({ heap, rss }: { heap: number; rss: number }) => ({ heap: heap / 1e6, rss: rss / 1e6 });

async function measure(period: () => Promise<unknown>) {
  const [before, startedAt] = [await usageOf(server.child), performance.now()];
  tally.latenciesMs = [];
  await period();
  const { latenciesMs } = tally;
  const [after, seconds] = [await usageOf(server.child), (performance.now() - startedAt) / 1000];
  const cpuUs = after.cpuUs - before.cpuUs;
  return {
    movesPerSecond: latenciesMs.length / seconds,
    cpuUsPerMove: cpuUs / latenciesMs.length,
    shareOfACore: cpuUs / seconds / 1e6,
    bytesPerMove: (after.bytes - before.bytes) / latenciesMs.length,
    medianMs: quantile(latenciesMs, 0.5),
    p90Ms: quantile(latenciesMs, 0.9),
    p99Ms: quantile(latenciesMs, 0.99),
  };
}

const untilMoves = (each: number) => async () => {
  while (tally.latenciesMs.length < each * LONG_MATCH.rooms) await sleep(100);
};

say('Warming up, then one match of ten times the usual length…');
const warming = await open(LONG_MATCH.rooms, LONG_MATCH);
await untilMoves(4 * USUAL_MOVES)();
closeAll(warming);
const long = await open(LONG_MATCH.rooms, LONG_MATCH);
const usual = await measure(untilMoves(USUAL_MOVES));
await measure(untilMoves(8 * USUAL_MOVES));
const tenth = await measure(untilMoves(USUAL_MOVES));
closeAll(long);
await sleep(LINGER_MS);
const empty = await usageOf(server.child, true);

say(`${ROOMS.few} rooms, then ${ROOMS.many}…`);
const machine = watchMachine();
const tables = await open(ROOMS.few);
const few = await measure(() => sleep(SECONDS.few * 1000));
while (tables.length < ROOMS.many) {
  tables.push(...(await open(20)));
  await sleep(700);
}
const many = await measure(() => sleep(SECONDS.many * 1000));
const oneMore = await server.request('/api/rooms', { game: 'mission007' });
const { faults } = tally;
const full = await usageOf(server.child, true);
closeAll(tables);
const conditions = machine();
await sleep(LINGER_MS);

report({
  p99Ms: many.p99Ms,
  falseTimeOuts: faults,
  costVsFewRooms: many.cpuUsPerMove / few.cpuUsPerMove,
  costVsUsualLength: tenth.cpuUsPerMove / usual.cpuUsPerMove,
  oneRoomMore: oneMore.body.error?.code,
  megabytes: {
    before: megabytes(empty),
    full: megabytes(full),
    after: megabytes(await usageOf(server.child, true)),
  },
  few,
  many,
  machine: conditions,
});
process.exit();
