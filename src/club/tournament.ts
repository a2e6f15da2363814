// A tournament as it is stored, and what follows from it. `commands.ts` has the ways in which it changes.

import { z } from 'zod';
import { games } from '../games/index.ts';
import {
  type NextStep,
  type TournamentSetup,
  tableResultSchema,
  tournamentSetupSchema,
} from '../protocol/tournament.ts';

// These shapes are stored as JSON. A field that is added needs a default, and any other change needs a new version.

const count = z.int().min(0);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

const entrantSchema = z.object({
  /** Their place in the list of entrants, from which nobody is ever taken. */
  id: count,
  /** That of the browser that signed up. Null for someone whom the organiser added. */
  key: z.string().nullable(),
  name: z.string(),
  face: count,
  /** A random number, which breaks the ties that nothing else does. */
  lot: count,
  isWithdrawn: z.boolean(),
});
export type Entrant = Readonly<z.infer<typeof entrantSchema>>;

const tableSchema = z.object({
  players: listOf(count),
  isBoxed: z.boolean(),
  isPlaying: z.boolean(),
  /** Null at a table that plays with the box, and until the server has opened a room for any other. */
  code: z.string().nullable(),
  result: tableResultSchema.nullable(),
});
export type Table = Readonly<z.infer<typeof tableSchema>>;

const roundSchema = z.object({ tables: listOf(tableSchema), byes: listOf(count), isFinal: z.boolean() });
export type Round = Readonly<z.infer<typeof roundSchema>>;

export const tournamentSchema = z.object({
  version: z.literal(1),
  setup: tournamentSetupSchema,
  entrants: listOf(entrantSchema),
  rounds: listOf(roundSchema),
  isOver: z.boolean(),
});
export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export const newTournament = (setup: TournamentSetup): Tournament => ({
  version: 1,
  setup,
  entrants: [],
  rounds: [],
  isOver: false,
});

export const activeEntrants = <Listed extends Pick<Entrant, 'isWithdrawn'>>({
  entrants,
}: {
  readonly entrants: readonly Listed[];
}): Listed[] => entrants.filter(({ isWithdrawn }) => !isWithdrawn);

/** Whether a table has players and no result. */
export const isPending = ({ players, result }: Pick<Table, 'players' | 'result'>): boolean =>
  players.length > 0 && result === null;

/** A table is smaller than its game's usual ones only if the organiser chose tables that small. */
export function smallestTable({ game, tableSize }: Pick<TournamentSetup, 'game' | 'tableSize'>): number {
  const { players, room } = games[game];
  return Math.min(tableSize, room.smallestUsualTable ?? players.min);
}

export function nextStep(tournament: Tournament): NextStep {
  const { setup, rounds } = tournament;
  const hasTable = activeEntrants(tournament).length >= smallestTable(setup);
  if (rounds.length > 0 && (!hasTable || rounds.at(-1)?.isFinal)) return 'finish';
  if (rounds.length < setup.rounds) return 'round';
  return setup.hasFinal ? 'final' : 'finish';
}

export const withTable = (
  tournament: Tournament,
  round: number,
  index: number,
  change: Partial<Table>,
): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((other, at) =>
    at === round
      ? {
          ...other,
          tables: other.tables.map((table, place) => (place === index ? { ...table, ...change } : table)),
        }
      : other,
  ),
});

/** To change tables between rounds. */
const CHANGEOVER_MINUTES = 5;

export function minutesFor({ game, options, tableSize, rounds, hasFinal }: TournamentSetup): number {
  const { room, options: schema } = games[game];
  const perMatch = room.minutesFor(schema.parse({ ...options, players: tableSize }));
  return (rounds + Number(hasFinal)) * (perMatch + CHANGEOVER_MINUTES);
}
