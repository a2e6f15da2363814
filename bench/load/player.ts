import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import WebSocket from 'ws';
import { CHANNEL } from '../../src/room/api.ts';
import { type Command, PROTOCOL, type Reply, type ServerMessage } from '../../src/room/protocol.ts';
import type { TestServer } from '../../test/support/server.ts';

const MOST_ATTEMPTS = 60;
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
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/${processId}/${roomId}?sessionId=${sessionId}`);
  const transmit = (message: object) => socket.send(FRAME_HEAD + JSON.stringify(message), { binary: true });
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;

  await new Promise<void>((joined, reject) => {
    socket.on('error', reject).on('message', (frame: Buffer) => {
      if (frame[0] === Protocol.JOIN_ROOM) return socket.send(Buffer.of(Protocol.JOIN_ROOM), () => joined());
      const message: ServerMessage = JSON.parse(frame.toString('utf8', FRAME_HEAD.length));
      if (message.type === 'ping') transmit({ type: 'pong', n: message.n });
      if (message.type !== 'update') return;
      onUpdate?.(message);
      for (const reply of message.replies ?? []) {
        waiting.get(reply.id)?.(reply);
        waiting.delete(reply.id);
      }
    });
  });
  return {
    send: (command) =>
      new Promise((resolve) => {
        waiting.set(nextId, resolve);
        transmit({ id: nextId++, ...command });
      }),
    close: () => socket.close(),
  };
}
