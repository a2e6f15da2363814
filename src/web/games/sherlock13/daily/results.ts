import { daysBefore, isDate } from './dates.ts';

export interface CaseResult {
  readonly wrong: readonly string[];
  readonly hints: number;
  /** The date on which it was solved. */
  readonly solvedOn: string | null;
  /** A daily case that was opened before its day was over. */
  readonly begunInTime?: boolean;
}

/** By the id of the case: its date, or `practice/GRADE/KEY`. */
export type Results = Readonly<Record<string, CaseResult>>;

export const UNTRIED: CaseResult = { wrong: [], hints: 0, solvedOn: null };

/** As many as there are sheets whose marks are kept. */
const KEPT_PRACTICE = 30;

/** Every day's result is kept, and those of the latest practice cases. */
export function withResult(all: Results, id: string, result: CaseResult): Results {
  const others = Object.entries(all).filter(([other]) => other !== id);
  const days = others.filter(([other]) => isDate(other));
  const practice = others.filter(([other]) => !isDate(other));
  return Object.fromEntries([...days, ...practice.slice(Number(!isDate(id)) - KEPT_PRACTICE), [id, result]]);
}

/** Whether a solution on some day counts for the streak. Midnight does not spoil a case that was begun. */
export const isInTime = (date: string, { begunInTime = false }: CaseResult, day: string): boolean =>
  day <= date || (begunInTime && daysBefore(day, 1) === date);

export function countsForStreak(date: string, result = UNTRIED): boolean {
  return result.solvedOn !== null && isInTime(date, result, result.solvedOn);
}

/** Days in a row solved in time. Today does not break it until it is over. */
export function streakOn(today: string, all: Results): number {
  const counts = (days: number) => countsForStreak(daysBefore(today, days), all[daysBefore(today, days)]);
  let days = 1;
  while (counts(days)) days++;
  return days - 1 + Number(counts(0));
}
