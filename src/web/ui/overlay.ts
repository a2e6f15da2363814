import type { ReactNode } from 'react';
import { observable } from '../platform/observable.ts';

/** A dialog that code outside any component has opened. The app shows it until the route changes. */
export const overlay = observable<ReactNode>(null);

addEventListener('hashchange', () => overlay.set(null));
