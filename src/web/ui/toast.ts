import { atom } from 'nanostores';
import { announce } from './announce.ts';

export const currentToast = atom<{ readonly id: number; readonly text: string } | null>(null);

let lastId = 0;

/** Shows a short message over the page, and reads it out. It never takes a touch. */
export function toast(text: string): void {
  const id = ++lastId;
  currentToast.set({ id, text });
  announce(text);
  setTimeout(() => id === lastId && currentToast.set(null), 2500 + text.length * 50);
}
