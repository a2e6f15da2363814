// Holds many live Mission 007 rooms on one server process, and then adds more until it refuses. This process is the load.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { flags, report, say } from '../flags.ts';
import { watchMachine } from '../machine.ts';
import { inBatches, startMeasured, type Usage, usageOf } from '../measured.ts';
import { TurnedAway } from './player.ts';
import { type Pace, startTable, type Tally } from './table.ts';

/** `most` only bounds the run, for a server that never refuses. */
const ROOMS = { few: 100, many: 1000, most: 4000 };
const SECONDS = Number(flags.seconds ?? (flags.quick ? 20 : 300));
/** Rooms arrive one by one, as they would in life, and slowly enough for the server to notice its load. */
const ARRIVAL_MS = 50;
/** Each step is measured by itself, and takes ten seconds. */
const ROOMS_A_STEP = 10_000 / ARRIVAL_MS;
const USUAL_MOVES = 220;
/** Each has enough cards to outlast its measurement. */
const STEADY: Pace = { everyMs: 1000, cardsEach: 100 };
const LONG_MATCH = { rooms: 20, everyMs: 20, cardsEach: 275 };
/** A little more than an empty room stays in memory. */
const LINGER_MS = 35_000;

// The highest setting, so that only the server's own sense of its load turns a room away.
const server = await startMeasured(['--max-rooms', '20000']);
const tally: Tally = { latenciesMs: [], faults: 0 };
/** For each open room, the function that closes it. */
const tables: (() => void)[] = [];

const openTable = async (pace: Pace) => tables.push(await startTable(server.url, pace, tally));
const closeTables = () => tables.splice(0).map((close) => close());
const megabytes = ({ heap, rss }: Usage) => ({ heap: heap / 1e6, rss: rss / 1e6 });

/** Gives the code of the first refusal, if there is one. */
async function growTo(rooms: number): Promise<string | undefined> {
  const openings = await Promise.allSettled(
    range(rooms - tables.length).map((index) => sleep(index * ARRIVAL_MS).then(() => openTable(STEADY))),
  );
  const failure = openings.find((opening) => opening.status === 'rejected');
  if (failure && !(failure.reason instanceof TurnedAway)) throw failure.reason;
  return failure?.reason.code;
}

async function measure(period: () => Promise<unknown>) {
  const [before, loadBefore, startedAt] = [
    await usageOf(server.child),
    process.cpuUsage(),
    performance.now(),
  ];
  Object.assign(tally, { latenciesMs: [], faults: 0 });
  await period();
  const [after, load, seconds] = [
    await usageOf(server.child),
    process.cpuUsage(loadBefore),
    (performance.now() - startedAt) / 1000,
  ];
  const { latenciesMs, faults } = tally;
  const cpuUs = after.cpuUs - before.cpuUs;
  return {
    rooms: tables.length,
    movesPerSecond: latenciesMs.length / seconds,
    cpuUsPerMove: cpuUs / latenciesMs.length,
    shareOfACore: cpuUs / seconds / 1e6,
    loadsShareOfACore: (load.user + load.system) / seconds / 1e6,
    bytesPerMove: (after.bytes - before.bytes) / latenciesMs.length,
    medianMs: quantile(latenciesMs, 0.5),
    p90Ms: quantile(latenciesMs, 0.9),
    p99Ms: quantile(latenciesMs, 0.99),
    worstMs: quantile(latenciesMs, 1),
    falseTimeOuts: faults,
  };
}

async function holdRooms(rooms: number, seconds: number) {
  say(`${rooms} rooms for ${seconds} s…`);
  const refusal = await growTo(rooms);
  if (refusal) throw new Error(`The server said ${refusal} with only ${tables.length} rooms.`);
  return measure(() => sleep(seconds * 1000));
}

/** Gives how each step went, and the refusal that ended them. */
async function growUntilRefused() {
  say('More rooms, until the server refuses one…');
  const steps = [];
  let refusal: string | undefined;
  while (!refusal && tables.length < ROOMS.most) {
    const { rooms, p99Ms, falseTimeOuts, shareOfACore } = await measure(async () => {
      refusal = await growTo(tables.length + ROOMS_A_STEP);
    });
    steps.push({ rooms, p99Ms, falseTimeOuts, shareOfACore });
  }
  return { refusal: refusal ?? null, rooms: tables.length, steps };
}

/** The cost of a move in the last tenth of a long match, over its cost in the first. It also warms the server up. */
async function costOfLength(): Promise<number> {
  say('A match of ten times the usual length…');
  const open = () => inBatches(range(LONG_MATCH.rooms), () => openTable(LONG_MATCH));
  const playFor = (usualMatches: number) =>
    measure(async () => {
      while (tally.latenciesMs.length < usualMatches * USUAL_MOVES * LONG_MATCH.rooms) await sleep(100);
    });
  await open();
  await playFor(4);
  closeTables();
  await open();
  const first = await playFor(1);
  await playFor(8);
  const last = await playFor(1);
  return last.cpuUsPerMove / first.cpuUsPerMove;
}

async function usageOnceEmpty(): Promise<Usage> {
  closeTables();
  await sleep(LINGER_MS);
  return usageOf(server.child, true);
}

const costVsUsualLength = await costOfLength();
const before = await usageOnceEmpty();
const machine = watchMachine();
const few = await holdRooms(ROOMS.few, SECONDS / 5);
const many = await holdRooms(ROOMS.many, SECONDS);
const full = await usageOf(server.child, true);
const limit = await growUntilRefused();
closeTables();
const conditions = machine();
const after = await usageOnceEmpty();

report({
  p99Ms: many.p99Ms,
  falseTimeOuts: few.falseTimeOuts + many.falseTimeOuts,
  costVsFewRooms: many.cpuUsPerMove / few.cpuUsPerMove,
  costVsUsualLength,
  megabytes: { before: megabytes(before), full: megabytes(full), after: megabytes(after) },
  few,
  many,
  limit,
  machine: conditions,
});
process.exit();
