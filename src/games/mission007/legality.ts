import type { Seat } from '../../core/game.ts';
import { latestCall } from './count.ts';
import { disputableCards } from './overruling.ts';
import type { RefusalCode } from './refusals.ts';
import type { Action, View } from './types.ts';

/** The part of a view that decides what is refused. */
type Table = Pick<View, 'options' | 'pile' | 'phase' | 'lastRound'>;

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
  if (phase.kind === 'challenge' || phase.kind === 'blame') return 'table-frozen';
  const top = pile.at(-1);
  // An uncalled card, or a silence that can still be spoiled.
  return top?.seat === seat && !top.words?.length ? null : 'nothing-to-call';
}

/** A gun's silence has no clock to hold. */
function whyNoBegin(table: Table, seat: Seat): RefusalCode | null {
  return whyNoCall(table, seat) ?? (table.pile.at(-1)?.card === 'gun' ? 'nothing-to-call' : null);
}

function whyNoChallenge(table: Table, seat: Seat, target: Seat | undefined): RefusalCode | null {
  const { options, phase, pile } = table;
  if (options.judge === 'referee') return 'no-challenges';
  if (phase.kind === 'lead') return 'nothing-to-challenge';
  if (phase.kind === 'blame') return 'table-frozen';
  if (options.judge === 'aloud') return null;
  if (target === undefined || target === seat || !isSeat(table, target)) return 'bad-target';
  if (phase.kind !== 'challenge') return latestCall(pile, target).length > 0 ? null : 'nothing-to-challenge';
  if (phase.challengers.includes(seat)) return 'already-challenged';
  return phase.target === target ? null : 'other-target';
}

function whyNoJoin({ phase }: Table, seat: Seat): RefusalCode | null {
  if (phase.kind !== 'blame') return 'nothing-to-blame';
  if (phase.target === seat) return 'bad-target';
  return phase.challengers.includes(seat) ? 'already-challenged' : null;
}

function whyNoOverrule({ phase, lastRound, options }: Table, seat: Seat): RefusalCode | null {
  const isOpen = phase.kind === 'lead' && lastRound && disputableCards(lastRound, seat, options).length > 0;
  return isOpen ? null : 'nothing-to-overrule';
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
    case 'begin':
      return whyNoBegin(table, seat);
    case 'call':
      return whyNoCall(table, seat);
    case 'challenge':
      return whyNoChallenge(table, seat, action.target);
    case 'join':
      return whyNoJoin(table, seat);
    case 'blame':
      return whyNoBlame(table, action.takers);
    case 'overrule':
      return whyNoOverrule(table, seat);
  }
}

/** Whether the rules would take any call from this seat now. A watcher has no seat. */
export const mayCall = (table: Table, seat: Seat | null): boolean =>
  seat !== null && whyRefused(table, seat, { type: 'call', words: [] }) === null;
