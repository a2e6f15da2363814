import { existsSync, readFileSync } from 'node:fs';
import { sum } from '../src/core/lists.ts';

const STEAL_COLUMN = 7;

function ticks(): number[] {
  const [total = ''] = existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8').split('\n') : [];
  return total
    .split(/ +/)
    .slice(1, STEAL_COLUMN + 2)
    .map(Number);
}

/**
 * Gives the share of time since this call for which a virtual machine's host withheld its cores: NaN
 * outside Linux. Above a few hundredths, a run's slowest percentiles describe the host and not Parlour.
 */
export function watchSteal(): () => number {
  const before = ticks();
  return () => {
    const spent = ticks().map((count, column) => count - (before[column] ?? 0));
    return (spent[STEAL_COLUMN] ?? 0) / sum(spent);
  };
}
