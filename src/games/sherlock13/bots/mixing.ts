import { itemAt, sum } from '../../../core/lists.ts';
import { fraction, type Random } from '../../../core/random.ts';

/** Shares that add up to 1, each e times smaller for every `temperature` that its worth falls short. */
export function softShares(worths: readonly number[], temperature: number): number[] {
  const best = Math.max(...worths);
  const appeals = worths.map((worth) => Math.exp((worth - best) / temperature));
  const all = sum(appeals);
  return appeals.map((appeal) => appeal / all);
}

export function drawByShare<Item>(random: Random, items: readonly Item[], shares: readonly number[]): Item {
  let roll = fraction(random) * sum(shares);
  const drawn = shares.findIndex((share) => {
    roll -= share;
    return roll < 0;
  });
  return itemAt(items, drawn);
}
