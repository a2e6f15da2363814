import { useLayoutEffect, useRef, useState } from 'react';

/** A handler that never changes and always runs the latest `handle`, so that a `memo` child is not redrawn for it. */
export function useStable<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handle);
  useLayoutEffect(() => {
    latest.current = handle;
  });
  return useState(
    () =>
      (...args: Args) =>
        latest.current(...args),
  )[0];
}
