/** Every table's points average this, whatever its size. So it is also what a bye is worth. */
export const AVERAGE_POINTS = 50;

/**
 * The percentage of the others that a player finished ahead of, with a tie as half. At a table of four that gives
 * 100, 67, 33 and 0, and at one of three 100, 50 and 0.
 */
export function pointsFor(place: number, places: readonly number[]): number {
  const beaten = places.filter((other) => other > place).length;
  const tied = places.filter((other) => other === place).length - 1;
  return Math.round((2 * AVERAGE_POINTS * (beaten + tied / 2)) / (places.length - 1));
}
