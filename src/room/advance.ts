import type { Ms, Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { chooseHost, isPresent, peopleAround, waiting } from './connections/presence.ts';
import { seatWaiting, takeTurns } from './connections/turns.ts';
import { reading } from './match/clock.ts';
import { doAllDue } from './match/due.ts';
import { MAX_LOG_LENGTH } from './match/log.ts';
import { openMatch, resultOf, winnerOf } from './match/match.ts';
import { interrupt } from './match/pauses.ts';
import { backToLobby, beginMatch, endMatch, isStranded, readyForRematch } from './state/lifecycle.ts';
import { configure } from './state/lobby.ts';
import { isPlaying, type Playing, type RoomState, withEffects, withSaved } from './state/room-state.ts';
import type { StoredRoom } from './state/saved.ts';
import { isDeserted } from './state/seats.ts';

// The steps that a room takes by itself, with nobody's command.

export function openRoom({ table: saved, log }: StoredRoom, now: Ms, date: number): RoomState {
  const match = openMatch(saved, log);
  const state: RoomState = {
    now,
    date,
    saved,
    match: match && { ...match, shown: match.log.position },
    connections: [],
    lastSeen: new Map(),
    openedAt: now,
    commandedAt: now,
    isStorageFailing: false,
    effects: [],
  };
  return isPlaying(state) ? interrupt(state, 'restored') : state;
}

/** The lobby after a match, of the same game or another, with seats for those who sat it out. */
export function toLobby(state: RoomState, game = state.saved.game): RoomState {
  const lobby = backToLobby(state.saved);
  const switched = configure(lobby, { game });
  return takeTurns({ ...state, saved: switched.ok ? switched.value : lobby, match: null }, waiting(state));
}

function isAgreed(state: RoomState, hasVote: (seat: Seat) => boolean = () => true): boolean {
  const { votes } = state.saved;
  const voters = votes.length === 0 ? [] : peopleAround(state).filter(hasVote);
  return voters.length > 0 && voters.every((seat) => votes.includes(seat));
}

function rematchIfAgreed(state: RoomState): RoomState {
  if (state.saved.stage !== 'over' || !isAgreed(state)) return state;
  const lobby = toLobby(state);
  return withSaved(lobby, readyForRematch(lobby.saved, state.saved));
}

/** A full lobby in which all are ready starts by itself. */
function dealIfReady(state: RoomState, random: Random): RoomState {
  const { stage, seats } = state.saved;
  if (stage !== 'lobby' || !seats.every((occupant) => occupant?.ready) || isDeserted(state.saved))
    return state;
  const saved = beginMatch(state.saved, random, (seat) => isPresent(state, seat));
  return { ...state, saved, match: openMatch(saved, []) };
}

function endIfOver(state: Playing): RoomState {
  const { saved, match } = state;
  const isAbandoned = () =>
    isDeserted(saved) ||
    isStranded(saved) ||
    match.log.position >= MAX_LOG_LENGTH ||
    isAgreed(state, (seat) => !saved.seats[seat]?.left);
  if (winnerOf(match) === null && !isAbandoned()) return state;
  const result = resultOf(saved, match);
  const players = saved.seats
    .filter((occupant) => occupant !== null)
    .map(({ kind, name, face, colour, level, left }) => ({ kind, name, face, colour, level, left }));
  const clock = { stoppedAt: reading(match.clock, state.now) };
  return withEffects(
    {
      ...state,
      saved: endMatch(saved, result.winner),
      match: { ...match, clock, hold: null, proposal: null, result },
    },
    { type: 'archive', match: { id: match.id, game: saved.game, players, ...result } },
  );
}

export function advance(before: RoomState, random: Random): RoomState {
  const seated = before.saved.stage === 'lobby' ? seatWaiting(before) : before;
  const state = dealIfReady(rematchIfAgreed(chooseHost(seated)), random);
  return isPlaying(state) ? endIfOver(doAllDue(state, random)) : state;
}
