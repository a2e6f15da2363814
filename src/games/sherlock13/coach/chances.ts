import type { Seat } from '../../../core/game.ts';
import { itemAt, sum } from '../../../core/lists.ts';
import { softShares } from '../bots/mixing.ts';
import type { Odds } from '../deduction/outcomes.ts';
import { entropyOf, TIE, totalOf } from '../deduction/weigh.ts';
import type { State } from '../types.ts';
import { WEIGHTS } from './weights.ts';

// Each seat's chance of winning, from how near each is to the culprit and how each has played so far.
// It never looks at who the culprit is, so a lucky guess shows as a leap.

/** What a seat's moves have shown of its player. */
export interface Form {
  /** From -1, after poor questions, to 1, after only the very best. */
  readonly care: number;
  /** The best chance at which they have asked rather than accused. */
  readonly passedUp: number;
}

/** How near one seat is to naming the culprit. */
export interface Nearness {
  /** The doubt about the culprit, in bits. */
  readonly entropy: number;
  /** That of the likeliest suspect. */
  readonly chance: number;
}

export const nearnessOf = (odds: Odds): Nearness => ({
  entropy: entropyOf(odds),
  chance: Math.max(...odds) / totalOf(odds),
});

export type Table = Pick<State, 'options' | 'turn' | 'out' | 'winner'>;

/** For each seat still in, the numbers that the weights apply to. Null for a seat that is out. */
export function featuresOf(
  { options, turn, out }: Table,
  nearness: readonly Nearness[],
  forms: readonly Form[],
): (number[] | null)[] {
  const { players, expert } = options;
  const waitOf = (seat: Seat) => (seat - turn + players) % players;
  const allCareful =
    Number(forms.every(({ care }) => care >= 0)) * (sum(forms.map(({ care }) => care)) / players);
  return nearness.map(({ entropy, chance }, seat) => {
    if (out.includes(seat)) return null;
    const { care, passedUp } = itemAt(forms, seat);
    const wait = waitOf(seat) - out.filter((other) => waitOf(other) < waitOf(seat)).length;
    const isNext = Number(wait === 0);
    const reaches = (least: number) => Number(chance > least - TIE);
    const near = [1, entropy, reaches(1 / 3), reaches(1 / 2), reaches(1)];
    const manners = [1, care, allCareful, Number(care < 0)].flatMap((manner) => [manner, manner * isNext]);
    return [
      ...manners.flatMap((manner) => near.map((value) => manner * value)),
      ...[wait, passedUp, isNext * passedUp, passedUp * reaches(1), Number(passedUp > 1 - TIE)],
      ...[entropy, care, isNext].map((value) => Number(expert) * value),
    ];
  });
}

/** A softmax over the seats that are still in. */
export function sharesOf(
  features: readonly (readonly number[] | null)[],
  weights: readonly number[],
): number[] {
  const scores = features.map(
    (values) =>
      values?.reduce((score, value, index) => score + value * (weights[index] ?? 0), 0) ?? -Infinity,
  );
  return softShares(scores, 1);
}

export const kindOf = ({ players }: Table['options']): keyof typeof WEIGHTS =>
  players === 2 ? 'duel' : 'table';

export function chancesOf(table: Table, nearness: readonly Nearness[], forms: readonly Form[]): number[] {
  if (table.winner !== null) return nearness.map((_, seat) => Number(seat === table.winner));
  return sharesOf(featuresOf(table, nearness, forms), WEIGHTS[kindOf(table.options)]);
}
