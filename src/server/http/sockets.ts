import type { IncomingMessage, Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Origins } from './origins.ts';

/** `/PROCESS/ROOM?sessionId=…`, from a seat reservation. Colyseus throws on some other addresses. */
const RESERVED_SEAT = /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/;
const MOST_MESSAGE_BYTES = 4096;

/** Its own pings are off: they go to every socket in one burst, which stalls a full server for 100 ms. */
export const createTransport = () =>
  new WebSocketTransport({ noServer: true, maxPayload: MOST_MESSAGE_BYTES, pingInterval: 0 });

export function acceptSockets(transport: WebSocketTransport, server: Server, origins: Origins): void {
  const filter = (request: IncomingMessage): boolean => {
    if (RESERVED_SEAT.test(request.url ?? '') && origins.admits(request)) return true;
    const { socket } = request;
    socket
      .on('error', () => {})
      .end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
    return false;
  };
  transport.attachToServer(server, { filter });
}
