import { itemAt, sum } from '../../../core/lists.ts';
import { handSize } from '../cards.ts';
import { entropyOf } from '../deduction/index.ts';
import { BEARERS, sizeOf } from '../deduction/masks.ts';
import type { Onlooker } from '../deduction/onlooker.ts';
import { TIE } from '../deduction/weigh.ts';
import type { Action } from '../types.ts';
import { softShares } from './mixing.ts';
import type { Rivals } from './rivals.ts';

// The best move for a hand gives that hand away. So with two players `master` mixes its moves, and against a racer,
// who may be reading it, it leans to the questions that anyone would ask.

/** A move is e times rarer for each such loss in the chance of winning. The last two add to it against a racer. */
export type Mixing = Readonly<Record<'always' | 'racerQuestion' | 'racerDiscard', number>>;

export const MIXING: Mixing = { always: 0.01, racerQuestion: 0.3, racerDiscard: 0.5 };
export const UNMIXED: Mixing = { always: TIE, racerQuestion: 0, racerDiscard: 0 };

/** Against a racer, a question is about e times rarer for each such number of bits less that it tells an onlooker. */
const OBVIOUS_BITS = 0.125;

/** A move, and its estimated chance of winning. */
interface Weighed {
  readonly move: Action;
  readonly chance: number;
}

export const chanceOfMix = (weighed: readonly Weighed[], shares: readonly number[]): number =>
  sum(weighed.map(({ chance }, at) => chance * itemAt(shares, at)));

/** The entropy of the answer, to someone who has seen no cards. */
function newsTo({ hands }: Onlooker, move: Action): number {
  if (move.type !== 'ask-one') return 0;
  const counts = new Float64Array(handSize(hands.length) + 1);
  for (const { holding } of itemAt(hands, move.target))
    for (const { speaking, orders } of holding.voices) {
      const count = sizeOf(speaking & BEARERS[move.symbol]);
      counts[count] = (counts[count] as number) + orders;
    }
  return entropyOf(counts);
}

/** Each move's share of the play. */
export function mix(weighed: readonly Weighed[], rivals: Rivals, mixing: Mixing): number[] {
  const chances = weighed.map(({ chance }) => chance);
  const racer = rivals.chanceOfRacer();
  if (racer === 0) return softShares(chances, mixing.always);
  if (weighed.some(({ move }) => move.type === 'discard'))
    return softShares(chances, mixing.always + racer * mixing.racerDiscard);

  const questions = weighed.filter(({ move }) => move.type === 'ask-one');
  if (questions.length === 0) return softShares(chances, mixing.always);
  const wariness = racer * mixing.racerQuestion;
  const worths = questions.map(
    ({ move, chance }) => chance + (wariness * newsTo(rivals.onlooker, move)) / OBVIOUS_BITS,
  );
  const shares = softShares(worths, mixing.always + wariness);
  const swap = weighed.find(({ move }) => move.type === 'take');
  if (!swap) return shares;
  // When it swaps shows little and matters much, so that choice stays sharp.
  const toSwap = itemAt(softShares([swap.chance, chanceOfMix(questions, shares)], mixing.always), 0);
  return weighed.map((one) =>
    one === swap ? toSwap : (1 - toSwap) * itemAt(shares, questions.indexOf(one)),
  );
}
