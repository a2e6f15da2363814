import { z } from 'zod';
import { defineStore } from '../../../kit/storage.ts';

const resultSchema = z.object({
  wrong: z.array(z.string()),
  hints: z.number(),
  /** The date on which it was solved. */
  solvedOn: z.string().nullable(),
});
export type CaseResult = z.infer<typeof resultSchema>;
export const UNTRIED: CaseResult = { wrong: [], hints: 0, solvedOn: null };

/** By date. Practice cases share the one key `practice`. */
export const results = defineStore({
  key: 'sherlock13-daily',
  version: 1,
  schema: z.record(z.string(), resultSchema),
  initial: {},
});

const DAY_MS = 86_400_000;

/** The device's own date, as `2026-12-25`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const daysBefore = (date: string, days: number): string =>
  new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);

export const isPublished = (date: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(date) &&
  date <= today() &&
  !Number.isNaN(Date.parse(date)) &&
  daysBefore(date, 0) === date;

/** Days in a row solved on the day itself. Today does not break it until it is over. */
export function streakOn(date: string, all: Readonly<Record<string, CaseResult>>): number {
  const counts = (days: number) => all[daysBefore(date, days)]?.solvedOn === daysBefore(date, days);
  let days = 1;
  while (counts(days)) days++;
  return days - 1 + Number(counts(0));
}
