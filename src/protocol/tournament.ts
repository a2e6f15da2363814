// What the routes under `/api/tournaments` take and give.

import { z } from 'zod';
import { gameIdSchema } from '../games/index.ts';
import { choicesSchema, identitySchema, nameSchema, titleSchema } from './club.ts';
import { command } from './command.ts';

export const ENTRANTS = { min: 4, max: 64 } as const;
export const MOST_ROUNDS = 8;

const count = z.int().min(0).max(9999);

export const tournamentSetupSchema = choicesSchema.extend({
  title: titleSchema,
  game: gameIdSchema,
  /** Not counting a final. */
  rounds: z.int().min(1).max(MOST_ROUNDS),
  /** The most players at one table. */
  tableSize: z.int().min(2),
  hasFinal: z.boolean(),
  /** Whether every table plays with real cards. */
  isBoxed: z.boolean(),
});
export type TournamentSetup = z.infer<typeof tournamentSetupSchema>;

/** Both count from 0. */
const atTable = { round: count, table: count };

export const tournamentCommandSchema = z.discriminatedUnion('type', [
  command('sign-up', identitySchema.shape),
  // `entrants` and `rounds` are how many the sender saw, so that a command that is sent twice acts once.
  command('add', { name: nameSchema, entrants: count }),
  command('withdraw', { entrant: count }),
  command('reinstate', { entrant: count }),
  command('seat', { entrant: count }),
  command('draw', { rounds: count }),
  command('undo', { rounds: count }),
  command('box', { ...atTable, isBoxed: z.boolean() }),
  command('result', {
    ...atTable,
    places: z.array(z.object({ entrant: count, place: count })).max(12),
    /** The places that the sender is correcting, so that nobody overwrites a result that they have not seen. */
    corrects: z.array(count).max(12).readonly().optional(),
  }),
  command('confirm', atTable),
  command('finish', {}),
  command('reopen', {}),
]);
export type TournamentCommand = z.infer<typeof tournamentCommandSchema>;

export const tableResultSchema = z.object({
  /** By seat, from 1. Equals share a place. */
  places: z.array(count).readonly(),
  /** One that came from the `players` counts at once, and waits for the organiser to confirm it. */
  from: z.enum(['room', 'players', 'organiser']),
});
export type TableResult = z.infer<typeof tableResultSchema>;

export interface EntrantView {
  readonly id: number;
  readonly name: string;
  readonly face: number;
  readonly hasPhone: boolean;
  readonly isWithdrawn: boolean;
}

export interface TableView {
  /** Clockwise, from whoever starts. It is empty if the table has been broken up. */
  readonly players: readonly number[];
  readonly isBoxed: boolean;
  readonly isPlaying: boolean;
  /** Its room, for its own players alone. */
  readonly code: string | null;
  readonly result: TableResult | null;
}

export interface RoundView {
  readonly tables: readonly TableView[];
  readonly byes: readonly number[];
  readonly isFinal: boolean;
}

export interface Standing {
  readonly entrant: number;
  readonly points: number;
  readonly wins: number;
  /** The mean of the points of those whom they have met. */
  readonly opponents: number;
  /** Their place at the final table, once it has a result. */
  readonly finalPlace: number | null;
}

/** What the organiser does next: draw a `round` or the `final`, or `finish`. */
export type NextStep = 'round' | 'final' | 'finish';

export interface TournamentView {
  readonly id: string;
  readonly setup: TournamentSetup;
  readonly entrants: readonly EntrantView[];
  readonly rounds: readonly RoundView[];
  /** The best first. */
  readonly standings: readonly Standing[];
  readonly next: NextStep;
  readonly isOver: boolean;
  /** The asker, if they have signed up. */
  readonly own: number | null;
  /** The club's id, for its staff alone. They are the organisers. */
  readonly club: string | null;
}
