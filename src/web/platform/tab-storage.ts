// Text that outlasts a reload of this tab, and no other tab sees. Where the browser blocks that, nothing is kept.

export function readForTab(key: string): string | null {
  try {
    return sessionStorage.getItem(`parlour:${key}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function writeForTab(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(`parlour:${key}`, text);
    return true;
  } catch {
    return false;
  }
}
