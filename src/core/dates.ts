// Dates are written `2026-12-25`, so they compare as text.

export const DAY_MS = 86_400_000;

/** The date in UTC. */
export const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);
