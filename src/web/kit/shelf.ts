/**
 * Text that outlasts the page. It goes to `localStorage`; where that is blocked or full it rides in
 * `history.state`, which survives a reload of this tab and is never part of a copied address.
 */

type Overflow = Record<string, string | null>;

const overflow: Overflow = { ...(history.state as { overflow?: Overflow } | null)?.overflow };

function mirror(): void {
  if (Object.keys(overflow).length === 0 && !history.state?.overflow) return;
  try {
    history.replaceState({ overflow }, '');
  } catch {
    // Browsers limit the rate and the size of this call. The next write carries everything again.
  }
}

// Each navigation starts an entry with no state.
addEventListener('hashchange', mirror);

export function readShelf(key: string): string | null {
  if (key in overflow) return overflow[key] ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. Says whether the change will outlast this tab. */
export function writeShelf(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    overflow[key] = text;
    mirror();
    return false;
  }
  if (key in overflow) {
    delete overflow[key];
    mirror();
  }
  return true;
}
