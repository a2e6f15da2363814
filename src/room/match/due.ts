import type { Ms } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { isSlow } from '../policy.ts';
import { type Playing, withMatch, withSaved } from '../state/room-state.ts';
import { playsOwnSeat } from '../state/seats.ts';
import { askBots, dismissBots, nextPlan, withPlan } from './bot-seats.ts';
import { clockAt, isRunning, reading, roomTimeOf } from './clock.ts';
import { passTime } from './log.ts';
import { awaited, deadline, raceOf, winnerOf } from './match.ts';
import { play, withLog } from './moves.ts';
import { judgeSilence, nextCheckAt, probeIfDue, startOutage } from './outages.ts';
import { interrupt, updateHold } from './pauses.ts';

// What falls due in a match as time passes: bots' moves, proposals, the room's own moves and deadlines.

/** When the room will move for the awaited player, on the match clock. */
export function forcedAt({ match, saved }: Playing): Ms | null {
  const seat = awaited(match);
  if (seat === null || !playsOwnSeat(saved, seat)) return null;
  const patienceMs = match.game.pacing.patienceMs(match.log.state, saved.settings);
  return patienceMs === null ? null : match.changedAt + patienceMs;
}

const orElse = <Other>(played: Result<Playing>, other: Other) => (played.ok ? played.value : other);

function noteMissed(state: Playing): Playing {
  const { slowTurn } = state.saved;
  return slowTurn
    ? withSaved(state, { ...state.saved, slowTurn: { ...slowTurn, missed: slowTurn.missed + 1 } })
    : state;
}

function passDeadline(state: Playing): Playing | null {
  const { game, log } = state.match;
  const race = raceOf(state.match);
  const cause = race && judgeSilence(state, race);
  if (cause === 'undecided') return null;
  if (race && cause === 'outage') return startOutage(state, race.seat);
  const until = deadline(state.match) + 1;
  return withLog(state, passTime(game.rules, log, until), until);
}

/** Null if nothing is due. */
function doNextDue(state: Playing, random: Random): Playing | null {
  const { game, log, clock, proposal } = state.match;
  const time = reading(clock, state.now);
  const bot = nextPlan(state.match);
  if (bot && bot.at <= Math.min(time, deadline(state.match))) {
    const done = withPlan(state, bot.seat, null);
    // At the time that it planned, so that a busy room never makes a bot too slow.
    return orElse(play(done, bot.seat, bot.action, bot.at), done);
  }
  if (proposal && state.now >= proposal.endsAt) {
    const done = withMatch(state, { proposal: null });
    return orElse(play(done, proposal.seat, proposal.action, time), done);
  }
  const seat = awaited(state.match);
  if (seat !== null && time >= (forcedAt(state) ?? Infinity)) {
    const action = game.pacing.forcedAction(game.rules.view(log.state, seat), random);
    return orElse(play(noteMissed(state), seat, action, time), null);
  }
  // A proposal that was made in time is still played after a deadline.
  return time > deadline(state.match) && !proposal ? passDeadline(state) : null;
}

function setRunning(state: Playing, runs: boolean): Playing {
  const { clock } = state.match;
  return runs === isRunning(clock)
    ? state
    : withMatch(state, { clock: clockAt(reading(clock, state.now), runs, state.now) });
}

/** Does all that has fallen due, up to the first change that the players have yet to be shown. */
export function doAllDue(before: Playing, random: Random): Playing {
  if (before.isStorageFailing) return before;
  const isEmpty = before.connections.length === 0 && !isSlow(before.saved);
  const held = updateHold(isEmpty ? interrupt(dismissBots(before), 'empty') : before);
  if (isEmpty || held.match.hold || winnerOf(held.match) !== null) return setRunning(held, false);
  const running = askBots(setRunning(held, true));
  if (running.match.shown !== running.match.log.position) return running;
  const state = probeIfDue(running);
  const next = doNextDue(state, random);
  return next ? doAllDue(next, random) : state;
}

/** When `doAllDue` next has something to do, on the room's clock. */
export function nextDueAt(state: Playing): Ms {
  const { hold, shown, log, clock, proposal } = state.match;
  if (state.isStorageFailing || shown !== log.position) return Infinity;
  if (hold) return hold.kind === 'pause' ? Infinity : hold.endsAt;
  const onMatchClock = [deadline(state.match) + 1, forcedAt(state), nextPlan(state.match)?.at];
  const times = onMatchClock.map((time) => roomTimeOf(clock, Math.ceil(time ?? Infinity)));
  // A time that has passed is a deadline that waits for a ping's answer.
  return Math.min(
    ...[...times, nextCheckAt(state), proposal?.endsAt ?? Infinity].filter((time) => time > state.now),
  );
}

/** Whether the answer to a ping could decide something now. */
export const awaitsPong = ({ match, now }: Playing): boolean =>
  match.hold?.kind === 'pause' || reading(match.clock, now) > deadline(match);
