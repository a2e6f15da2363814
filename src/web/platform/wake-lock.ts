import { useEffect } from 'react';

/** Keeps the screen on while the component is shown. */
export function useWakeLock(active = true): void {
  useEffect(() => {
    if (!active || !('wakeLock' in navigator)) return;
    const stop = new AbortController();
    let lock: WakeLockSentinel | null = null;
    const isHeld = () => lock?.released === false;
    const request = async () => {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock.request('screen').catch(() => null);
      if (stop.signal.aborted || isHeld()) void granted?.release();
      else lock = granted;
    };
    void request();
    // Browsers drop the lock whenever the page is hidden, and WebKit grants the first only just after a tap.
    for (const event of ['visibilitychange', 'pointerup', 'click', 'keydown'])
      addEventListener(event, request, { capture: true, signal: stop.signal });
    return () => {
      stop.abort();
      void lock?.release();
    };
  }, [active]);
}
