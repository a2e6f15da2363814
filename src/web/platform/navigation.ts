import { useSyncExternalStore } from 'react';
import { trimRoute } from '../../protocol/codes.ts';

// wouter's own hash hook moves the query out of the hash, where it would stick to every later route.

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](history.state, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

const routeParts = () => trimRoute(location.hash.replace(/^#?\/?/, '/')).split('?');

export const useHashPath = (): [string, typeof navigate] => [
  useSyncExternalStore(subscribe, () => routeParts()[0] ?? '/'),
  navigate,
];
useHashPath.hrefs = (href: string) => `#${href}`;

export const useHashSearch = (): string => useSyncExternalStore(subscribe, () => routeParts()[1] ?? '');
