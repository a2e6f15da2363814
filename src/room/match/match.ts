import type { GameDefinition, Race } from '../../core/definition.ts';
import type { GameTypes, Ms, Seat } from '../../core/game.ts';
import { FORMAT, type MatchRecord } from '../../core/record.ts';
import { games } from '../../games/index.ts';
import type { Hold, MatchClock, MatchView, Proposal } from '../../protocol/snapshot.ts';
import type { BotPlan } from '../ports.ts';
import type { LogEntry, SavedRoom } from '../state/saved.ts';
import { entriesSince, type Log, replayLog } from './log.ts';

/** What a bot means to do at a position. The plan is null while it thinks, or if it has nothing to do. */
export interface Intention {
  readonly position: number;
  readonly level: string;
  readonly plan: BotPlan | null;
}

/** A match as a room runs it. Only the log is stored; the rest starts afresh after a restart. */
export interface Match {
  readonly id: string;
  readonly game: GameDefinition;
  readonly log: Log;
  /** The position that the players have been sent. No time runs out on one that they have not. */
  readonly shown: number;
  readonly clock: MatchClock;
  /** The match clock at the last change, which is as far back as it can be rewound. */
  readonly changedAt: Ms;
  readonly hold: Hold | null;
  /** Who asked for the pause that starts once the game allows it. */
  readonly pauseAskedBy: Seat | null;
  /** Rounds that have ended since any person last did anything. */
  readonly quietRounds: number;
  /** When the room pinged the player whose limit had run out, or whose outage has paused the game. */
  readonly probedAt: Ms | null;
  readonly proposal: Proposal<GameTypes['action']> | null;
  /** By seat: how long each has kept the table waiting since its player last acted, and what its bot intends. */
  readonly waitedMs: readonly Ms[];
  readonly intentions: readonly (Intention | null)[];
  /** The position at which the turn in hand began, and whether its player has been told of it. */
  readonly turn: { readonly position: number; readonly isNotified: boolean };
  readonly result: MatchView['result'];
}

export const awaited = ({ game, log }: Match): Seat | null => game.pacing.awaited(log.state);
export const deadline = ({ game, log }: Match): Ms => game.rules.deadline(log.state) ?? Infinity;
export const raceOf = ({ game, log }: Match): Race | null => game.pacing.timing?.race(log.state) ?? null;
export const winnerOf = ({ game, log }: Match): Seat | null => game.rules.winner(log.state);

export function recordOf({ options, match: dealt }: SavedRoom, { game, log }: Match): MatchRecord {
  if (!dealt) throw new Error('A lobby has no record');
  const moves = entriesSince(log, 0).flatMap((entry) => ('move' in entry ? [entry.move] : []));
  const format = game.formatOf?.(moves) ?? FORMAT;
  const record: MatchRecord = { format, game: game.id, options, setup: dealt.setup, moves };
  return game.pacing.timing ? { ...record, until: log.time } : record;
}

/** The saved room's match after these entries, with its clock stopped. Null for a lobby. */
export function openMatch(saved: SavedRoom, entries: readonly LogEntry[]): Match | null {
  if (!saved.match) return null;
  const game = games[saved.game];
  const log = replayLog(game.rules, game.rules.start(saved.options, saved.match.setup), entries);
  const match: Match = {
    id: saved.match.id,
    game,
    log,
    shown: -1,
    clock: { stoppedAt: log.time },
    changedAt: log.time,
    hold: null,
    pauseAskedBy: null,
    quietRounds: 0,
    probedAt: null,
    proposal: null,
    waitedMs: saved.seats.map(() => 0),
    intentions: saved.seats.map(() => null),
    turn: { position: -1, isNotified: false },
    result: null,
  };
  const { result } = saved.match;
  return result ? { ...match, result: { ...result, record: recordOf(saved, match) } } : match;
}
