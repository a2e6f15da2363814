import type { Ms, Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { quantile } from '../../core/statistics.ts';
import { latestCall, recount } from './count.ts';
import type { Round, State } from './types.ts';

export interface Story {
  readonly biggestPile: Round | null;
  /** The true challenge that handed over the most cards, and how soon after the slip it came. */
  readonly bestCatch: { readonly round: Round; readonly by: Seat; readonly afterMs: Ms } | null;
  /** By seat: wrong calls that cost nothing. */
  readonly gotAway: readonly number[];
  /** By seat: the median time from flip to call, or to the start of a spoken one; null if no call is known. */
  readonly paceMs: readonly (Ms | null)[];
}

const biggest = (rounds: readonly Round[]): Round | null =>
  rounds.reduce<Round | null>(
    (best, round) => (round.pile.length > (best?.pile.length ?? 0) ? round : best),
    null,
  );

function bestCatch(rounds: readonly Round[]): Story['bestCatch'] {
  const round = biggest(
    rounds.filter(({ reason, stoppedIn }) => reason === 'wrong-call' && stoppedIn.kind === 'challenge'),
  );
  if (round?.stoppedIn.kind !== 'challenge') return null;
  const {
    target,
    challengers: [by = 0],
    since,
  } = round.stoppedIn;
  const calledAt =
    round.pile.findLast(({ seat, words }) => seat === target && words !== null)?.calledAt ?? since;
  return { round, by, afterMs: since - calledAt };
}

/** What is worth telling of a match. */
export function storyOf({ options, rounds, pile }: State): Story {
  const cards = [...rounds, { pile, reason: null, takers: [] }].flatMap((round) => {
    const [taker = 0] = round.takers;
    const punished = round.reason === 'wrong-call' ? latestCall(round.pile, taker) : [];
    return recount(round.pile, options).map((card, index) => ({
      ...card,
      gotAway: card.wrong && !punished.includes(index),
    }));
  });
  const bySeat = range(options.players).map((seat) => cards.filter((card) => card.seat === seat));
  return {
    biggestPile: biggest(rounds.filter(({ takers }) => takers.length > 0)),
    bestCatch: bestCatch(rounds),
    gotAway: bySeat.map((own) => own.filter(({ gotAway }) => gotAway).length),
    paceMs: bySeat.map((own) => {
      const times = own.flatMap(({ words, calledAt, begunAt, heard, flippedAt }) =>
        words?.length && calledAt !== null ? (heard ? (begunAt ?? calledAt) : calledAt) - flippedAt : [],
      );
      return times.length > 0 ? quantile(times, 0.5) : null;
    }),
  };
}
