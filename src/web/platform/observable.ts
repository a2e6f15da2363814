import { useSyncExternalStore } from 'react';

export interface Readable<Value> {
  get(): Value;
  subscribe(listener: () => void): () => void;
}

export interface Observable<Value> extends Readable<Value> {
  set(value: Value): void;
}

/** A value that lives outside React and that components can follow. */
export function observable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const useValue = <Value>(source: Readable<Value>): Value =>
  useSyncExternalStore(source.subscribe, source.get);
