// What the routes under `/api/clubs` take and give.

import { z } from 'zod';
import { type GameId, gameIdSchema } from '../games/index.ts';
import { FACES, MAX_TITLE_LENGTH } from './constants.ts';
import type { OpenRoom } from './http.ts';
import { cleanLine, cleanName, fitsAsTitle } from './names.ts';

export const CLUB_LIMITS = {
  members: 1000,
  /** That one person is in. */
  clubs: 20,
  tables: 40,
  /** That have yet to finish. */
  tournaments: 5,
  /** In an export. */
  matches: 5000,
} as const;

/** How many of a season's table a club's page has. */
export const SHOWN_LEADERS = 8;

export const SEASON_LENGTHS = ['week', 'month', 'quarter', 'year'] as const;
export type SeasonLength = (typeof SEASON_LENGTHS)[number];

/** It may be empty. */
export const lineSchema = z
  .string()
  .refine(fitsAsTitle, `expected at most ${MAX_TITLE_LENGTH} characters`)
  .transform(cleanLine);
export const titleSchema = lineSchema.refine(Boolean, 'expected a name');
export const nameSchema = z.string().max(200).transform(cleanName).refine(Boolean, 'expected a name');

export const identitySchema = z.object({
  name: nameSchema,
  face: z
    .int()
    .min(0)
    .max(FACES - 1),
  /** When they were chosen. A club takes them only if that is later than for those that it has. */
  namedAt: z.int().min(0).default(0),
});
export type ChosenIdentity = z.infer<typeof identitySchema>;

/** Where a room differs from its game's defaults. Opening a room checks the rest. */
export const choicesSchema = z.object({ options: z.looseObject({}), settings: z.looseObject({}) });
export type Choices = z.infer<typeof choicesSchema>;

export const cafeSchema = z.object({
  language: z.string().regex(/^[a-z]{2,3}$/, 'expected a code such as "ko"'),
  /** Where each game's box is. */
  shelves: z.partialRecord(gameIdSchema, lineSchema),
  house: z.partialRecord(gameIdSchema, choicesSchema),
});
export type Cafe = z.infer<typeof cafeSchema>;

/** A member, as the others see them. */
export interface ClubMember {
  readonly id: string;
  readonly name: string;
  readonly face: number;
}

export interface ClubSummary {
  readonly id: string;
  readonly name: string;
}

/** What a link shows before anyone joins by it. */
export interface ClubPreview {
  readonly name: string;
  readonly isForStaff: boolean;
  /** Set if the asker already has all that the link gives. */
  readonly club: string | null;
}

export interface SeasonRow extends ClubMember {
  readonly place: number;
  readonly played: number;
  readonly wins: number;
  readonly points: number;
}

/** How often one member has finished ahead of another, and behind them. */
export interface Rivalry extends ClubMember {
  readonly played: number;
  readonly ahead: number;
  readonly behind: number;
}

export interface ClubMatch {
  readonly id: string;
  readonly game: GameId;
  readonly at: number;
  /** The best first. */
  readonly players: readonly { readonly name: string; readonly place: number }[];
}

export interface ClubDaily extends ClubMember {
  readonly game: GameId;
  /** Null until the asker has played that daily too. */
  readonly marks: string | null;
}

export interface ClubPage extends ClubSummary {
  readonly own: ClubMember & { readonly isStaff: boolean };
  readonly invitation: string;
  /** Null except for staff. */
  readonly staffSecret: string | null;
  readonly members: number;
  readonly seasonLength: SeasonLength;
  readonly isCafe: boolean;
  /** Each is its first and last dates, as `2026-12-01/2026-12-31`. The first is the one that is running. */
  readonly seasons: readonly string[];
  /** The leaders of that season, and the asker. */
  readonly standings: Readonly<Record<GameId, readonly SeasonRow[]>>;
  readonly rivalries: readonly Rivalry[];
  readonly matches: readonly ClubMatch[];
  readonly dailies: readonly ClubDaily[];
  readonly rooms: readonly OpenRoom[];
  readonly tournaments: readonly {
    readonly id: string;
    readonly title: string;
    readonly at: number;
    readonly isOver: boolean;
  }[];
}

export type MemberList = readonly (ClubMember & { readonly isStaff: boolean })[];

/** One of a cafe's tables, for its staff. `secret` lets a tablet report on it. */
export interface CafeTable {
  readonly id: string;
  readonly name: string;
  readonly secret: string;
}

export interface CafeSetup {
  readonly name: string;
  readonly cafe: Cafe | null;
  readonly tables: readonly CafeTable[];
}

export type StaffCall = 'none' | 'waiting' | 'taken';

/** What anyone who has a table's card may know. */
export interface CafeForGuests extends Omit<Cafe, 'house'> {
  readonly name: string;
  readonly table: string;
  readonly call: StaffCall;
  /** How often staff have reset the table. Its tablet resets itself when this changes. */
  readonly resets: number;
}

const tallySchema = z.partialRecord(gameIdSchema, z.int().min(0).max(999));

/** What is happening on a tablet. The counts are all of this party's, so a report that is lost or repeated does no harm. */
export const tabletReportSchema = z.object({
  /** When the party first touched it, by its own clock. It is 0 between parties. */
  party: z.int().min(0),
  activity: z.enum(['free', 'choosing', 'learning', 'playing']),
  game: gameIdSchema.nullable(),
  guides: tallySchema,
  matches: tallySchema,
});
export type TabletReport = z.infer<typeof tabletReportSchema>;

export interface LiveTable extends Pick<TabletReport, 'activity' | 'game'> {
  readonly id: string;
  readonly name: string;
  /** How long its party has been there. */
  readonly forMs: number;
  readonly call: StaffCall;
  readonly callWaitedMs: number;
}

/** One game in one hour, in the cafe's time zone. */
export interface Figures {
  readonly date: string;
  readonly hour: number;
  readonly game: GameId;
  readonly parties: number;
  readonly matches: number;
  readonly guides: number;
}

export interface Week {
  /** Its first and last dates. */
  readonly period: string;
  readonly figures: readonly Figures[];
}
