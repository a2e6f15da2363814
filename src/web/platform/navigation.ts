import { useStore } from '@nanostores/react';
import { atom, computed } from 'nanostores';
import { trimRoute } from '../../protocol/codes.ts';

// wouter's own hash hook moves the query out of the hash, where it would stick to every later route.

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](history.state, '', `#${to}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

const readRoute = () => trimRoute(location.hash.replace(/^#?\/?/, '/'));

const route = atom(readRoute());
addEventListener('hashchange', () => route.set(readRoute()));
const path = computed(route, (whole) => whole.split('?')[0] ?? '/');
const search = computed(route, (whole) => whole.split('?')[1] ?? '');

export const useHashPath = (): [string, typeof navigate] => [useStore(path), navigate];
useHashPath.hrefs = (href: string) => `#${href}`;

export const useHashSearch = (): string => useStore(search);
