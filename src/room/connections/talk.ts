import { ok } from '../../core/result.ts';
import type { CommandOf } from '../../protocol/messages.ts';
import { cleanLine } from '../../protocol/names.ts';
import { personOf } from '../../protocol/person.ts';
import { refuse } from '../../protocol/refusals.ts';
import { type RoomState, sendToAll, type Transition, withConnection } from '../state/room-state.ts';
import type { Member } from '../state/saved.ts';
import { spendToken } from '../token-bucket.ts';
import type { Connection } from './connection.ts';

const LINES = { everyMs: 2000, burst: 3 };

/** Passes a set phrase or a typed line on to everyone. Whoever sits a match out may talk too. */
export function talk(
  state: RoomState,
  sender: Connection,
  speaker: Member,
  command: CommandOf<'react' | 'say'>,
): Transition {
  const talksFreelyAt = spendToken(sender.talksFreelyAt, state.now, LINES);
  if (talksFreelyAt === null) return refuse('too-fast');
  const counted = withConnection(state, { ...sender, talksFreelyAt });
  const from = { id: speaker.id, ...personOf(speaker) };
  if (command.type === 'react')
    return ok(sendToAll(counted, { type: 'reaction', from, reaction: command.reaction }));
  const text = cleanLine(command.text);
  return text === '' ? refuse('bad-message') : ok(sendToAll(counted, { type: 'chat', from, text }));
}
