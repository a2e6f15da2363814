// Text that outlasts a reload of this tab, and no other tab sees. Where the browser blocks that, nothing is kept.

import { STORAGE_PREFIX } from './guests.ts';

export function readForTab(key: string): string | null {
  try {
    return sessionStorage.getItem(`${STORAGE_PREFIX}parlour:${key}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function writeForTab(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(`${STORAGE_PREFIX}parlour:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

export function clearForTab(): void {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(`${STORAGE_PREFIX}parlour:`)) sessionStorage.removeItem(key);
  } catch {
    // It is blocked, so nothing was kept.
  }
}
