import { useEffect, useEffectEvent } from 'react';

/**
 * A screen's shortcuts, which work wherever the focus is. `onKey` says whether it used the key. It is not
 * offered the browser's own shortcuts, keys meant for an open dialog, or a Space that presses a control.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const isTaken = event.key === ' ' && document.activeElement?.matches('button, a, summary');
    const isElsewhere =
      event.altKey || event.ctrlKey || event.metaKey || document.querySelector('dialog[open]');
    if (!isTaken && !isElsewhere && !event.defaultPrevented && onKey(event.key)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', handle);
    return () => removeEventListener('keydown', handle);
  }, []);
}
