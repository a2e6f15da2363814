import { itemAt, range } from '../../../core/lists.ts';
import { fraction, type Random, shuffled } from '../../../core/random.ts';
import type { Holding } from '../deduction/holdings.ts';
import { BEARERS, bitsOf, indexOf, type Mask, sizeOf } from '../deduction/masks.ts';
import type { Hand } from '../deduction/onlooker.ts';
import type { Question } from '../deduction/outcomes.ts';
import { candidatesOf, forEachFit, type Viewpoint } from '../deduction/viewpoint.ts';
import { drawByShare } from './mixing.ts';

/** One way in which the table may stand. */
export interface World {
  readonly culprit: number;
  /** The rivals' hands, and the cards that speak for each. */
  readonly hands: readonly Hand[];
  readonly speaking: readonly Mask[];
  /** The card that a swap would bring. */
  readonly side: Mask;
  /** How much these hands count in the seat's own odds. */
  readonly weight: number;
}

function drawVoice({ voices }: Holding, random: Random): Mask {
  const shares = voices.map(({ orders }) => orders);
  return drawByShare(random, voices, shares).speaking;
}

/**
 * Draws worlds by their weight, of `total` in all, at even steps, which is steadier than independent draws.
 * Each comes once, with the number of times that it was drawn.
 */
export function drawWorlds(viewpoint: Viewpoint, total: number, count: number, random: Random) {
  const candidates = candidatesOf(viewpoint);
  const drawn: { readonly world: World; times: number }[] = [];
  let [passed, steps] = [0, 0];
  let mark = fraction(random);
  forEachFit(candidates, (culprit, picks, weight, faceDown) => {
    passed += (weight / total) * count;
    const from = steps;
    while (mark < passed) mark = ++steps + fraction(random);
    if (steps === from) return;
    const hands = picks.map((place) => itemAt(candidates.hands, place));
    const sides = shuffled(random, bitsOf(faceDown));
    const alike = new Map<string, (typeof drawn)[number]>();
    for (const step of range(steps - from)) {
      const speaking = hands.map(({ holding }) => drawVoice(holding, random));
      const side = sides[step % sides.length] ?? 0;
      const key = `${side},${speaking}`;
      const entry = alike.get(key) ?? { world: { culprit, hands, speaking, side, weight }, times: 0 };
      entry.times++;
      alike.set(key, entry);
    }
    drawn.push(...alike.values());
  });
  return shuffled(random, drawn);
}

/** As `Outcomes.of` numbers them for the asker. */
export function outcomeIn({ hands, speaking, side }: World, question: Question): number {
  if (question.type === 'take') return indexOf(side);
  const bearers = BEARERS[question.symbol];
  let raised = 0;
  for (let rival = 0; rival < hands.length; rival++) {
    const { seat } = hands[rival] as Hand;
    const count = sizeOf((speaking[rival] as Mask) & bearers);
    if (question.type === 'ask-one' && question.target === seat) return count;
    if (count > 0) raised |= 1 << seat;
  }
  return raised;
}
