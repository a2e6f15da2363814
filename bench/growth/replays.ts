import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { openRoom } from '../../src/room/advance.ts';
import { readStoredRoom } from '../../src/room/state/read.ts';
import { parlour } from '../../test/support/cli.ts';
import { manyQuestions, storedRoomOf, tallPile } from '../../test/support/long-matches.ts';

const PRINT_PEAK = "process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The whole `parlour replay`, its start included. */
export async function replaying(moves: number) {
  const input = JSON.stringify(manyQuestions(moves));
  const startedAt = performance.now();
  const { status, stderr } = await parlour(['replay', '-', '--json'], {
    input,
    env: { NODE_OPTIONS: `--import data:text/javascript,${PRINT_PEAK}` },
  });
  return {
    ms: performance.now() - startedAt,
    isRefused: status !== 0,
    peakMb: Number(stderr.trim().split('\n').at(-1)) / 1000,
  };
}

/** From stored text to a room's state, during which a server does nothing else. */
export function reopening(kind: 'moves' | 'pile', size: number) {
  const text = JSON.stringify(storedRoomOf(kind === 'pile' ? tallPile(size) : manyQuestions(size)));
  const times = range(5).map(() => {
    const startedAt = performance.now();
    openRoom(readStoredRoom(JSON.parse(text)), 0, 0);
    return performance.now() - startedAt;
  });
  return { ms: quantile(times, 0.5) };
}
