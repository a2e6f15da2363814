import { observable } from './kit/observable.ts';

export const offlineState = observable<'preparing' | 'ready' | 'insecure' | 'unsupported'>('preparing');
export const installPrompt = observable<{ prompt(): Promise<unknown> } | null>(null);

/** A new version waits until every tab has closed, and pages come from the network first, so no match is interrupted. */
export function prepareOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.set(event as unknown as { prompt(): Promise<unknown> });
  });
  const register = async () => {
    await navigator.serviceWorker.register('sw.js');
    await navigator.serviceWorker.ready;
    offlineState.set('ready');
  };
  if (!isSecureContext) offlineState.set('insecure');
  else if (import.meta.env.DEV) offlineState.set('unsupported');
  else addEventListener('load', () => register().catch(() => offlineState.set('unsupported')));
}
