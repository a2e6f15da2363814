import { defineStore, oneOf } from './storage.ts';

export const hapticsOn = defineStore({
  key: 'haptics',
  version: 1,
  schema: oneOf([true, false]),
  initial: true,
});

export const hasHaptics = 'vibrate' in navigator;

/** Milliseconds on, off, on… Does nothing where the device cannot, or before the first touch. */
export function vibrate(pattern: number | readonly number[]): void {
  if (!hasHaptics || !hapticsOn.get() || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate(typeof pattern === 'number' ? pattern : [...pattern]);
}
