import { type Client, ClientState, CloseCode, Room as ColyseusRoom } from '@colyseus/core';
import { type Admission, CHANNEL } from '../../protocol/http.ts';
import type { Hello, ServerMessage } from '../../protocol/snapshot.ts';
import type { Connection } from '../../room/ports.ts';
import type { Room } from '../../room/room.ts';
import { decode, encode, framed } from './frames.ts';
import { Wire } from './wire.ts';

/** An empty room stays in memory this long, for reloads and passes. */
const LINGER_MS = 30_000;
/** A client that lets this much pile up unread is cut off. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

/** A room notices silence much sooner. This only frees the socket. */
const MOST_UNANSWERED_PINGS = 20;

export interface Tenancy {
  readonly room: Room;
  admit(hello: Hello): Promise<Admission>;
  onIdle(): void;
  onError(error: unknown): void;
}

/** Carries a room's messages over Colyseus. It has no state of its own to sync. */
export class SocketRoom extends ColyseusRoom {
  override autoDispose = false;
  /** There are no patches, and null would tick 60 times a second. Messages wind the clock for the limit below. */
  override patchRate = 3_600_000;
  override maxMessagesPerSecond = 300;
  /** Settles once the room has been won and loaded. */
  ready: Promise<unknown> = Promise.resolve();
  #tenancy: Tenancy | null = null;
  readonly #connections = new Map<Client, Connection>();
  #idleTimer: NodeJS.Timeout | undefined;

  override onCreate(): void {
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      this.clock.tick();
      this.#connections.get(client)?.receive(decode(bytes));
    });
  }

  /** Without this, a handler that throws ends the process. */
  override onUncaughtException(error: Error): void {
    this.#tenancy?.onError(error.cause ?? error);
  }

  house(tenancy: Tenancy): void {
    this.#tenancy = tenancy;
    this.#watchIdle();
  }

  /** Other processes call this by name. Null if the room is closing. */
  async reserve(hello: Hello): Promise<Admission | null> {
    await this.ready;
    this.#watchIdle();
    return this.#tenancy?.admit(hello) ?? null;
  }

  /** Other processes call this by name too. */
  async isInUse(): Promise<boolean> {
    await this.ready;
    return this.#tenancy?.room.isInUse ?? false;
  }

  override onJoin(client: Client, hello: Hello): void {
    if (!this.#tenancy) throw new Error('The room is closing');
    const wire = new Wire(client);
    let unansweredPings = 0;
    const send = (message: ServerMessage) => {
      if (message.type === 'ping') unansweredPings++;
      if (unansweredPings > MOST_UNANSWERED_PINGS || wire.unreadBytes > MOST_UNREAD_BYTES) return wire.cut();
      if (client.state === ClientState.JOINED) wire.write(framed(message));
      else client.enqueueRaw(encode(message));
      // Colyseus holds messages back until the client has acknowledged its join, so the socket has to stay a moment.
      if (message.type === 'closed') setTimeout(() => client.leave(CloseCode.CONSENTED), 5000).unref();
    };
    const { receive, disconnect } = this.#tenancy.room.connect(hello, send);
    this.#connections.set(client, {
      receive(message) {
        unansweredPings = 0;
        receive(message);
      },
      disconnect,
    });
  }

  override onLeave(client: Client): void {
    this.#connections.get(client)?.disconnect();
    this.#connections.delete(client);
    this.#watchIdle();
  }

  /** Stores what has been accepted. The sockets stay open until `disconnect`. */
  async vacate(): Promise<void> {
    const tenancy = this.#tenancy;
    this.#tenancy = null;
    clearTimeout(this.#idleTimer);
    await tenancy?.room.close();
  }

  #watchIdle(): void {
    clearTimeout(this.#idleTimer);
    if (!this.#tenancy || this.#connections.size > 0) return;
    this.#idleTimer = setTimeout(() => this.#connections.size === 0 && this.#tenancy?.onIdle(), LINGER_MS);
  }
}
