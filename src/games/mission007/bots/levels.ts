import type { Ms } from '../../../core/game.ts';
import { onLadder } from '../../../core/ladder.ts';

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

const { rookie, agent, ace } = TEMPERS;

/** The ladder's opponents, weakest first: the levels, each with a habit or two. `npm run bench -- ladder` proves their order. */
export const LADDER: readonly Temper[] = [
  { ...rookie, flipMs: 1300, callMs: 1700, slips: 0.07, notices: 0.15 },
  { ...rookie, slips: 0.04, notices: 0.25, follows: 0.8 },
  { ...rookie, flipMs: 650, callMs: 900, slips: 0.028 },
  { ...rookie, imagines: 0.025 },
  rookie,
  { ...agent, notices: 0.45, slips: 0.009 },
  agent,
  { ...agent, challengeMs: 700, notices: 0.8, slips: 0.0065 },
  ace,
  { ...ace, challengeMs: 550, slips: 0.002, notices: 0.93, imagines: 0.0005 },
];

export const temperOf = (level: string): Temper =>
  onLadder(LADDER, level) ?? TEMPERS[LEVELS.find((known) => known === level) ?? DEFAULT_LEVEL];
