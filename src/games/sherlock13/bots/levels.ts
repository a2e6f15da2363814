export const LEVELS = ['novice', 'casual', 'sharp', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_THINK_MS = 300;
