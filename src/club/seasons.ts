// Seasons go by the dates of a club's own time zone. A period is its first and last dates, as `2026-12-01/2026-12-31`.

import { addDays, dateAt } from '../core/dates.ts';
import type { SeasonLength } from '../protocol/club.ts';

const MONTHS = { month: 1, quarter: 3, year: 12 };

export const firstDate = (period: string): string => period.slice(0, 10);
export const lastDate = (period: string): string => period.slice(11);

/** Making a formatter takes far longer than using one. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The date and hour at an instant, in a time zone. It throws a `RangeError` for one that does not exist. */
export function localTime(at: number, timeZone: string): { date: string; hour: number } {
  // Swedish writes a date as ISO 8601 does.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  formats.set(format.resolvedOptions().timeZone, format);
  const text = format.format(at);
  return { date: text.slice(0, 10), hour: Number(text.slice(11, 13)) };
}

/** A week begins on Monday. */
export function periodAround(date: string, length: SeasonLength): string {
  const day = new Date(date);
  if (length === 'week') {
    const monday = addDays(date, -((day.getUTCDay() + 6) % 7));
    return `${monday}/${addDays(monday, 6)}`;
  }
  const [year, month] = [day.getUTCFullYear(), day.getUTCMonth() - (day.getUTCMonth() % MONTHS[length])];
  return `${dateAt(Date.UTC(year, month, 1))}/${dateAt(Date.UTC(year, month + MONTHS[length], 0))}`;
}

/** `kept` is the season that was running when the length was last changed. It runs to its end, and the next starts after it. */
export function seasonOn(date: string, length: SeasonLength, kept: string | null): string {
  const period = periodAround(date, length);
  if (kept === null || lastDate(kept) < firstDate(period)) return period;
  return date <= lastDate(kept) ? kept : `${addDays(lastDate(kept), 1)}/${lastDate(period)}`;
}
