import { offlineState } from './offline.ts';

/** Why this browser cannot be sent notifications, if it cannot. */
export function whyNoPush(): 'insecure' | 'install' | 'unsupported' | 'denied' | null {
  if (!isSecureContext) return 'insecure';
  // An iPhone has push only for an app on its home screen.
  if (!('PushManager' in self && 'Notification' in self))
    return 'standalone' in navigator ? 'install' : 'unsupported';
  if (offlineState.get() === 'unsupported') return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  return whyNoPush() ? null : (await navigator.serviceWorker.ready).pushManager.getSubscription();
}

/** Rejects if the browser cannot reach its push service. */
export async function subscribe(publicKey: string): Promise<PushSubscription> {
  // An earlier one may be for another server's key.
  await (await currentSubscription())?.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}
