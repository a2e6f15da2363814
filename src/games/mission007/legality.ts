import type { Seat } from '../../core/game.ts';
import { latestCall } from './count.ts';
import type { RefusalCode } from './refusals.ts';
import type { Action, State } from './types.ts';

/** The part of a state or a view that decides what is refused. */
type Table = Pick<State, 'options' | 'pile' | 'phase'>;

const isSeat = ({ options }: Table, seat: Seat): boolean =>
  Number.isInteger(seat) && seat >= 0 && seat < options.players;

function whyNoFlip({ phase }: Table, seat: Seat): RefusalCode | null {
  if (phase.kind === 'lead') return phase.seat === seat ? null : 'not-the-leader';
  if (phase.kind === 'call') return 'call-pending';
  if (phase.kind === 'last-card') return 'last-card';
  return phase.kind === 'flip' ? null : 'table-frozen';
}

function whyNoCall({ options, phase, pile }: Table, seat: Seat): RefusalCode | null {
  if (options.judge === 'aloud') return 'calls-are-spoken';
  if (phase.kind === 'challenge') return 'table-frozen';
  const top = pile.at(-1);
  // An uncalled card, or a silence that can still be spoiled.
  return top?.seat === seat && !top.words?.length ? null : 'nothing-to-call';
}

function whyNoChallenge(table: Table, seat: Seat, target: Seat | undefined): RefusalCode | null {
  const { options, phase, pile } = table;
  if (options.judge === 'referee') return 'no-challenges';
  if (phase.kind === 'lead') return 'nothing-to-challenge';
  if (options.judge === 'aloud') return phase.kind === 'blame' ? 'table-frozen' : null;
  if (target === undefined || target === seat || !isSeat(table, target)) return 'bad-target';
  if (phase.kind !== 'challenge') return latestCall(pile, target).length > 0 ? null : 'nothing-to-challenge';
  if (phase.challengers.includes(seat)) return 'already-challenged';
  return phase.target === target ? null : 'other-target';
}

function whyNoBlame(table: Table, takers: readonly Seat[]): RefusalCode | null {
  if (table.phase.kind !== 'blame') return 'nothing-to-blame';
  const distinct = new Set(takers.filter((taker) => isSeat(table, taker)));
  return takers.length > 0 && distinct.size === takers.length ? null : 'bad-takers';
}

/** Why the rules refuse an action, time aside. A mistake is not refused: it has a penalty. */
export function whyRefused(table: Table, seat: Seat, action: Action): RefusalCode | null {
  if (table.phase.kind === 'over') return 'match-over';
  if (!isSeat(table, seat)) return 'no-such-seat';
  switch (action.type) {
    case 'flip':
      return whyNoFlip(table, seat);
    case 'call':
      return whyNoCall(table, seat);
    case 'challenge':
      return whyNoChallenge(table, seat, action.target);
    case 'blame':
      return whyNoBlame(table, action.takers);
  }
}
