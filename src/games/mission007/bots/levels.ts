import type { Ms } from '../../../core/game.ts';

export const LEVELS = ['rookie', 'agent', 'ace'] as const;
export type Level = (typeof LEVELS)[number];

/** What sets one level apart. Times are typical ones, at the usual limit of three seconds. */
export interface Temper {
  readonly flipMs: Ms;
  readonly callMs: Ms;
  readonly challengeMs: Ms;
  /** The chance of a slip on a plain card and a small pile. Each trap and each card on the pile adds to it. */
  readonly slips: number;
  /** The chance of noticing that someone else's number is wrong. */
  readonly notices: number;
  /** The chance of counting on from a wrong number that it did not notice. */
  readonly follows: number;
  /** The chance of pointing at a call that was right. */
  readonly imagines: number;
}

const TEMPERS: Readonly<Record<Level, Temper>> = {
  rookie: {
    flipMs: 950,
    callMs: 1350,
    challengeMs: 1400,
    slips: 0.011,
    notices: 0.42,
    follows: 0.3,
    imagines: 0.004,
  },
  agent: {
    flipMs: 700,
    callMs: 950,
    challengeMs: 1050,
    slips: 0.0075,
    notices: 0.58,
    follows: 0.25,
    imagines: 0.003,
  },
  ace: {
    flipMs: 480,
    callMs: 620,
    challengeMs: 750,
    slips: 0.0045,
    notices: 0.78,
    follows: 0.2,
    imagines: 0.0015,
  },
};

export const DEFAULT_LEVEL: Level = 'agent';

export const temperOf = (level: string): Temper =>
  TEMPERS[LEVELS.find((known) => known === level) ?? DEFAULT_LEVEL];
