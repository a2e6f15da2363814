import { itemAt, range } from '../../../core/lists.ts';
import { fraction, type Random, shuffled } from '../../../core/random.ts';
import type { Hand, Notes, Setup } from '../types.ts';
import { forEachDeal, type Layout, layoutsOf } from './deals.ts';
import { gatherEvidence } from './evidence.ts';
import { addHoldings, type Holding } from './holdings.ts';
import { bitOf, cardsOf, type Mask } from './masks.ts';

const cardOf = (mask: Mask) => itemAt(cardsOf(mask), 0);

/**
 * Whole deals that fit one seat's notes, each as likely as any other, in random order.
 * They are taken at even steps through all that fit, which is steadier than independent draws.
 */
export function drawSetups(notes: Notes, count: number, random: Random): Setup[] {
  const { options, first, seat: own } = notes;
  const evidence = gatherEvidence(notes);
  const layouts = layoutsOf(notes);

  function inFittingOrder(seat: number, dealt: Mask, sides: Layout['sides']): Hand {
    const known = {
      clues: itemAt(evidence.clues, seat),
      sides,
      expert: options.expert,
      last: itemAt(evidence.last, seat),
    };
    for (;;) {
      const hand = shuffled(random, cardsOf(dealt));
      const found: Holding[] = [];
      addHoldings(found, dealt, hand.map(bitOf), known);
      if (found.length > 0) return hand;
    }
  }

  let total = 0;
  for (const layout of layouts)
    forEachDeal(layout, (_culprit, _hands, orders) => {
      total += orders;
    });
  const marks = range(count).map((step) => ((step + fraction(random)) / count) * total);
  const setups: Setup[] = [];
  let passed = 0;
  for (const layout of layouts) {
    const { sides } = layout;
    forEachDeal(layout, (culprit, hands, orders) => {
      passed += orders;
      while ((marks[setups.length] ?? Infinity) < passed)
        setups.push({
          first,
          culprit: cardOf(culprit),
          ...(options.players === 2 && { sides: { left: cardOf(sides.left), right: cardOf(sides.right) } }),
          hands: hands.map(({ dealt }, seat) =>
            seat === own ? notes.hand : inFittingOrder(seat, dealt, sides),
          ),
        });
    });
  }
  return shuffled(random, setups);
}
