/** A chance as a whole percentage. It never rounds a doubt away, so 0% and 100% mean certainty. */
export function chanceText(share: number): string {
  // One in eight must round the same way, whichever sum it came from.
  const rounded = Math.round(Number((share * 100).toFixed(6)));
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
