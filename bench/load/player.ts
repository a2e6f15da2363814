import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { CHANNEL, PROTOCOL } from '../../src/protocol/constants.ts';
import type { ClientMessage, Command, Reply, ServerMessage } from '../../src/protocol/messages.ts';
import type { TestServer } from '../../test/support/server.ts';
import { openWire } from './wire.ts';

const MOST_ATTEMPTS = 60;
const JOINED = String.fromCharCode(Protocol.JOIN_ROOM);
const FRAME_HEAD = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);

/** A server that is busy letting a crowd in turns some away, and they try again. */
export async function insist(server: TestServer, path: string, request: object) {
  for (let attempt = 0; ; attempt++) {
    const { body } = await server.request(path, request);
    if (!body.error) return body;
    if (body.error.code !== 'server-full' || attempt === MOST_ATTEMPTS) throw new Error(body.error.message);
    await sleep(1000);
  }
}

export interface Player {
  send(command: Command): Promise<Reply>;
  close(): void;
}

/**
 * A player who says on the wire all that the app would, and keeps nothing. Four thousand real clients in
 * one process stop to gather garbage for longer than the server does, and that would count against it.
 */
export async function joinRoom(
  server: TestServer,
  code: string,
  name: string,
  onUpdate?: (update: ServerMessage) => void,
): Promise<Player> {
  const hello = { token: crypto.randomUUID(), tab: 'tab', name, role: 'person', protocol: PROTOCOL };
  const { reservation } = await insist(server, `/api/rooms/${code}/seat`, hello);
  const { processId, roomId, sessionId } = reservation;
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;

  return new Promise((joined) => {
    const transmit = (message: ClientMessage) => wire.send(FRAME_HEAD + JSON.stringify(message));
    const send = (command: Command) =>
      new Promise<Reply>((resolve) => {
        waiting.set(nextId, resolve);
        transmit({ id: nextId++, ...command });
      });
    const wire = openWire(server.port, `/${processId}/${roomId}?sessionId=${sessionId}`, (text) => {
      if (text.startsWith(JOINED)) {
        wire.send(JOINED);
        return joined({ send, close: wire.close });
      }
      if (!onUpdate && waiting.size === 0 && !text.includes('"ping"')) return;
      const message: ServerMessage = JSON.parse(text.slice(FRAME_HEAD.length));
      if (message.type === 'ping') transmit({ type: 'pong', n: message.n });
      if (message.type !== 'update') return;
      onUpdate?.(message);
      for (const reply of message.replies ?? []) {
        waiting.get(reply.id)?.(reply);
        waiting.delete(reply.id);
      }
    });
  });
}
