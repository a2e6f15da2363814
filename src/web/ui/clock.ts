import { useEffect, useEffectEvent, useState } from 'react';

/** Reads something that changes with time, and draws again when it has. Null `everyMs` stops reading. */
export function useSampled<Value>(read: () => Value, everyMs: number | null): Value {
  const [, setSeen] = useState(read);
  const sample = useEffectEvent(() => setSeen(read()));
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(sample, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return read();
}

/** Whole seconds until a time on some clock, never below 0. Null while there is no such time. */
export const useSecondsUntil = (time: number | null, now: () => number): number | null =>
  useSampled(
    () => (time === null ? null : Math.max(0, Math.ceil((time - now()) / 1000))),
    time === null ? null : 200,
  );
