import type { Seat } from '../../core/game.ts';
import { itemAt } from '../../core/lists.ts';
import { type Random, shuffled } from '../../core/random.ts';
import { type MatchRecord, replayRecord } from '../../core/record.ts';
import { suspectsIn } from './card-set.ts';
import { type Side, SUSPECTS } from './cards.ts';
import { viewpointOf } from './deduction/deals.ts';
import { gatherEvidence } from './deduction/evidence.ts';
import { handsDealtAs, type PossibleHand } from './deduction/hands.ts';
import { forecastFor } from './deduction/index.ts';
import { sampleDeals } from './deduction/sample.ts';
import { rules } from './rules.ts';
import type { Hand, Notes, Setup, Sherlock13 } from './types.ts';
import { notesOf } from './view.ts';

/** A whole deal that fits one seat's notes. Each is as likely as any other. */
export function drawSetup(notes: Notes, random: Random): Setup {
  const evidence = gatherEvidence(notes);
  const { deal } = itemAt(sampleDeals(viewpointOf(notes), forecastFor(notes).belief.total, 1, random), 0);
  const inFittingOrder = ({ seat, dealt, swaps }: PossibleHand): Hand => {
    for (;;) {
      const order = shuffled(random, suspectsIn(dealt));
      const fitting = handsDealtAs(evidence, seat, order);
      if (fitting.some((other) => JSON.stringify(other.swaps) === JSON.stringify(swaps))) return order;
    }
  };
  const all = [...handsDealtAs(evidence, notes.seat, notes.hand), ...deal.hands];
  const sideCard = (side: Side) => {
    const [taken] = all.flatMap(({ swaps }) => swaps[side]?.taken ?? []);
    return taken
      ? itemAt(suspectsIn(taken), 0)
      : itemAt(SUSPECTS, itemAt(deal.faceDown, side === 'left' ? 0 : -1));
  };
  return {
    first: notes.first,
    culprit: itemAt(SUSPECTS, deal.culprit),
    ...(notes.options.players === 2 && { sides: { left: sideCard('left'), right: sideCard('right') } }),
    hands: deal.hands.map(inFittingOrder).toSpliced(notes.seat, 0, notes.hand),
  };
}

/**
 * A match as far as some move, with a seat moved round to seat 0. Its player has since seen the cards,
 * so all that they could not see then is dealt afresh, to fit the same answers.
 */
export function dealAgain(
  record: MatchRecord<Sherlock13>,
  seat: Seat,
  moves: number,
  random: Random,
): MatchRecord<Sherlock13> {
  const sofar = { ...record, moves: record.moves.slice(0, moves) };
  const notes = notesOf(rules.view(replayRecord(rules, sofar), seat));
  const setup = drawSetup(notes, random);
  const { players } = record.options;
  const moved = (old: Seat) => (old - seat + players) % players;
  return {
    ...sofar,
    setup: {
      ...setup,
      first: moved(setup.first),
      hands: [...setup.hands.slice(seat), ...setup.hands.slice(0, seat)],
    },
    moves: sofar.moves.map((move) => ({
      ...move,
      seat: moved(move.seat),
      ...(move.type === 'ask-one' && { target: moved(move.target) }),
    })),
  };
}
