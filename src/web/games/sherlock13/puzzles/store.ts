import { z } from 'zod';
import { readNotes } from '../../../../games/sherlock13/notes.ts';
import type { Difficulty } from '../../../../games/sherlock13/puzzles.ts';
import { randomToken } from '../../../platform/random.ts';
import { defineStore, readingWith } from '../../../platform/storage.ts';
import { definePart } from '../../../player/profile-part.ts';

const KEPT_MISTAKES = 40;
/** The streaks at which the puzzles get harder. */
const HARDER_FROM = { medium: 3, hard: 7 };
/** One puzzle in this many is a mistake of the player's own, if any is waiting. */
const MISTAKE_EVERY = 3;

const count = z.int().min(0);

const mistakeSchema = z.object({
  id: z.string(),
  notes: z.unknown().transform(readNotes),
  names: z.array(z.string()).readonly(),
  isSolved: z.boolean(),
});
export type Mistake = z.infer<typeof mistakeSchema>;

/** The next to come back is first. One that has been solved stays, so that opening its review again does not bring it back. */
const mistakes = defineStore<readonly Mistake[]>({
  key: 'sherlock13-mistakes',
  version: 1,
  schema: readingWith((json) => z.array(mistakeSchema).parse(json)),
  initial: [],
});

export function noteMistake(found: Omit<Mistake, 'isSolved'>): void {
  if (!mistakes.get().some(({ id }) => id === found.id))
    mistakes.update((all) => [{ ...found, isSolved: false }, ...all].slice(0, KEPT_MISTAKES));
}

/** `key` seeds the puzzle that is due, so a reload gives the same one. `played` counts every answer. */
export const run = defineStore({
  key: 'sherlock13-puzzles',
  version: 1,
  schema: z.object({ key: z.string(), streak: count, played: count }),
  initial: { key: '', streak: 0, played: 0 },
});

export const bestStreak = defineStore({
  key: 'sherlock13-best-streak',
  version: 1,
  schema: count,
  initial: 0,
});
export const bestStreakPart = definePart('sherlock13-best-streak', bestStreak, count, Math.max);

export interface DuePuzzle {
  readonly key: string;
  readonly difficulty: Difficulty;
  /** If it is set, it is played in place of a new puzzle. */
  readonly mistake: Mistake | undefined;
}

export function duePuzzle(): DuePuzzle {
  if (run.get().key === '') run.update((before) => ({ ...before, key: randomToken() }));
  const { key, streak, played } = run.get();
  return {
    key,
    difficulty: streak >= HARDER_FROM.hard ? 'hard' : streak >= HARDER_FROM.medium ? 'medium' : 'easy',
    mistake: played % MISTAKE_EVERY === 1 ? mistakes.get().find(({ isSolved }) => !isSolved) : undefined,
  };
}

/** A puzzle counts once, even if it is open in two tabs. A mistake that is made again goes to the back of the queue. */
export function noteAnswer({ key, mistake }: DuePuzzle, isRight: boolean): void {
  if (run.get().key !== key) return;
  run.update(({ streak, played }) => ({
    key: randomToken(),
    streak: isRight ? streak + 1 : 0,
    played: played + 1,
  }));
  bestStreak.update((best) => Math.max(best, run.get().streak));
  if (mistake)
    mistakes.update((all) => [
      ...all.filter(({ id }) => id !== mistake.id),
      { ...mistake, isSolved: isRight },
    ]);
}
