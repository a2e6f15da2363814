import type { Need } from '../../core/definition.ts';
import type { GameTypes, Move, Ms, Seat } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import type { CommandOf } from '../../protocol/messages.ts';
import type { Policy } from '../../protocol/policy.ts';
import { refuse } from '../../protocol/refusals.ts';
import { type Connection, creditLag } from '../connections/connection.ts';
import { policyOf } from '../policy.ts';
import { type Playing, type Transition, withConnection, withMatch } from '../state/room-state.ts';
import { pausesLeft, playsOwnSeat } from '../state/seats.ts';
import { reading } from './clock.ts';
import { noteInput } from './idleness.ts';
import { addMove, type Log, stateAt } from './log.ts';
import { awaited, deadline, raceOf, winnerOf } from './match.ts';
import { maxLagMs, startOutage } from './outages.ts';
import { holdAndRewind } from './pauses.ts';

type Action = GameTypes['action'];

/** The match once its log has grown, at this time on the match clock. */
export function withLog(before: Playing, log: Log, at: Ms): Playing {
  const { game, waitedMs, changedAt, quietRounds } = before.match;
  const late = awaited(before.match);
  const waited = waitedMs.map((ms, seat) => (seat === late ? ms + at - changedAt : ms));
  const state = withMatch(before, { log, changedAt: at, probedAt: null, waitedMs: waited });
  const interludeMs = game.pacing.timing?.interludeMs(before.match.log.state, log.state) ?? 0;
  if (interludeMs === 0 || winnerOf(state.match) !== null) return state;
  const counted = withMatch(state, { quietRounds: quietRounds + 1 });
  return holdAndRewind(counted, { kind: 'interlude', endsAt: state.now + interludeMs, skippers: [] });
}

/** Plays an action at this time on the match clock. */
export function play(state: Playing, seat: Seat, action: Action, time: Ms, creditMs = 0): Result<Playing> {
  const { game, log, changedAt } = state.match;
  // While a deadline is held back, moves are made at it, and the overrun comes out of their lag.
  const at = Math.max(changedAt, Math.min(Math.ceil(time), deadline(state.match)));
  const lag = creditMs - Math.max(0, time - at);
  const move: Move<Action> = { seat, ...action, ...(game.pacing.timing && { at }), ...(lag > 0 && { lag }) };
  const longer = addMove(game.rules, log, move);
  return longer.ok ? ok(withLog(state, longer.value, at)) : longer;
}

const ALLOWS: Readonly<Record<Need, (policy: Policy) => boolean>> = {
  'own-text': ({ hasStrangers }) => !hasStrangers,
  speech: ({ speech }) => speech !== 'none',
  trust: ({ isContest }) => !isContest,
};

/** Shows an action for a while before it is played. It corrects the proposal that its sender saw, and adds to any other. */
function propose(
  state: Playing,
  seat: Seat,
  sent: Action,
  seenEndsAt: Ms | undefined,
  confirmMs: Ms,
): Transition {
  const { game, log, proposal } = state.match;
  const unseen = proposal && proposal.endsAt !== seenEndsAt ? proposal.action : null;
  const action = (unseen && game.pacing.merged?.(unseen, sent)) ?? sent;
  const trial = game.rules.play(log.state, { ...action, seat });
  return trial.ok
    ? ok(withMatch(state, { proposal: { seat, action, endsAt: state.now + confirmMs } }))
    : trial;
}

/** A move that a player has sent. */
export function receiveMove(
  before: Playing,
  sender: Connection,
  seat: Seat,
  sent: CommandOf<'move'>,
): Transition {
  const { game, log, shown, hold, clock } = before.match;
  const { data: aimed } = game.action.safeParse(sent.action);
  if (!aimed) return refuse('bad-message');
  const policy = policyOf(before.saved);
  if (game.needsOf?.(aimed).some((need) => !ALLOWS[need](policy)))
    return refuse(policy.hasStrangers ? 'not-with-strangers' : 'not-here');
  if (!playsOwnSeat(before.saved, seat)) return refuse('bot-is-playing');
  const seen = sent.position > shown ? undefined : stateAt(log, sent.position);
  if (seen === undefined || game.pacing.isOutdated(seen, log.state, aimed)) return refuse('outdated');
  const action = game.pacing.restated?.(seen, log.state, aimed) ?? aimed;
  if (hold && !(hold.kind === 'interlude' && game.pacing.timing?.isAllowedInInterlude(action)))
    return refuse('paused');
  const state = noteInput(before, seat);

  const confirmMs = game.pacing.confirmMs?.(action) ?? 0;
  if (confirmMs > 0) return propose(state, seat, action, sent.proposal, confirmMs);
  const time = reading(clock, state.now);
  const race = raceOf(state.match);
  if (race?.seat !== seat) return play(state, seat, action, time);

  const seenAt = sent.clock ?? time;
  const [creditMs, charged] = creditLag(sender, time - seenAt, maxLagMs(state));
  const limitAt = race.since + race.limitMs;
  // In time on their screen, and held up for longer than lag explains.
  if (seenAt <= limitAt && time - creditMs > limitAt && pausesLeft(state.saved, seat) > 0)
    return {
      ...ok(startOutage(withConnection(state, charged), seat)),
      reply: { refusal: refuse('paused').error },
    };
  return play(withConnection(state, charged), seat, action, time, creditMs);
}
