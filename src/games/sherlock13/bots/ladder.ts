import { fraction, pick, type Random } from '../../../core/random.ts';
import type { SymbolId } from '../cards.ts';
import { type Question, questionsFor } from '../deduction/index.ts';
import type { Notes } from '../types.ts';
import type { Level } from './levels.ts';

/** A question that an opponent likes to ask, whether or not it helps: about one symbol, or about the last one. */
export interface Habit {
  readonly asks: SymbolId | 'echo';
  /** The share of its questions that go on it. */
  readonly share: number;
}

export interface Style {
  readonly level: Level;
  /** For `master`: turned into a fixed amount of work. */
  readonly thinkMs?: number;
  /** For `sharp`: it accuses at one chance in this many. */
  readonly oneIn?: number;
  readonly habit?: Habit;
}

/** The ladder's opponents, for two players, weakest first. `npm run bench -- ladder` proves their order. */
export const LADDER: readonly Style[] = [
  { level: 'novice' },
  { level: 'casual', habit: { asks: 'pipe', share: 0.75 } },
  { level: 'casual', habit: { asks: 'book', share: 0.55 } },
  { level: 'casual', habit: { asks: 'echo', share: 0.35 } },
  { level: 'casual' },
  { level: 'sharp', habit: { asks: 'eye', share: 0.1 } },
  { level: 'sharp' },
  { level: 'master', habit: { asks: 'skull', share: 0.7 } },
  { level: 'master' },
];

/** Null when the habit does not strike. */
export function outOfHabit(notes: Notes, { asks, share }: Habit, random: Random): Question | null {
  if (fraction(random) >= share) return null;
  const symbol = asks === 'echo' ? notes.turns.findLast((turn) => 'symbol' in turn)?.symbol : asks;
  const questions = questionsFor(notes).filter(
    (question) => 'symbol' in question && question.symbol === symbol,
  );
  return questions.length > 0 ? pick(random, questions) : null;
}
