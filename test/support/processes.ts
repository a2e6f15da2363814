import { spawnSync } from 'node:child_process';

/** A process that has ended, and waits for its parent to notice, does not count. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`]).stdout.toString());
