import type { Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { GameCommand } from '../games/index.ts';
import type { Command, CommandOf } from '../protocol/messages.ts';
import { cleanName } from '../protocol/names.ts';
import { refuse } from '../protocol/refusals.ts';
import { removeMember, takeSeat } from './connections/admission.ts';
import type { Connection } from './connections/connection.ts';
import { issuePass } from './connections/passes.ts';
import { isPresent } from './connections/presence.ts';
import { talk } from './connections/talk.ts';
import { steerGuide } from './guide.ts';
import { goneSince, stalledSeats } from './match/absences.ts';
import { noteInput } from './match/idleness.ts';
import { receiveMove } from './match/moves.ts';
import { askForPause, resume, skipInterlude } from './match/pauses.ts';
import { notePlayed } from './match/slow-turns.ts';
import { makeHost } from './members/host.ts';
import { changeMember, changeStatus, memberWith, nameMember } from './members/members.ts';
import { isRoomCommand, whyRefused } from './permissions.ts';
import { policyOf } from './policy.ts';
import { startWithBots } from './quick-lobby.ts';
import { start, toLobby } from './starting.ts';
import { depart, handToBot, nextLeftAt, resign, takeBack, vote } from './state/lifecycle.ts';
import * as lobby from './state/lobby.ts';
import {
  isPlaying,
  type Playing,
  type RoomState,
  type Transition,
  withMatch,
  withSaved,
} from './state/room-state.ts';
import type { Member, SavedRoom } from './state/saved.ts';
import { allowsBots, changeSeat, playsOwnSeat, seatOf } from './state/seats.ts';
import { startWaiting } from './waits.ts';

// The transition that each command leads to, once `permissions.ts` has allowed it.

const saving = (state: RoomState, saved: SavedRoom): Transition => ok(withSaved(state, saved));

/** A host who changes the table is there, so the wait for them starts again. */
const hosting = (state: RoomState, changed: Result<SavedRoom>): Transition =>
  changed.ok ? ok(startWaiting(withSaved(state, changed.value))) : changed;

function rename(state: RoomState, member: Member, { name, face, namedAt }: CommandOf<'rename'>): Transition {
  if (cleanName(name) === '') return refuse('bad-name');
  const dated = changeMember(state.saved, member.id, {
    namedAt: Math.max(namedAt ?? 0, member.namedAt ?? 0),
  });
  return saving(state, nameMember(dated, member.id, name, face));
}

function score(state: RoomState, { member: id, from, wins }: CommandOf<'score'>): Transition {
  const member = state.saved.members.find((other) => other.id === id);
  if (!member) return refuse('no-such-member');
  return member.wins === from ? saving(state, changeMember(state.saved, id, { wins })) : refuse('outdated');
}

function standIn(state: Playing, seat: Seat): Transition {
  const { saved } = state;
  if (!allowsBots(saved)) return refuse('no-bots');
  if (!playsOwnSeat(saved, seat)) return refuse('bot-is-playing');
  if (!stalledSeats(state).includes(seat)) return refuse('seat-active');
  const leftAt = isPresent(state, seat) ? nextLeftAt(saved, state.date) : goneSince(state, seat);
  return saving(state, handToBot(saved, seat, leftAt));
}

function inMatch(state: Playing, sender: Connection, seat: Seat, command: Command): Transition {
  const { saved } = state;
  switch (command.type) {
    case 'move':
      return receiveMove(notePlayed(state), sender, seat, command);
    case 'resign':
      return saving(state, resign(saved, seat, state.date));
    case 'abandon':
      return saving(state, vote(saved, seat, command.agree));
    case 'hand-to-bot':
      return standIn(state, command.seat);
    case 'take-back':
      return saving(noteInput(state, seat), takeBack(saved, seat));
    case 'pause':
      return askForPause(state, seat);
    case 'resume':
      return resume(noteInput(state, seat));
    case 'skip':
      return ok(skipInterlude(noteInput(state, seat), seat));
    case 'withdraw-proposal':
      return ok(withMatch(state, { proposal: null }));
    default:
      return refuse('wrong-stage');
  }
}

function fromSeat(state: RoomState, sender: Connection, seat: Seat, command: Command): Transition {
  const { saved } = state;
  switch (command.type) {
    case 'keep-notes':
      return saving(state, changeSeat(saved, seat, { notes: { by: sender.hello.key, text: command.notes } }));
    case 'ready': {
      const changed = withSaved(state, changeSeat(saved, seat, { ready: command.ready }));
      return ok(saved.seats[seat]?.ready && !command.ready ? startWaiting(changed) : changed);
    }
    case 'rematch': {
      if (!state.mayDeal()) return refuse('room-quota');
      const voted = withSaved(state, vote(saved, seat, true));
      return ok(saved.votes.length === 0 ? startWaiting(voted) : voted);
    }
    default:
      return isPlaying(state) ? inMatch(state, sender, seat, command) : refuse('wrong-stage');
  }
}

function fromMember(
  state: RoomState,
  sender: Connection,
  member: Member,
  command: Command,
  random: Random,
): Transition {
  const { saved } = state;
  switch (command.type) {
    case 'sit':
      return takeSeat(state, member.id, command.seat);
    case 'watch':
      return saving(state, changeStatus(saved, member.id, 'watcher'));
    case 'leave':
      return saving(state, depart(saved, member.id, 'left', state.date));
    case 'rename':
      return rename(state, member, command);
    case 'react':
    case 'say':
      return talk(state, sender, member, command);
    case 'request-transfer':
      return issuePass(state, member.id, random);
    case 'remove-member':
      return removeMember(state, command.member);
    case 'take-host':
      return ok(makeHost(state, member.id));
    case 'configure':
      return hosting(state, lobby.configure(saved, command));
    case 'list':
      return hosting(state, lobby.list(saved, command.open));
    case 'guide':
      return ok(steerGuide(state, member.id, command.request));
    case 'score':
      return score(state, command);
    case 'set-bot':
      return hosting(state, lobby.setBot(saved, command.seat, command.level));
    case 'remove-seat':
      return hosting(state, lobby.removeSeat(saved, command.seat));
    case 'start':
      return policyOf(saved).start === 'countdown'
        ? startWithBots(state, random)
        : start(state, random, member.id);
    case 'to-lobby':
      return ok(toLobby(state, command.game));
    default: {
      const seat = seatOf(saved, member.id);
      return seat === null ? refuse('not-seated') : fromSeat(state, sender, seat, command);
    }
  }
}

function fromGame(state: RoomState, command: GameCommand): Transition {
  const changed = lobby.gameCommand(state.saved, command);
  return changed.ok ? saving(state, changed.value) : changed;
}

/** The room after a command, or why not. The member comes from the connection, never from the message. */
export function carryOut(
  before: RoomState,
  sender: Connection,
  command: Command,
  random: Random,
): Transition {
  const { saved } = before;
  if (sender.member === null) return refuse('not-seated');
  const seat = seatOf(saved, sender.member);
  // So a late tap on "rematch", or a resent move, never lands in the next match.
  if (seat !== null && 'match' in command && command.match !== saved.match?.id) return refuse('outdated');
  const refusal = whyRefused(before, sender.member, isRoomCommand(command) ? command.type : 'game-command');
  if (refusal) return refuse(refusal);
  const state = seat === null ? before : { ...before, actedAt: before.now };
  if (!isRoomCommand(command)) return fromGame(state, command);
  return fromMember(state, sender, memberWith(saved, sender.member), command, random);
}
