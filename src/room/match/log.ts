import { advance, type Game, type GameTypes, type Move, type Ms } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import type { LogEntry } from '../state/saved.ts';

/** A move aimed further back than this many positions is dropped unseen. */
const REMEMBERED_STATES = 16;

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

function append(log: Log, entry: LogEntry, state: GameTypes['state'], time: Ms): Log {
  const recent = [...log.recent.slice(1 - REMEMBERED_STATES), state];
  return { entries: { entry, earlier: log.entries }, position: log.position + 1, time, state, recent };
}

export function addMove(rules: Game, log: Log, move: Move<GameTypes['action']>): Result<Log> {
  const played = rules.play(log.state, move);
  return played.ok ? ok(append(log, { move }, played.value, move.at ?? 0)) : played;
}

export const passTime = (rules: Game, log: Log, until: Ms): Log =>
  append(log, { until }, advance(rules, log.state, until), until);

export function replayLog(rules: Game, start: GameTypes['state'], entries: readonly LogEntry[]): Log {
  let log: Log = { entries: null, position: 0, time: 0, state: start, recent: [start] };
  for (const entry of entries) {
    const next = 'until' in entry ? ok(passTime(rules, log, entry.until)) : addMove(rules, log, entry.move);
    if (!next.ok) throw new Error(`Stored move ${log.position} is refused`);
    log = next.value;
  }
  return log;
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
