import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import spawn from 'cross-spawn';

// A program is often a shell or a script that starts the real one, so each is run and ended as a group.

const IS_WINDOWS = process.platform === 'win32';

/** With `cross-spawn`, Windows also starts `.cmd` and `.bat` files, such as `npx`. */
export const startGroup = (file: string, args: readonly string[]) =>
  spawn(file, args, { detached: !IS_WINDOWS }) as ChildProcessWithoutNullStreams;

export function killGroup(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // All of it had ended.
  }
}

export interface GroupNews {
  readonly pid: number;
  readonly isRunning: boolean;
}

/** Gives a listener for news of groups. Those that still run when this process exits are killed. */
export function killGroupsAtExit(): (news: GroupNews) => void {
  const running = new Set<number>();
  process.once('exit', () => running.forEach(killGroup));
  return ({ pid, isRunning }) => (isRunning ? running.add(pid) : running.delete(pid));
}
