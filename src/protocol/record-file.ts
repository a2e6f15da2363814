import { z } from 'zod';
import type { Seat } from '../core/game.ts';
import { range } from '../core/lists.ts';
import type { MatchRecord } from '../core/record.ts';
import { seatSchema, tidy } from '../files/reading.ts';
import { cleanName, distinctName } from './names.ts';

/** What a record file says of who played. */
export interface Seating {
  /** By seat. An empty one is shown by its number. */
  readonly names: readonly string[];
  /** The seat of the player who saved the file. */
  readonly seat: Seat | null;
}

export const recordFile = ({ format, game, ...rest }: MatchRecord, { names, seat }: Seating) => ({
  format,
  game,
  names,
  ...(seat !== null && { seat }),
  ...rest,
});

// Format 1 ignores unknown fields, so another program may mean something else by these. They never spoil a record.
const seatingSchema = z.object({
  names: z.array(z.string().catch('')).catch([]),
  seat: seatSchema.nullable().catch(null),
});

/** Reads the seating from the JSON of a record that has this many players. */
export function readSeating(json: unknown, players: number): Seating {
  const written = seatingSchema.parse(tidy(json, { names: null }));
  const names: string[] = [];
  for (const seat of range(players)) {
    const name = cleanName(written.names[seat] ?? '');
    names.push(name && distinctName(name, names));
  }
  return { names, seat: written.seat !== null && written.seat < players ? written.seat : null };
}
