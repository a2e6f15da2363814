import { games } from '../../games/index.ts';
import { isWorthKeeping, type MatchResult, ratingRank } from '../../protocol/match-result.ts';
import { personOf } from '../../protocol/person.ts';
import { memberWith } from '../members/members.ts';
import { policyOf } from '../policy.ts';
import { endMatch } from '../state/lifecycle.ts';
import { type Playing, type RoomState, withEffects } from '../state/room-state.ts';
import type { SavedRoom } from '../state/saved.ts';
import { seatsWhere } from '../state/seats.ts';
import { allHaveVoted, startWaiting } from '../waits.ts';
import { isForsaken, isRatedMatch } from './absences.ts';
import { reading } from './clock.ts';
import { MAX_LOG_LENGTH } from './log.ts';
import { type Match, recordOf, winnerOf } from './match.ts';
import { notificationsOfEnd } from './notifications.ts';
import { placeEntrants } from './places.ts';

// The end of a match. This is the only place where a result is written.

function resultOf(room: SavedRoom, match: Match, at: number): MatchResult {
  const { game, options, kind } = room;
  const entrants = room.seats
    .filter((taken) => taken !== null)
    .map(({ owner, standIn, leftAt, hasResigned }) => {
      const member = memberWith(room, owner);
      return {
        kind: member.kind,
        ...personOf(member),
        level: standIn ?? member.level,
        left: hasResigned,
        leftAt,
      };
    });
  const winner = winnerOf(match);
  const players = placeEntrants(game, recordOf(room, match), winner, entrants);
  const ranks = seatsWhere(room, (owner) => owner.kind === 'person').map((seat) =>
    ratingRank({ winner, players }, seat),
  );
  // A match that its players agreed to abandon, or all left at once, says nothing about them.
  const isRated = isRatedMatch(room) && (winner !== null || new Set(ranks).size > 1);
  const counts = policyOf(room).counts && (winner !== null || isRated);
  const isHelped = games[game].room.givesHelp?.(room.settings);
  return {
    id: match.id,
    game,
    kind,
    at,
    options,
    players,
    winner,
    isRated,
    counts,
    ...(isHelped !== undefined && { isHelped }),
  };
}

/** By seat, the keys under which a person began the match and ended it. They differ after a pass. */
const keysBySeat = (room: SavedRoom): string[][] =>
  room.seats.map((taken) => {
    if (!taken?.playedAs) return [];
    const { kind, keys } = memberWith(room, taken.owner);
    return kind === 'person' ? [...new Set([taken.playedAs, ...keys])] : [];
  });

/** Shows the saved room's result, and has it stored with the match for its players. */
function publishResult(state: RoomState, match: Match, result: MatchResult): RoomState {
  const finished = { ...result, record: recordOf(state.saved, match) };
  const clock = { stoppedAt: reading(match.clock, state.now) };
  const shown = { ...state, match: { ...match, clock, hold: null, proposal: null, result: finished } };
  return isWorthKeeping(finished) || policyOf(state.saved).isLocal
    ? withEffects(shown, { type: 'archive', ending: { match: finished, keys: keysBySeat(state.saved) } })
    : shown;
}

export function endIfOver(state: Playing): RoomState {
  const { saved, match } = state;
  const isOver =
    winnerOf(match) !== null ||
    isForsaken(state) ||
    match.log.position >= MAX_LOG_LENGTH ||
    allHaveVoted(state);
  if (!isOver) return state;
  const result = resultOf(saved, match, Math.round(state.date));
  const notified = withEffects(state, ...notificationsOfEnd(state));
  return publishResult(startWaiting({ ...notified, saved: endMatch(saved, result) }), match, result);
}

/** A room of version 1 that was stored at the end of a match has its score, but no result for its players yet. */
export function writeMissingResult(state: RoomState): RoomState {
  const { saved, match } = state;
  if (saved.stage !== 'over' || !match || !saved.match || saved.match.result) return state;
  const result = resultOf(saved, match, Math.round(state.date));
  return publishResult({ ...state, saved: { ...saved, match: { ...saved.match, result } } }, match, result);
}
