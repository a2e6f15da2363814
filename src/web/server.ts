import { fetchInfo } from '../client/routes.ts';
import { isLoopback, type ServerInfo } from '../room/api.ts';
import { observable } from './kit/observable.ts';

/** Where this page came from, under whatever path. */
export const SERVER = new URL('.', location.href).href.replace(/\/$/, '');

/** Null on a static host and offline, where rooms are hidden. */
export const serverInfo = observable<ServerInfo | null | 'asking'>('asking');

export async function askServer(): Promise<void> {
  const info = await fetchInfo(SERVER);
  serverInfo.set(info.ok && typeof info.value.protocol === 'number' ? info.value : null);
}

/** A link for other devices. Where this page says localhost, one of the server's network addresses stands in. */
export function linkTo(
  route: string,
  info = serverInfo.get(),
): { readonly url: string; readonly isLocal: boolean } {
  const known = info === 'asking' ? null : info;
  const onNetwork = isLoopback(location.hostname) ? known?.networkUrls[0] : undefined;
  const site = known?.siteUrl ?? onNetwork ?? SERVER;
  return { url: site + route, isLocal: isLoopback(new URL(site).hostname) };
}
