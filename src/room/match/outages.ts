import type { Race } from '../../core/definition.ts';
import type { Ms, Seat } from '../../core/game.ts';
import { answeredSince, stalledSince } from '../connections/pings.ts';
import { connectionAt, ping } from '../connections/presence.ts';
import { type Playing, withMatch } from '../state/room-state.ts';
import { pausesLeft, playsOwnSeat } from '../state/seats.ts';
import { roomTimeOf } from './clock.ts';
import { raceOf } from './match.ts';
import { holdAndRewind, spendPause } from './pauses.ts';

// Tells hesitation from an outage, by a ping that is sent once a player's limit has run out.

/** A round trip this much longer than the most lag that can be credited is an outage. */
const STALL_MARGIN_MS = 500;

export const maxLagMs = ({ match, saved }: Playing): Ms =>
  match.game.pacing.timing?.maxLagMs(saved.options) ?? 0;
const stallMs = (state: Playing): Ms => maxLagMs(state) + STALL_MARGIN_MS;

/** When the ping is due or, once it is out, when it has been unanswered for too long. On the room's clock. */
export function nextCheckAt(state: Playing): Ms {
  const { clock, probedAt } = state.match;
  const race = raceOf(state.match);
  if (!race) return Infinity;
  return probedAt === null ? roomTimeOf(clock, race.since + race.limitMs + 1) : probedAt + stallMs(state);
}

const probe = (state: Playing, seat: Seat): Playing =>
  ping(withMatch(state, { probedAt: state.now }), connectionAt(state, seat));

export function probeIfDue(state: Playing): Playing {
  const race = state.match.probedAt === null && state.now >= nextCheckAt(state) ? raceOf(state.match) : null;
  return race ? probe(state, race.seat) : state;
}

/** Why a deadline has passed with no move. */
export function judgeSilence(state: Playing, { seat, since }: Race): 'too-slow' | 'outage' | 'undecided' {
  if (!playsOwnSeat(state.saved, seat) || pausesLeft(state.saved, seat) === 0) return 'too-slow';
  const connection = connectionAt(state, seat);
  if (!connection) return 'outage';
  if (!answeredSince(connection.pings, state.match.probedAt ?? Infinity))
    return state.now >= nextCheckAt(state) ? 'outage' : 'undecided';
  const turnBegan = roomTimeOf(state.match.clock, since);
  const wasSteady =
    connection.openedAt <= turnBegan && !stalledSince(connection.pings, turnBegan, stallMs(state));
  return wasSteady ? 'too-slow' : 'outage';
}

/** Pauses until the seat answers a new ping. */
export const startOutage = (state: Playing, seat: Seat): Playing =>
  probe(holdAndRewind(spendPause(state, seat), { kind: 'pause', reason: 'outage', seat }), seat);
