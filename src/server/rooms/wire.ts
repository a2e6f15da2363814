import type { Socket } from 'node:net';
import type { Client } from '@colyseus/core';
import type { WebSocket } from 'ws';

/** All that the server knows of the private fields of `ws`. */
type Innards = WebSocket & { readonly _socket: Socket; readonly _receiver: { _fragments?: Buffer[] } };

/** The socket under a Colyseus client. */
export class Wire {
  readonly #socket: Innards;

  constructor(client: Client) {
    this.#socket = client.ref as Innards;
    const { _socket, _receiver } = this.#socket;
    // The empty list that waits for the next message grows old. Whatever is put in it then, though both are dropped
    // at once, stays until a full garbage collection, and makes that collection long.
    _socket.prependListener('data', () => {
      if (_receiver._fragments?.length === 0) _receiver._fragments = [];
    });
  }

  get unreadBytes(): number {
    return this.#socket.bufferedAmount;
  }

  /** Takes a whole WebSocket frame. `send` would frame it again for each client, and write it in two parts. */
  write(frame: Buffer): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket._socket.write(frame);
  }

  cut(): void {
    this.#socket.terminate();
  }
}
