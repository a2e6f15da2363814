import type { Bots } from '../../../core/definition.ts';
import { recount } from '../count.ts';
import type { Mission007 } from '../types.ts';

export const LEVELS = ['rookie', 'agent', 'ace'] as const;

/** Every level plays without a slip and never challenges, until rivals exist. */
export const bots: Bots<Mission007> = {
  levels: LEVELS,
  defaultLevel: 'agent',
  slow: false,
  plan({ phase, seat, pile, options }) {
    if (!('seat' in phase) || phase.seat !== seat || phase.kind === 'last-card') return null;
    const at = phase.since + 900;
    if (phase.kind !== 'call') return { action: { type: 'flip' }, at };
    const words = recount(pile, options).at(-1)?.right;
    return words?.length ? { action: { type: 'call', words }, at } : null;
  },
};
