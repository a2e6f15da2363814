import { type Readable, useValue } from './observable.ts';

export function mediaQuery(query: string): Readable<boolean> {
  const list = matchMedia(query);
  return {
    get: () => list.matches,
    subscribe(listener) {
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    },
  };
}

const reducedMotion = mediaQuery('(prefers-reduced-motion: reduce)');

/** For motion driven by script. CSS animations and transitions are already cut short for these players. */
export const useReducedMotion = (): boolean => useValue(reducedMotion);
