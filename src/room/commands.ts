import type { Ms, Seat } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Command, Reply } from '../protocol/snapshot.ts';
import type { Session } from './advance.ts';
import type { Door } from './connections/admission.ts';
import type { Link } from './connections/connection.ts';
import type { Runner } from './match/due.ts';
import { handToBot, resign, vacate, vote } from './state/lifecycle.ts';
import * as lobby from './state/lobby.ts';
import type { SavedTable } from './state/saved.ts';
import { allowsBots, changeOccupant, setWatcher } from './state/seats.ts';

/** Who is asking, where and when. */
export interface Asker {
  readonly session: Session;
  readonly door: Door;
  readonly link: Link;
  readonly now: Ms;
}

type Player = Asker & { readonly seat: Seat };
type Outcome = Result<unknown>;

const FOR_THE_HOST: readonly Command['type'][] = [
  'configure',
  'set-bot',
  'remove-seat',
  'start',
  'remove-player',
];

function setTable({ session }: Asker, changed: Result<SavedTable>): Outcome {
  if (changed.ok) session.seating.table = changed.value;
  return changed;
}

function inLobby({ session: { seating }, seat, now }: Player, command: Command): Result<SavedTable> {
  const { table } = seating;
  switch (command.type) {
    case 'ready':
      return ok(changeOccupant(table, seat, { ready: command.ready }));
    case 'add-word':
      return lobby.addWord(table, command.word);
    case 'remove-word':
      return lobby.removeWord(table, command.word);
    case 'configure':
      return lobby.configure(table, command);
    case 'set-bot':
      return lobby.setBot(table, command.seat, command.level);
    case 'remove-seat':
      return lobby.removeSeat(table, command.seat);
    case 'start':
      return lobby.readyToStart(table, seat, (other) => seating.isPresent(other, now));
    default:
      return refuse('wrong-stage');
  }
}

function standIn({ session: { seating }, now }: Player, runner: Runner, seat: Seat): Result<SavedTable> {
  if (!allowsBots(seating.table)) return refuse('no-bots');
  if (!seating.isHeld(seat)) return refuse('bot-is-playing');
  if (seating.isPresent(seat, now) && !runner.isIdle(seat, now)) return refuse('seat-active');
  return ok(handToBot(seating.table, seat));
}

function inMatch(player: Player, runner: Runner, command: Command): Outcome {
  const { session, link, seat, now } = player;
  const { table } = session.seating;
  const hasLeft = table.seats[seat]?.left;
  switch (command.type) {
    case 'move':
      return runner.move(link, seat, command, now);
    case 'resign':
      return setTable(player, ok(resign(table, seat)));
    case 'abandon':
      return setTable(player, hasLeft ? refuse('bot-is-playing') : ok(vote(table, seat, command.agree)));
    case 'hand-to-bot':
      return setTable(player, standIn(player, runner, command.seat));
    case 'take-back':
      runner.noteInput(seat, now);
      return setTable(
        player,
        hasLeft ? refuse('bot-is-playing') : ok(changeOccupant(table, seat, { level: null })),
      );
    case 'pause':
      return runner.match.game.pacing.timing ? runner.holds.ask(seat) : refuse('wrong-stage');
    case 'resume':
      runner.noteInput(seat, now);
      return runner.holds.resume(now);
    case 'skip':
      runner.noteInput(seat, now);
      return ok(runner.holds.skip(seat));
    case 'withdraw-proposal':
      runner.proposal = null;
      return ok(null);
    default:
      return refuse('wrong-stage');
  }
}

function afterMatch(player: Player, command: Command): Outcome {
  const { session, seat } = player;
  if (command.type === 'rematch') return setTable(player, ok(vote(session.seating.table, seat, true)));
  if (command.type === 'to-lobby') return ok(session.toLobby());
  return refuse(command.type === 'move' ? 'outdated' : 'wrong-stage');
}

function react({ session, link, seat, now }: Player, command: Extract<Command, { type: 'react' }>): Outcome {
  if (!link.mayReact(now)) return refuse('too-fast');
  for (const other of session.seating.links())
    other.sendNow({ type: 'reaction', seat, reaction: command.reaction });
  return ok(null);
}

function asPlayer(player: Player, command: Command): Outcome {
  const { session, door, link, seat } = player;
  const { table } = session.seating;
  if (FOR_THE_HOST.includes(command.type) && table.hostKey !== link.hello.key) return refuse('not-host');
  // So a late tap on "rematch", or a resent move, never lands in the next match.
  if ('match' in command && command.match !== table.match?.id) return refuse('outdated');
  switch (command.type) {
    case 'rename':
      return setTable(player, lobby.rename(table, seat, command.name));
    case 'leave':
      link.hasLeft = true;
      return setTable(player, ok(vacate(table, seat)));
    case 'keep-notes':
      return setTable(
        player,
        ok(changeOccupant(table, seat, { notes: { by: link.hello.key, text: command.notes } })),
      );
    case 'remove-player':
      return door.remove(command.seat);
    case 'react':
      return react(player, command);
  }
  if (table.stage === 'lobby') return setTable(player, inLobby(player, command));
  return session.playing ? inMatch(player, session.playing, command) : afterMatch(player, command);
}

/** Carries a command out, or says why not. The seat comes from the connection, never from the message. */
export function carryOut(asker: Asker, command: Command): Reply {
  const { session, door, link, now } = asker;
  const seat = session.seating.seatOf(link);
  let outcome: Outcome;
  if (command.type === 'sit') outcome = door.seat(link, command.seat);
  else if (command.type === 'watch' && seat === null)
    outcome = setTable(asker, ok(setWatcher(session.seating.table, link.hello.key, true)));
  else if (seat === null) outcome = refuse('not-seated');
  else if (command.type === 'request-transfer') return { pass: door.issuePass(link.hello.key) };
  else outcome = asPlayer({ session, door, link, now, seat }, command);
  return outcome.ok ? {} : { refusal: outcome.error };
}
