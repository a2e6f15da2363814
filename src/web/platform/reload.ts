import { keepTrying } from './retry.ts';
import { defineStore, isNumber } from './storage.ts';

const PROBE_MS = 10_000;
const RELOAD_GAP_MS = 20_000;
const reloadedAt = defineStore({ key: 'reloaded-at', version: 1, schema: isNumber, initial: 0 });

/** For a page that the server has outgrown. It will not reload twice in a row, so a lasting fault is shown instead. */
export function reloadOnce(): void {
  if (Math.abs(Date.now() - reloadedAt.get()) < RELOAD_GAP_MS) return;
  reloadedAt.set(Date.now());
  location.reload();
}

/**
 * Browsers remember a failed import for as long as the page lives, and after an upgrade the old page's scripts are
 * gone, so only a reload tries again. This waits for the server, without which it would lose the page.
 * It gives a function that calls the reload off.
 */
export function reloadWhenReachable(): () => void {
  let isWanted = true;
  const stop = keepTrying(async () => {
    const signal = AbortSignal.timeout(PROBE_MS);
    const response = await fetch('.', { method: 'HEAD', cache: 'no-store', signal }).catch(() => null);
    if (response?.ok && isWanted) reloadOnce();
    return false;
  });
  return () => {
    isWanted = false;
    stop();
  };
}
