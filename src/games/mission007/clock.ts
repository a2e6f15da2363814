import type { Race } from '../../core/definition.ts';
import type { Ms } from '../../core/game.ts';
import type { Action, State } from './types.ts';

/** The part of a state or a view that decides its time limits. */
type Table = Pick<State, 'options' | 'pile' | 'phase'>;

const TIGHTEST_LIMIT_MS = 1000;
/** How long a call that began in time may take to be said and understood. */
export const SPEECH_HOLD_MS = 2000;
/** It takes a moment to notice that speech has begun, which is not charged to the player. */
export const ONSET_MS = 100;
/** How long the players have to settle the challenge of an unsure call. */
export const SETTLING_MS = 30_000;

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
  const begunAt = phase.kind === 'call' ? table.pile.at(-1)?.begunAt : undefined;
  const heldMs = begunAt === undefined ? 0 : begunAt + SPEECH_HOLD_MS - phase.since;
  return { seat: phase.seat, since: phase.since, limitMs: Math.max(currentLimit(table), heldMs) };
}

/** How far into the phase the player on turn may make this move. Only a spoken call gains from a held clock. */
export function limitFor(table: Table, racing: Race, action: Action): Ms {
  if (action.type === 'call' && action.heard) return racing.limitMs;
  return currentLimit(table) + (action.type === 'begin' ? ONSET_MS : 0);
}

export function deadline(table: Table): Ms | null {
  const { phase, options } = table;
  if (phase.kind === 'challenge') return phase.since + options.joinMs;
  if (phase.kind === 'blame' && phase.target !== null) return phase.since + SETTLING_MS;
  if (phase.kind === 'last-card') return phase.since + options.limitMs;
  if (inSilence(table)) return phase.since + options.silenceMs;
  const racing = race(table);
  return racing && racing.since + racing.limitMs + options.maxLagMs;
}
