/**
 * Text that outlasts the page. It goes to `localStorage`; where that is blocked or full it rides in
 * `history.state`, which survives a reload of this tab and is never part of a copied address.
 */
import { atom } from 'nanostores';
import { STORAGE_PREFIX } from './guests.ts';

type Overflow = Record<string, string | null>;

const overflow: Overflow = { ...(history.state as { overflow?: Overflow } | null)?.overflow };

/** Set anew by each write that will not outlast this tab, and null once everything is stored. */
export const unsaved = atom<{ readonly cause: 'full' | 'blocked' } | null>(null);

function mirror(): void {
  if (Object.keys(overflow).length === 0 && !history.state?.overflow) return;
  try {
    history.replaceState({ ...history.state, overflow }, '');
  } catch {
    // Browsers limit the rate and the size of this call. The next write carries everything again.
  }
}

// Each navigation starts an entry with no state.
addEventListener('hashchange', mirror);

/** Calls back when another tab changes one of this page's keys, or with null when it clears them all. */
export function onChangeElsewhere(listener: (key: string | null) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(STORAGE_PREFIX)) listener(key?.slice(STORAGE_PREFIX.length) ?? null);
  });
}

/** A tablet's guests start with these of its owner's choices, and can change them only for themselves. */
const INHERITED = ['parlour:language', 'parlour:scheme', 'parlour:sound'];

// What another tab has stored is newer than what this one could not.
onChangeElsewhere((key) => {
  if (key === null || !(key in overflow)) return;
  delete overflow[key];
  mirror();
});

export function readLocal(key: string): string | null {
  if (key in overflow) return overflow[key] ?? null;
  try {
    return (
      localStorage.getItem(STORAGE_PREFIX + key) ??
      (INHERITED.includes(key) ? localStorage.getItem(key) : null)
    );
  } catch {
    return null;
  }
}

export function localKeys(prefix: string): string[] {
  const keys = new Set(Object.keys(overflow));
  try {
    for (let index = 0; index < localStorage.length; index++) {
      const key = localStorage.key(index);
      if (key?.startsWith(STORAGE_PREFIX)) keys.add(key.slice(STORAGE_PREFIX.length));
    }
  } catch {
    // It is blocked, so the overflow is all that there is.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && overflow[key] !== null);
}

/** Null removes the key. Whatever found no room before is tried again, after this write, which may have made some. */
export function writeLocal(key: string, text: string | null): void {
  overflow[key] = text;
  let cause: 'full' | 'blocked' | undefined;
  for (const [waiting, value] of Object.entries({ [key]: text, ...overflow })) {
    try {
      if (value === null) localStorage.removeItem(STORAGE_PREFIX + waiting);
      else localStorage.setItem(STORAGE_PREFIX + waiting, value);
      delete overflow[waiting];
    } catch (error) {
      cause = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
  mirror();
  unsaved.set(cause ? { cause } : null);
}
