import { ok } from '../../core/result.ts';
import type { CommandOf } from '../../protocol/messages.ts';
import { cleanLine } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusals.ts';
import { type Outcome, type RoomState, sendToAll, withConnection } from '../state/room-state.ts';
import type { Connection } from './connection.ts';
import { personAt, seatOfConnection } from './presence.ts';

const LINE_EVERY_MS = 2000;
const BURST = 3;

/** Passes a set phrase or a typed line on to everyone. Whoever sits a match out may talk too. */
export function talk(state: RoomState, sender: Connection, command: CommandOf<'react' | 'say'>): Outcome {
  if (sender.hello.role === 'display') return refuse('not-seated');
  if (command.type === 'say' && state.saved.access !== 'friends') return refuse('not-with-strangers');
  const talksFreelyAt = Math.max(state.now, sender.talksFreelyAt) + LINE_EVERY_MS;
  if (talksFreelyAt - state.now > BURST * LINE_EVERY_MS) return refuse('too-fast');
  const counted = withConnection(state, { ...sender, talksFreelyAt });
  const speaker = { seat: seatOfConnection(state, sender), from: personAt(state, sender) };
  if (command.type === 'react')
    return ok(sendToAll(counted, { type: 'reaction', ...speaker, reaction: command.reaction }));
  const text = cleanLine(command.text);
  return text === '' ? refuse('bad-message') : ok(sendToAll(counted, { type: 'chat', ...speaker, text }));
}
