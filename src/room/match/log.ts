import { advance, fastForward, type Game, type GameTypes, type Move, type Ms } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { UnreadableError } from '../state/read.ts';
import type { LogEntry } from '../state/saved.ts';

/** A move aimed further back than this many positions is dropped unseen. */
const REMEMBERED_STATES = 16;

/** A match that is this long ends with no winner, so that opening a room never holds the others up for long. */
export const MAX_LOG_LENGTH = 20_000;

/** A list that grows without being copied, newest first. */
type Entries = { readonly entry: LogEntry; readonly earlier: Entries } | null;

/** A game's state and the entries that lead to it. A restart is a replay of those. */
export interface Log {
  readonly entries: Entries;
  /** How many entries there are. */
  readonly position: number;
  /** The latest time among them. No move can be earlier. */
  readonly time: Ms;
  readonly state: GameTypes['state'];
  /** The last few states, ending with `state`. */
  readonly recent: readonly GameTypes['state'][];
}

const timeOf = (entry: LogEntry): Ms => ('until' in entry ? entry.until : (entry.move.at ?? 0));

function append(log: Log, entry: LogEntry, state: GameTypes['state']): Log {
  const recent = [...log.recent.slice(1 - REMEMBERED_STATES), state];
  const entries = { entry, earlier: log.entries };
  return { entries, position: log.position + 1, time: timeOf(entry), state, recent };
}

export function addMove(rules: Game, log: Log, move: Move<GameTypes['action']>): Result<Log> {
  const played = rules.play(log.state, move);
  return played.ok ? ok(append(log, { move }, played.value)) : played;
}

export const passTime = (rules: Game, log: Log, until: Ms): Log =>
  append(log, { until }, advance(rules, log.state, until));

/** Throws an `UnreadableError` if the rules refuse an entry. */
export function replayLog(rules: Game, start: GameTypes['state'], entries: readonly LogEntry[]): Log {
  const after = (state: GameTypes['state'], entry: LogEntry, position: number) => {
    const next = 'until' in entry ? ok(advance(rules, state, entry.until)) : rules.play(state, entry.move);
    if (!next.ok) throw new UnreadableError(`Move ${position + 1} is against the rules`);
    return next.value;
  };
  const old = entries.slice(0, -REMEMBERED_STATES);
  const state = fastForward(rules, start, old, after);
  const list = old.reduce<Entries>((earlier, entry) => ({ entry, earlier }), null);
  return entries
    .slice(old.length)
    .reduce((log: Log, entry) => append(log, entry, after(log.state, entry, log.position)), {
      entries: list,
      position: old.length,
      time: 0,
      state,
      recent: [state],
    });
}

/** Undefined if it is too long ago, or has not come. */
export const stateAt = ({ recent, position }: Log, wanted: number): GameTypes['state'] | undefined =>
  recent[recent.length - 1 - (position - wanted)];

/** Oldest first. */
export function entriesSince(log: Log, position: number): LogEntry[] {
  const found: LogEntry[] = [];
  for (let rest = log.entries; rest && found.length < log.position - position; rest = rest.earlier)
    found.push(rest.entry);
  return found.reverse();
}
