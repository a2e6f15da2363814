import type { Seat } from '../../core/game.ts';
import { recount } from './count.ts';
import { type Call, type Progress, situationOf, tallied, weakSpots } from './training.ts';
import type { State } from './types.ts';

/** The situations in which a seat called wrongly or too late, caught or not, worst first. Under `aloud` calls are not known. */
export function slipsOf({ options, rounds, pile }: State, seat: Seat): Progress['situations'] {
  const calls = [...rounds, { pile, reason: null, stoppedIn: null }].flatMap((round) => {
    const cards = round.pile.map(({ card }) => card);
    const ranOut = round.reason === 'too-slow' && round.stoppedIn?.kind === 'call';
    return recount(round.pile, options).flatMap((flipped, index): Call[] => {
      const isLate = ranOut && index === cards.length - 1;
      if (flipped.seat !== seat || (flipped.words === null && !isLate)) return [];
      return [
        { situation: situationOf(cards.slice(0, index), flipped.card), isSlip: isLate || flipped.wrong },
      ];
    });
  });
  return weakSpots({ situations: tallied([], calls) });
}
