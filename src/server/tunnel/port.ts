import type { IncomingMessage, Server } from 'node:http';
import { createServer, type Socket } from 'node:net';
import { listen } from '../network.ts';

/** The server's end of a tunnel. It has a port of its own on loopback, which tells its visitors from all others. */
export class TunnelPort {
  /** The tunnel's public address, while it has one. */
  url: string | null = null;
  readonly #sockets = new WeakSet<Socket>();

  /** Gives the address that the tunnel should lead to. */
  async open(server: Server): Promise<string> {
    const port = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#sockets.add(socket);
      server.emit('connection', socket);
    });
    server.once('close', () => port.close());
    return `http://127.0.0.1:${await listen(port, '127.0.0.1', 0, '--share')}`;
  }

  carries({ socket }: IncomingMessage): boolean {
    return this.#sockets.has(socket);
  }
}
