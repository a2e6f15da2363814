import type { Race } from '../../core/definition.ts';
import type { Ms } from '../../core/game.ts';
import type { State } from './types.ts';

/** The part of a state or a view that decides its time limits. */
type Table = Pick<State, 'options' | 'pile' | 'phase'>;

const TIGHTEST_LIMIT_MS = 1000;

export function currentLimit({ options: { limitMs, tightenMs }, pile }: Table): Ms {
  return Math.max(Math.min(limitMs, TIGHTEST_LIMIT_MS), limitMs - tightenMs * pile.length);
}

export const inSilence = ({ phase, pile }: Table): boolean =>
  phase.kind === 'call' && pile.at(-1)?.card === 'gun';

/** Who has to call or flip against the clock. */
export function race(table: Table): Race | null {
  const { phase, options } = table;
  if (phase.kind !== 'call' && phase.kind !== 'flip') return null;
  if (options.judge === 'aloud' || inSilence(table)) return null;
  return { seat: phase.seat, since: phase.since, limitMs: currentLimit(table) };
}

export function deadline(table: Table): Ms | null {
  const { phase, options } = table;
  if (phase.kind === 'challenge') return phase.since + options.joinMs;
  if (phase.kind === 'last-card') return phase.since + options.limitMs;
  if (inSilence(table)) return phase.since + options.silenceMs;
  const racing = race(table);
  return racing && racing.since + racing.limitMs + options.maxLagMs;
}
