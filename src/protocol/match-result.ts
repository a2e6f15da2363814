import { z } from 'zod';
import type { GameTypes, Seat } from '../core/game.ts';
import type { MatchRecord } from '../core/record.ts';
import { seatSchema } from '../files/reading.ts';
import { gameIdSchema } from '../games/index.ts';
import { MEMBER_KINDS } from './person.ts';

const count = z.int().min(0);

const finisherSchema = z.object({
  kind: z.enum(MEMBER_KINDS),
  name: z.string(),
  face: count.nullable(),
  colour: count.nullable(),
  /** The level of the bot that had this seat at the end, as its own or standing in. */
  level: z.string().nullable(),
  /** They resigned, rather than just being away. */
  left: z.boolean(),
  /** Null if they played to the end. Otherwise 1 for the first to go, 2 for the next, and so on. */
  leftOrder: count.nullable(),
  /** From 1. Equals share a place, and whoever went early is behind everyone who stayed longer. */
  place: count,
});

/** One player of a finished match. */
export type Finisher = Readonly<z.infer<typeof finisherSchema>>;

export const matchResultSchema = z.object({
  id: z.string(),
  game: gameIdSchema,
  /** The kind of room that it was played in. It is any text, so that a later Parlour's kinds can be read. */
  kind: z.string(),
  /** When it ended, in milliseconds since 1970. */
  at: z.number(),
  options: z.custom<GameTypes['options']>((options) => Number.isInteger(Object(options).players)),
  /** By seat. */
  players: z.array(finisherSchema).readonly(),
  /** The seat that won by the rules, even if a bot was standing in there. Null if the match was abandoned. */
  winner: seatSchema.nullable(),
  isRated: z.boolean(),
  /** Whether it counts in its players' statistics. */
  counts: z.boolean(),
  /** Whether deduction help was on. It is missing for a game that has none, and from the results of earlier releases. */
  isHelped: z.boolean().optional(),
});

/**
 * How a match ended. The room writes it once, and the podium, the picture, the link's preview, the score, ratings,
 * history and statistics all read it.
 */
export type MatchResult = Readonly<z.infer<typeof matchResultSchema>>;

/** A result with its moves, which is what a replay needs. It outlasts its room. */
export interface FinishedMatch<T extends GameTypes = GameTypes> extends MatchResult {
  readonly record: MatchRecord<T>;
}

export const ownResultSchema = matchResultSchema.extend({
  /** Null for a match that was on this player's device, but was not theirs. */
  seat: seatSchema.nullable(),
  /** Their rating after a rated match, and what the match did to it. */
  rating: z.object({ points: z.number(), change: z.number(), isProvisional: z.boolean() }).optional(),
});

/** A result as one of its players keeps it. */
export type OwnResult = Readonly<z.infer<typeof ownResultSchema>>;

/** The seat whose player has earned a win. A win by a bot that stood in is nobody's. */
export const creditedWinner = ({ winner, players }: MatchResult): Seat | null =>
  winner !== null && players[winner]?.leftOrder === null ? winner : null;

/** Places for these ranks, of which lower is better: 1, 2, 2, 4. */
export const placesFor = (ranks: readonly number[]): number[] =>
  ranks.map((rank) => ranks.filter((other) => other < rank).length + 1);

/** What a rating goes by: the winner, then all others who stayed as equals, then those who went in their places. */
export const ratingRank = (
  { winner, players }: Pick<MatchResult, 'winner' | 'players'>,
  seat: Seat,
): number => {
  const player = players[seat];
  return player?.leftOrder === null ? Number(seat !== winner) : 1 + (player?.place ?? 0);
};

/** A server does not store a match that was given up before its first move, unless leaving it cost someone their rating. */
export const isWorthKeeping = ({ record, winner, isRated }: FinishedMatch): boolean =>
  record.moves.length > 0 || winner !== null || isRated;
