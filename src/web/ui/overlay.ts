import { atom } from 'nanostores';
import type { ReactNode } from 'react';

/** A dialog that code outside any component has opened. The app shows it until the route changes. */
export const overlay = atom<ReactNode>(null);

addEventListener('hashchange', () => overlay.set(null));
