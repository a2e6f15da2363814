import { fraction, pick, type Random } from '../../../core/random.ts';
import type { SymbolId } from '../cards.ts';
import { questionsFor } from '../deduction/index.ts';
import type { Action, Notes } from '../types.ts';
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
  { level: 'master', habit: { asks: 'skull', share: 0.85 } },
  { level: 'master' },
];

/** The move that was meant or, if the habit strikes, a question in its place. */
export function withHabit(meant: Action, notes: Notes, { asks, share }: Habit, random: Random): Action {
  if (meant.type === 'accuse' || meant.type === 'discard' || fraction(random) >= share) return meant;
  const symbol = asks === 'echo' ? notes.turns.findLast((turn) => 'symbol' in turn)?.symbol : asks;
  const questions = questionsFor(notes).filter(
    (question) => 'symbol' in question && question.symbol === symbol,
  );
  return questions.length > 0 ? pick(random, questions) : meant;
}
