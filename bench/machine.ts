// A shared machine's neighbours can halve its speed from one hour to the next. These say how it was during a run.
import { existsSync, readFileSync } from 'node:fs';
import { range, sum } from '../src/core/lists.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';

const STEAL_COLUMN = 7;
const INTS_A_LINE = 16;
const LINES = 8e6 / 64;
const READS = 1e6;

function ticks(): number[] {
  const [total = ''] = existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8').split('\n') : [];
  return total
    .split(/ +/)
    .slice(1, STEAL_COLUMN + 2)
    .map(Number);
}

/** One read at random from 8 MB: tens of nanoseconds while they fit in the cache, hundreds when others have taken it. */
function memoryNs(): number {
  const order = shuffled(seededRandom('memory'), range(LINES));
  const next = new Int32Array(LINES * INTS_A_LINE);
  order.forEach((line, index) => {
    next[line * INTS_A_LINE] = order[(index + 1) % LINES] * INTS_A_LINE;
  });
  const startedAt = performance.now();
  for (let read = 0, at = 0; read < READS; read++) at = next[at];
  return ((performance.now() - startedAt) * 1e6) / READS;
}

/** Call what it gives at the end of the run. `stolenShare` is time that a host withheld, and null outside Linux. */
export function watchMachine() {
  const [memoryBefore, ticksBefore] = [memoryNs(), ticks()];
  return () => {
    const spent = ticks().map((count, column) => count - ticksBefore[column]);
    return { stolenShare: spent[STEAL_COLUMN] / sum(spent), memoryNs: [memoryBefore, memoryNs()] };
  };
}
