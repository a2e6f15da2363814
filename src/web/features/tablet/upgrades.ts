import { useEffect } from 'react';
import { reloadOnce } from '../../platform/reload.ts';

const LOOK_EVERY_MS = 60_000;

/** Each build's first script has a name of its own, and the server's page names today's. */
async function isOutdated(): Promise<boolean> {
  const own = document.querySelector('script[type=module][src]')?.getAttribute('src');
  const page = await fetch('.', { cache: 'no-store' }).then((response) =>
    response.ok ? response.text() : '',
  );
  return Boolean(own) && page.includes('<script type="module"') && !page.includes(`${own}`);
}

/** A tablet is never closed, so it looks for a new version by itself, while no party would be disturbed. */
export function useUpgrades(isFree: boolean): void {
  useEffect(() => {
    if (!isFree) return;
    const look = () =>
      isOutdated().then(
        (outdated) => outdated && reloadOnce(),
        () => {},
      );
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isFree]);
}
