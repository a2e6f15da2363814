import type { Generated } from 'kysely';
import type { GameId } from '../../games/index.ts';
import type { SeasonLength } from '../../protocol/club.ts';

/** Times are milliseconds since 1970, and dates are those of the club's time zone. */
export interface ClubTables {
  clubs: {
    id: string;
    name: string;
    /** The secrets of its two links. They are kept as they are, because its page shows them again. */
    invitation: string;
    staff_secret: string;
    time_zone: string;
    season_length: SeasonLength;
    /** See `seasonOn`. */
    kept_season: Generated<string | null>;
    /** JSON, and its checksum. Null for a club with no tables. */
    cafe: Generated<string | null>;
    sum: Generated<number | null>;
    seen_at: number;
  };
  /** Those who have gone stay, for their names in past seasons. A member is found by any key of their profile. */
  club_members: {
    club_id: string;
    id: string;
    key: string;
    name: string;
    face: number;
    named_at: number;
    role: 'member' | 'staff' | 'left' | 'removed';
  };
  club_seasons: { club_id: string; season: string };
  /** These two are totals, so that a club's page never reads its matches. */
  club_standings: {
    club_id: string;
    season: string;
    game: GameId;
    member_id: string;
    played: number;
    wins: number;
    points: number;
  };
  club_meetings: {
    club_id: string;
    member_id: string;
    other_id: string;
    played: number;
    ahead: number;
    behind: number;
  };
  club_matches: { club_id: string; finished_at: number; id: string; json: string };
  club_dailies: { club_id: string; date: string; game: GameId; member_id: string; marks: string };
  /** The rooms that were opened by the card on one of a club's tables or, with an empty `table_id`, from its page. */
  club_rooms: { code: string; club_id: string; table_id: string; opened_at: number };
  club_tables: {
    id: string;
    club_id: string;
    position: number;
    name: string;
    secret: string;
    resets: Generated<number>;
    called_at: Generated<number | null>;
    taken_at: Generated<number | null>;
    /** Its tablet's latest report, as JSON, when that came, and when its party was first reported. */
    report: Generated<string | null>;
    reported_at: Generated<number | null>;
    party_at: Generated<number | null>;
    /** The latest party to be counted in the figures. */
    counted_party: Generated<string | null>;
  };
  club_figures: {
    club_id: string;
    date: string;
    hour: number;
    game: GameId;
    parties: number;
    matches: number;
    guides: number;
  };
  /** `version` goes up with every change. */
  tournaments: {
    id: string;
    club_id: string;
    title: string;
    is_over: number;
    version: number;
    saved: string;
    sum: number;
    created_at: number;
  };
}

/** The columns that order each table, for copying. */
export const CLUB_KEYS = {
  clubs: ['id'],
  club_members: ['club_id', 'id'],
  club_seasons: ['club_id', 'season'],
  club_standings: ['club_id', 'season', 'game', 'member_id'],
  club_meetings: ['club_id', 'member_id', 'other_id'],
  club_matches: ['club_id', 'finished_at', 'id'],
  club_dailies: ['club_id', 'date', 'game', 'member_id'],
  club_rooms: ['code'],
  club_tables: ['id'],
  club_figures: ['club_id', 'date', 'hour', 'game'],
  tournaments: ['id'],
} as const satisfies Record<keyof ClubTables, readonly string[]>;

/** The migration to version 5. */
export const CREATE_CLUB_TABLES = [
  `create table clubs (id text primary key, name text not null, invitation text not null unique, staff_secret text not null unique,
    time_zone text not null, season_length text not null, kept_season text, cafe text, sum integer, seen_at bigint not null)`,
  'create index clubs_by_age on clubs (seen_at)',
  `create table club_members (club_id text, id text, key text not null, name text not null, face integer not null,
    named_at bigint not null, role text not null, primary key (club_id, id))`,
  'create unique index club_members_by_key on club_members (key, club_id)',
  'create index club_members_by_role on club_members (club_id, role)',
  'create table club_seasons (club_id text, season text, primary key (club_id, season))',
  `create table club_standings (club_id text, season text, game text, member_id text, played integer not null, wins integer not null,
    points integer not null, primary key (club_id, season, game, member_id))`,
  'create index club_standings_in_order on club_standings (club_id, season, game, points, wins)',
  `create table club_meetings (club_id text, member_id text, other_id text, played integer not null, ahead integer not null,
    behind integer not null, primary key (club_id, member_id, other_id))`,
  'create index club_meetings_in_order on club_meetings (club_id, member_id, played)',
  'create table club_matches (club_id text, finished_at bigint, id text, json text not null, primary key (club_id, finished_at, id))',
  'create index club_matches_by_age on club_matches (finished_at)',
  'create table club_dailies (club_id text, date text, game text, member_id text, marks text not null, primary key (club_id, date, game, member_id))',
  'create index club_dailies_by_age on club_dailies (date)',
  'create table club_rooms (code text primary key, club_id text not null, table_id text not null, opened_at bigint not null)',
  'create index club_rooms_in_order on club_rooms (club_id, table_id, opened_at)',
  `create table club_tables (id text primary key, club_id text not null, position integer not null, name text not null, secret text not null,
    resets integer not null default 0, called_at bigint, taken_at bigint, report text, reported_at bigint, party_at bigint, counted_party text)`,
  'create index club_tables_by_club on club_tables (club_id)',
  `create table club_figures (club_id text, date text, hour integer, game text, parties integer not null, matches integer not null,
    guides integer not null, primary key (club_id, date, hour, game))`,
  'create index club_figures_by_age on club_figures (date)',
  `create table tournaments (id text primary key, club_id text not null, title text not null, is_over integer not null,
    version integer not null, saved text not null, sum integer not null, created_at bigint not null)`,
  'create index tournaments_by_club on tournaments (club_id, created_at)',
  'create index tournaments_by_age on tournaments (created_at)',
];
