import { addDays, dateAt } from '../../../core/dates.ts';

/** Each day begins first in Kiribati. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** The device's own date. */
export function today(): string {
  const now = new Date();
  return dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

export const daysBefore = (date: string, days: number): string => addDays(date, -days);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysBefore(text, 0) === text;

/** A case is out once its day has begun anywhere, so that a link shared from the east opens in the west. */
export const isPublished = (date: string, now = Date.now()): boolean =>
  date <= dateAt(now + EARLIEST_ZONE_MS);

/** Days in a row that count. Today does not break it until it is over. */
export function streakOf(day: string, counts: (date: string) => boolean): number {
  let days = 1;
  while (counts(daysBefore(day, days))) days++;
  return days - 1 + Number(counts(day));
}
