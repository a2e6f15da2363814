import { itemAt, range } from '../../../core/lists.ts';
import { fraction, type Random, shuffled } from '../../../core/random.ts';
import { forEachDeal, type Layout, layoutsOf } from '../deduction/deals.ts';
import type { Holding } from '../deduction/holdings.ts';
import { BEARERS, indexOf, type Mask, sizeOf } from '../deduction/masks.ts';
import type { Question } from '../deduction/outcomes.ts';
import type { Notes } from '../types.ts';
import { type Guess, likelihoodOf, type Rivals } from './rivals.ts';

/** One way in which the table may stand. */
export interface World {
  readonly culprit: number;
  readonly sides: Layout['sides'];
  /** By seat, like `speaking`. */
  readonly guesses: readonly Guess[];
  readonly speaking: readonly Mask[];
}

interface Deal extends Omit<World, 'speaking'> {
  readonly hands: readonly Holding[];
  readonly count: number;
}

/** Every deal that fits. Listing them tells `rivals` which hands are possible. */
export function dealsFor(notes: Notes, rivals: Rivals): Deal[] {
  const deals: Deal[] = [];
  for (const layout of layoutsOf(notes)) {
    const { sides } = layout;
    forEachDeal(layout, (bit, hands, count) => {
      const guesses = hands.map(({ dealt }, seat) => rivals.guess(seat, dealt, sides));
      deals.push({ culprit: indexOf(bit), sides, guesses, hands: [...hands], count });
    });
  }
  return deals;
}

function drawVoice({ voices, orders }: Holding, random: Random): Mask {
  let roll = fraction(random) * orders;
  const voice = voices.find((candidate) => {
    roll -= candidate.orders;
    return roll < 0;
  });
  return (voice ?? itemAt(voices, 0)).speaking;
}

/** Draws deals by how well they explain the rivals' moves, at even steps, which is steadier than independent draws. */
export function drawWorlds(deals: readonly Deal[], count: number, random: Random): World[] {
  let total = 0;
  const upTo = deals.map((deal) => {
    total += deal.guesses.reduce((weight, guess) => weight * likelihoodOf(guess), deal.count);
    return total;
  });
  let index = 0;
  const worlds = range(count).map((step) => {
    const mark = ((step + fraction(random)) / count) * total;
    while (index < deals.length - 1 && itemAt(upTo, index) < mark) index++;
    const { culprit, sides, guesses, hands } = itemAt(deals, index);
    return { culprit, sides, guesses, speaking: hands.map((holding) => drawVoice(holding, random)) };
  });
  return shuffled(random, worlds);
}

/** As `Outcomes.of` numbers them. Raised hands include the asker's and the listener's own: mask those out. */
export function outcomeIn({ sides, speaking }: World, question: Question): number {
  if (question.type === 'take') return indexOf(sides[question.side]);
  const bearers = BEARERS[question.symbol];
  if (question.type === 'ask-one') return sizeOf(itemAt(speaking, question.target) & bearers);
  return speaking.reduce((raised, cards, seat) => (cards & bearers ? raised | (1 << seat) : raised), 0);
}
