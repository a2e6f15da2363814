import type { RoomPorts } from './ports.ts';

// Node and browsers both have these, and this folder knows the types of neither.
declare function setTimeout(callback: () => void, delayMs: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** The real clock's timer, for a room on a server or in a browser. */
export const setTimer: RoomPorts['setTimer'] = (callback, delayMs) => {
  const timer = setTimeout(callback, delayMs);
  return () => clearTimeout(timer);
};
