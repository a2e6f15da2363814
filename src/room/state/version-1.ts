import { z } from 'zod';
import type { Seat } from '../../core/game.ts';
import type { MatchRecord } from '../../core/record.ts';
import { seatSchema } from '../../files/reading.ts';
import { gameIdSchema, games } from '../../games/index.ts';
import type { FinishedMatch } from '../../protocol/match-result.ts';
import { MEMBER_KINDS } from '../../protocol/person.ts';
import { placeEntrants } from '../match/places.ts';
import { botNames } from '../members/bot-names.ts';
import { addMember, memberFor, memberWith, type Newcomer } from '../members/members.ts';
import { policyOf, type RoomKind } from '../policy.ts';
import { UNTYPED_SETTINGS } from './lobby.ts';
import { type SavedRoom, savedRoomSchema } from './saved.ts';
import { newSeat } from './seats.ts';

// Rooms and finished matches as version 1 stored them, and their upgrade. In that version a person was kept in their
// seat, or else in one of three lists by their key, and bots had no names.

const count = z.int().min(0);
const keys = z.array(z.string());

const playerSchema = z.object({
  kind: z.enum(MEMBER_KINDS),
  name: z.string(),
  face: count.nullable().default(null),
  colour: count.nullable().default(null),
  level: z.string().nullable(),
  left: z.boolean(),
});

const occupantSchema = playerSchema.extend({
  key: z.string().nullable(),
  playedAs: z.string().nullable().default(null),
  ready: z.boolean(),
  wins: count,
  resignations: count,
  pausesLeft: count,
  matchesInARow: count.default(0),
  broughtSeat: z.boolean().default(false),
  notes: z.object({ by: z.string(), text: z.string() }).nullable().default(null),
});
type Occupant = z.infer<typeof occupantSchema>;

const today = savedRoomSchema.shape;

export const roomSchemaV1 = savedRoomSchema
  .pick({ code: true, game: true, stage: true, options: true, settings: true, votes: true, lastFirst: true })
  .extend({
    title: today.title.default(null),
    access: today.kind.default('friends'),
    seats: z.array(occupantSchema.nullable()),
    hostKey: z.string().nullable(),
    removedKeys: keys,
    watcherKeys: keys.default([]),
    formerScores: z
      .array(
        occupantSchema
          .pick({ key: true, face: true, colour: true, wins: true, resignations: true })
          .extend({ name: z.string().default('') }),
      )
      .default([]),
    passes: z.array(z.object({ key: z.string(), pass: z.string(), expiresAt: z.number() })).default([]),
    otherGames: today.otherGames.default({}),
    champion: seatSchema.nullable().default(null),
    slowTurn: today.slowTurn.default(null),
    match: today.match.unwrap().omit({ result: true }).nullable(),
  });
type RoomV1 = z.infer<typeof roomSchemaV1>;

/** Each screen named the bots in its own language, which the players' names are the only sign of. */
const languageOf = (players: readonly ({ readonly name: string } | null)[]): string | null =>
  players.some((player) => /\p{sc=Hangul}/u.test(player?.name ?? '')) ? 'ko' : null;

/** Version 1 did not keep the order in which players went, so they are equals. */
const leftAtOf = ({ kind, level }: z.infer<typeof playerSchema>): number | null =>
  kind !== 'bot' && level !== null ? 0 : null;

function statusOf(old: RoomV1, key: string): Newcomer['status'] {
  if (old.removedKeys.includes(key)) return 'removed';
  return old.watcherKeys.includes(key) ? 'watcher' : 'left';
}

type Score = RoomV1['formerScores'][number];

const scoreOf = ({ name, face, colour, wins, resignations }: Score) => ({
  name: name || undefined,
  face: face ?? undefined,
  colour: colour ?? undefined,
  namedAt: null,
  wins,
  resignations,
});

function seatOccupant(room: SavedRoom, old: RoomV1, occupant: Occupant, seat: Seat): SavedRoom {
  const { kind, level, matchesInARow } = occupant;
  // Someone who left outside the lobby was both in their seat, with no key, and among the former scores.
  const former = old.formerScores.findLast(
    ({ name, key }) => name === occupant.name && key !== null && !memberFor(room, key),
  );
  const key = kind === 'bot' ? null : (occupant.key ?? former?.key ?? occupant.playedAs);
  const [added, id] = addMember(room, {
    ...scoreOf(occupant),
    kind,
    keys: key === null ? [] : [key],
    // A slow room used to erase its bots' levels.
    level: kind === 'bot' ? (level ?? games[old.game].bots.defaultLevel) : null,
    status: kind === 'bot' || occupant.key !== null ? 'player' : statusOf(old, key ?? ''),
    matchesInARow,
  });
  const taken = {
    ...newSeat(memberWith(added, id)),
    standIn: kind === 'bot' ? null : level,
    leftAt: leftAtOf(occupant),
    hasResigned: occupant.left,
    playedAs: old.stage === 'lobby' ? null : (occupant.playedAs ?? key),
    ready: occupant.ready,
    pausesLeft: occupant.pausesLeft,
    wasAdded: occupant.broughtSeat,
    notes: occupant.notes,
  };
  return { ...added, seats: added.seats.with(seat, taken) };
}

function addUnseated(room: SavedRoom, old: RoomV1, key: string): SavedRoom {
  if (memberFor(room, key)) return room;
  const score = old.formerScores.find((former) => former.key === key);
  return addMember(room, {
    kind: 'person',
    keys: [key],
    status: statusOf(old, key),
    ...(score && scoreOf(score)),
  })[0];
}

/** Version 1 stored every room in a browser as one for friends, so its kind has to be read from what it holds. */
function kindOf({ code, access, seats, title, match }: RoomV1): RoomKind {
  if (code !== 'LOCAL') return access;
  if (match?.id.startsWith('practice-')) return 'practice';
  if (seats.filter((occupant) => occupant?.kind === 'person').length > 1) return 'shared';
  if (seats.some((occupant) => occupant?.level?.startsWith('rung/'))) return 'ladder';
  // A daily mission's title was its date.
  return title === null ? 'solo' : 'daily';
}

export function upgradeRoom(old: RoomV1): SavedRoom {
  const { access, seats, hostKey, removedKeys, watcherKeys, formerScores, passes, champion, match, ...same } =
    old;
  let room: SavedRoom = {
    ...same,
    version: 2,
    follows: null,
    cafeTable: null,
    tournament: null,
    kind: kindOf(old),
    language: languageOf(seats),
    members: [],
    nextMemberId: 0,
    seats: seats.map(() => null),
    host: null,
    benched: [],
    passes: [],
    waitingSince: 0,
    champion: null,
    match: match && { ...match, result: null },
  };
  const formerKeys = formerScores.flatMap(({ key }) => key ?? []);
  // People come first, so that they keep their names and colours, and bots get what is left.
  for (const [seat, occupant] of seats.entries())
    if (occupant && occupant.kind !== 'bot') room = seatOccupant(room, old, occupant, seat);
  for (const key of [...formerKeys, ...watcherKeys, ...removedKeys]) room = addUnseated(room, old, key);
  for (const [seat, occupant] of seats.entries())
    if (occupant?.kind === 'bot') room = seatOccupant(room, old, occupant, seat);

  const idsOf = (key: string | null) => (key === null ? [] : (memberFor(room, key)?.id ?? []));
  return {
    ...room,
    settings: policyOf(room).hasStrangers ? { ...room.settings, ...UNTYPED_SETTINGS } : room.settings,
    host: access === 'quick' ? null : ([hostKey].flatMap(idsOf)[0] ?? null),
    benched: formerKeys.flatMap(idsOf),
    passes: passes.flatMap(({ key, ...pass }) => [key].flatMap(idsOf).map((member) => ({ member, ...pass }))),
    champion: champion === null ? null : (room.seats[champion]?.owner ?? null),
  };
}

export const matchSchemaV1 = z.object({
  id: z.string(),
  game: gameIdSchema,
  players: z.array(playerSchema),
  winner: seatSchema.nullable(),
});

export function upgradeMatch(
  old: z.infer<typeof matchSchemaV1>,
  record: MatchRecord,
  at: number,
): FinishedMatch {
  const { id, game, players, winner } = old;
  const free = botNames(languageOf(players)).filter(
    (name) => !players.some((player) => player.name === name),
  );
  const entrants = players.map((player) => ({
    ...player,
    name: player.name || (player.kind === 'bot' && free.shift()) || '',
    leftAt: leftAtOf(player),
  }));
  return {
    id,
    game,
    kind: 'unknown',
    at,
    options: record.options,
    players: placeEntrants(game, record, winner, entrants),
    winner,
    isRated: false,
    counts: winner !== null,
    record,
  };
}
