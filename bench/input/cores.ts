import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';

/** The cores that this process may use, if it is on Linux and they are just two. */
function twoCores(): string[] | undefined {
  if (process.platform !== 'linux') return;
  const [, first, last] =
    /Cpus_allowed_list:\s*(\d+)-(\d+)\n/.exec(readFileSync('/proc/self/status', 'utf8')) ?? [];
  return first && last && Number(last) - Number(first) === 1 ? [first, last] : undefined;
}

const cores = twoCores();
const pin = (...args: unknown[]) => spawnSync('taskset', args.map(String)).status === 0;

/**
 * Chromium slows a page by making its thread spin for three times as long as has just passed, so any time
 * for which another thread takes its core counts four times over. On two cores this gives the page's thread
 * one to itself, as it has on a phone. Gives whether it did.
 */
export async function reserveCoreForPages(browser: Browser, otherPids: readonly number[]): Promise<boolean> {
  if (!cores) return false;
  const [shared, reserved] = cores;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  for (const pid of [...otherPids, ...processInfo.map(({ id }) => id)]) pin('-apc', shared, pid);
  return processInfo.filter(({ type }) => type === 'renderer').every(({ id }) => pin('-pc', reserved, id));
}
