import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { handSize, type Side } from '../cards.ts';
import type { Notes } from '../types.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { addHoldings, type Holding } from './holdings.ts';
import { ALL_CARDS, bitsOf, type Mask, sizeOf, subsetsOf } from './masks.ts';
import { type Raising, raisingOf, UNHEARD } from './tables.ts';

/** The cards that have come to one seat. */
interface Cards {
  readonly dealt: Mask;
  /** The side cards that it took, and 0 for any other. */
  readonly sides: Readonly<Record<Side, Mask>>;
}

/** Cards that fit all that one seat has said. */
export interface Hand extends Cards {
  readonly seat: Seat;
  /** Dealt or taken. */
  readonly seen: Mask;
  readonly holding: Holding;
  readonly raising: Raising;
}

/** What someone with no cards knows. Any player's view is this, less the hands that clash with their own. */
export interface Onlooker {
  /** By seat. */
  readonly hands: readonly (readonly Hand[])[];
  readonly culprits: Mask;
  readonly evidence: Evidence;
}

const NO_SIDES = { left: 0, right: 0 };

function fitting(candidates: readonly Cards[], seat: Seat, evidence: Evidence, { options }: Notes): Hand[] {
  const [clues, last] = [itemAt(evidence.clues, seat), itemAt(evidence.last, seat)];
  const positions = range(handSize(options.players));
  const hands: Hand[] = [];
  for (const { dealt, sides } of candidates) {
    const found: Holding[] = [];
    const inAnyOrder = positions.map(() => dealt);
    addHoldings(found, dealt, inAnyOrder, { clues, sides, expert: options.expert, last });
    for (const holding of found) {
      const raising = options.players > 2 ? raisingOf(seat, holding) : UNHEARD;
      hands.push({ seat, dealt, sides, seen: dealt | sides.left | sides.right, holding, raising });
    }
  }
  return hands;
}

function handsAfter(before: Onlooker, seat: Seat, evidence: Evidence, notes: Notes): readonly Hand[] {
  const hands = itemAt(before.hands, seat);
  const clue = itemAt(evidence.clues, seat)[itemAt(before.evidence.clues, seat).length];
  if (clue?.type === 'swap') {
    const swapped = hands
      .filter(({ holding }) => holding.held & (clue.laid ?? 0))
      .flatMap(({ dealt, sides, seen }) =>
        bitsOf(ALL_CARDS ^ seen).map((card) => ({ dealt, sides: { ...sides, [clue.side]: card } })),
      );
    return fitting(swapped, seat, evidence, notes);
  }
  if (notes.options.expert) {
    const hasTurned = evidence.last[seat] !== before.evidence.last[seat];
    return clue || hasTurned ? fitting(hands, seat, evidence, notes) : hands;
  }
  if (!clue) return hands;
  return hands.filter(({ holding }) => (clue.counts >> sizeOf(holding.held & clue.bearers)) & 1);
}

function next(before: Onlooker | undefined, notes: Notes): Onlooker {
  // A swap counts once its card is laid down.
  if (before && notes.turns.at(-1)?.type === 'take') return before;
  const { players } = notes.options;
  const evidence = gatherEvidence(notes);
  const anyHand = () => subsetsOf(ALL_CARDS, handSize(players)).map((dealt) => ({ dealt, sides: NO_SIDES }));
  const hands = range(players).map((seat) =>
    before ? handsAfter(before, seat, evidence, notes) : fitting(anyHand(), seat, evidence, notes),
  );
  return { hands, culprits: evidence.table.culprit, evidence };
}

/** The last match asked about, since the next call is most often about the same one, a few turns on. */
const latest: { readonly key: string; readonly onlooker: Onlooker }[] = [];

/** The onlooker before each turn, and then the present one. The notes' player must still be in the match. */
export function onlookersOf(notes: Notes): Onlooker[] {
  const { options, first, turns } = notes;
  const heard = turns.map((turn) => (turn.type === 'take' ? { ...turn, card: undefined } : turn));
  return [{ options, first }, ...heard].map((news, index) => {
    const key = JSON.stringify(news);
    if (latest[index]?.key !== key) {
      const onlooker = next(latest[index - 1]?.onlooker, { ...notes, turns: heard.slice(0, index) });
      latest.splice(index, Infinity, { key, onlooker });
    }
    return itemAt(latest, index).onlooker;
  });
}
