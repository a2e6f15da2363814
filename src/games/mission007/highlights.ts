import type { Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { type MatchRecord, replayRecord } from '../../core/record.ts';
import { rules } from './rules.ts';
import { storyOf } from './story.ts';
import type { Mission007, Round } from './types.ts';

/** `amount` is a number of slips, cards or milliseconds. */
export interface Highlight {
  readonly kind: 'caught' | 'got-away' | 'clean' | 'quickest' | 'pile' | 'flipped' | 'close';
  readonly seat: Seat;
  readonly amount: number;
}

/** Who stopped a round, and was right to. */
function catchersOf({ reason, takers, stoppedIn }: Round): readonly Seat[] {
  if (stoppedIn.kind === 'blame') return stoppedIn.challengers.filter((seat) => !takers.includes(seat));
  return reason === 'wrong-call' && stoppedIn.kind === 'challenge' ? stoppedIn.challengers : [];
}

/** The winner first, and then the others by the cards that they have left. */
export function ranksOf(record: MatchRecord<Mission007>): number[] {
  const state = replayRecord(rules, record);
  return state.stacks.map(({ length }, seat) => (seat === rules.winner(state) ? -1 : length));
}

/** What is worth telling of a finished match, best first. */
export function highlightsOf(record: MatchRecord<Mission007>): Highlight[] {
  const state = replayRecord(rules, record);
  const { rounds, stacks, options } = state;
  const { gotAway, paceMs, biggestPile } = storyOf(state);
  const winner = rules.winner(state);
  const seats = range(options.players);
  const flips = [...rounds, state].flatMap(({ pile }) => pile);

  /** The seat with the most of something, or with `sign` at -1 the least. An amount of 0 does not count. */
  const best = (kind: Highlight['kind'], amountOf: (seat: Seat) => number, sign = 1): Highlight[] =>
    seats
      .map((seat) => ({ kind, seat, amount: amountOf(seat) }))
      .filter(({ amount }) => amount > 0)
      .sort((one, other) => sign * (other.amount - one.amount))
      .slice(0, 1);
  const flippedBy = (seat: Seat) => flips.filter((flipped) => flipped.seat === seat).length;
  const isClean = (seat: Seat) => rounds.length > 0 && !rounds.some(({ takers }) => takers.includes(seat));
  const tookAlone = (seat: Seat) => biggestPile?.takers.length === 1 && biggestPile.takers[0] === seat;

  const highlights = [
    ...best('caught', (seat) => rounds.filter((round) => catchersOf(round).includes(seat)).length),
    ...best('got-away', (seat) => (options.judge === 'table' ? (gotAway[seat] ?? 0) : 0)),
    ...best('clean', (seat) => (isClean(seat) ? flippedBy(seat) : 0)),
    ...best('quickest', (seat) => paceMs[seat] ?? 0, -1),
    ...best('pile', (seat) => (tookAlone(seat) ? (biggestPile?.pile.length ?? 0) : 0)),
    ...best('close', (seat) => stacks[seat]?.length ?? 0, -1),
    ...best('flipped', (seat) => (seat === winner ? flippedBy(seat) : 0)),
  ];
  return highlights.slice(0, 3);
}
