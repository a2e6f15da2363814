import { useControlTexts } from './texts.ts';

const UNITS = [
  ['days', 86_400, 2],
  ['hours', 3600, 2],
  ['minutes', 60, 3],
] as const;

/** A length of time in its one fitting unit, rounded down. */
export function durationIn(t: ReturnType<typeof useControlTexts>, ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const [unit, size] = UNITS.find(([, length, fewest]) => seconds >= length * fewest) ?? ['seconds', 1];
  return t(unit, { count: Math.floor(seconds / size) });
}

export function useDuration(): (ms: number) => string {
  const t = useControlTexts();
  return (ms) => durationIn(t, ms);
}
