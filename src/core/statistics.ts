import { sum } from './lists.ts';

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Shares that add up to 1. Each is e times smaller for every `temperature` by which its score is below the best. */
export function softmax(scores: readonly number[], temperature = 1): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => Math.exp((score - best) / temperature));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Wilson's 95% interval for a share of wins. */
export function winInterval(wins: number, matches: number): [low: number, high: number] {
  const z = 1.96;
  const centre = wins + z ** 2 / 2;
  const reach = z * Math.sqrt((wins * (matches - wins)) / matches + z ** 2 / 4);
  return [
    Math.max(0, (centre - reach) / (matches + z ** 2)),
    Math.min(1, (centre + reach) / (matches + z ** 2)),
  ];
}

/** The value that this share of the values are below: 0.5 for the median. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;
