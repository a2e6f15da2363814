import { atom, type ReadableAtom } from 'nanostores';

export function mediaQuery(query: string): ReadableAtom<boolean> {
  const list = matchMedia(query);
  const matches = atom(list.matches);
  list.addEventListener('change', () => matches.set(list.matches));
  return matches;
}
