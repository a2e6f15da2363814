import type { Ms } from '../../core/game.ts';
import { problemMaker } from '../../files/problems.ts';

const MESSAGES = {
  'stack-count': ({ stacks, players }: { stacks: number; players: number }) =>
    `${stacks} stacks, but options.players is ${players}`,
  'too-many-cards': ({ length, most }: { length: number; most: number }) =>
    `the stacks hold ${length} cards, and the limit is ${most}`,
  'small-deck': () => 'the deck needs at least one card for each player',
  'not-a-word': (_: { value: unknown }) =>
    'a word is a number from 0 to 9, "cough", or 1 to 12 characters that are not all digits',
  'ends-early': ({ until, lastAt }: { until: Ms; lastAt: Ms }) =>
    `${until} is before the last move, at ${lastAt}`,
};

/** What makes a record impossible, apart from a move that the rules refuse. */
export const problem = problemMaker(MESSAGES, 'mission007');
export type ProblemCode = keyof typeof MESSAGES;
