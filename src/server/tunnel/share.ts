import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type QuickTunnel, startQuickTunnel } from './cloudflared.ts';
import type { TunnelPort } from './port.ts';

const RETRY_MS = { first: 2000, most: 300_000 };

/** What the host should be told. */
export type TunnelNews =
  | { readonly kind: 'cut-off' | 'back' }
  | { readonly kind: 'ended'; readonly reason: string }
  | { readonly kind: 'reopened'; readonly url: string };

/**
 * Keeps a tunnel open to the server, and gives a function that ends it. One that dies is replaced, at a new address.
 * Throws an `InputError` if the first cannot be opened.
 */
export async function share(
  server: Server,
  port: TunnelPort,
  tell: (news: TunnelNews) => void,
): Promise<() => void> {
  const target = await port.open(server);
  let tunnel: QuickTunnel | undefined;
  let isStopped = false;
  let waitMs = RETRY_MS.first;

  async function open(): Promise<string> {
    let wasConnected = true;
    tunnel = await startQuickTunnel(target, {
      onConnected(isConnected) {
        if (isConnected) waitMs = RETRY_MS.first;
        if (isConnected !== wasConnected) tell({ kind: isConnected ? 'back' : 'cut-off' });
        wasConnected = isConnected;
      },
      onEnd: (reason) => void reopen(reason),
    });
    port.url = tunnel.url;
    return tunnel.url;
  }

  async function reopen(reason: string): Promise<void> {
    port.url = null;
    // Ctrl-C reaches the tunnel and the server together, in either order.
    await sleep(100);
    if (!isStopped) tell({ kind: 'ended', reason });
    for (;;) {
      await sleep(waitMs);
      waitMs = Math.min(RETRY_MS.most, waitMs * 2);
      if (isStopped) return;
      const url = await open().catch(() => null);
      if (url) return tell({ kind: 'reopened', url });
    }
  }

  await open();
  return () => {
    isStopped = true;
    tunnel?.stop();
  };
}
