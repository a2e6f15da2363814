import type { Ms } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { mergeLinkedMembers } from './connections/admission.ts';
import { endGuideIfUnwanted } from './guide.ts';
import { replaceAbsentPlayers } from './match/absences.ts';
import { doAllDue } from './match/due.ts';
import { endIfOver, writeMissingResult } from './match/ending.ts';
import { openMatch } from './match/match.ts';
import { notifyPlayerOnTurn } from './match/notifications.ts';
import { interrupt } from './match/pauses.ts';
import { noteSlowTurn, resumeSlowTurn } from './match/slow-turns.ts';
import { chooseHost } from './members/host.ts';
import { seatQueue } from './members/turns.ts';
import { closeUnreserved, fillQuickLobby } from './quick-lobby.ts';
import { dealIfAllAreReady, dealIfGathered, rematchIfAllHaveVoted } from './starting.ts';
import { isPlaying, type Playing, type RoomState } from './state/room-state.ts';
import type { StoredRoom } from './state/saved.ts';
import { keepWaitInThePast } from './waits.ts';

export function openRoom(
  { table: saved, log }: StoredRoom,
  now: Ms,
  date: number,
  mayDeal = () => true,
): RoomState {
  const match = openMatch(saved, log);
  const position = match?.log.position ?? 0;
  const state: RoomState = {
    now,
    date,
    saved,
    match: match && { ...match, shown: position, turn: { position, isNotified: true } },
    connections: [],
    lastSeen: new Map(),
    revokedKeys: [],
    openedAt: now,
    actedAt: now,
    startsAt: null,
    guide: null,
    isStorageFailing: false,
    mayDeal,
    effects: [],
  };
  return isPlaying(state) ? interrupt(resumeSlowTurn(state), 'restored') : state;
}

type Step<State = RoomState> = (state: State, random: Random) => RoomState;

const inMatch =
  (step: Step<Playing>): Step =>
  (state, random) =>
    isPlaying(state) ? step(state, random) : state;

/** What a room does by itself after every event, in order. A step that has nothing to do gives back the same state. */
const STEPS: readonly Step[] = [
  writeMissingResult,
  keepWaitInThePast,
  mergeLinkedMembers,
  seatQueue,
  chooseHost,
  fillQuickLobby,
  rematchIfAllHaveVoted,
  dealIfAllAreReady,
  dealIfGathered,
  closeUnreserved,
  endGuideIfUnwanted,
  inMatch(replaceAbsentPlayers),
  inMatch(doAllDue),
  inMatch(noteSlowTurn),
  inMatch(endIfOver),
  inMatch(notifyPlayerOnTurn),
];

export const advance = (state: RoomState, random: Random): RoomState =>
  STEPS.reduce((next, step) => step(next, random), state);
