import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls back after each change of a value, but not for the one that a screen opens with. */
export function useChange<Value>(value: Value, onChange: (before: Value) => void): void {
  const last = useRef(value);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) changed(before);
  }, [value]);
}
