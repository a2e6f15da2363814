import { type Client, CloseCode, Room as ColyseusRoom } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CHANNEL } from '../../protocol/constants.ts';
import type { Admission } from '../../protocol/http.ts';
import type { Hello, ServerMessage } from '../../protocol/messages.ts';
import type { KeyChange } from '../../room/connections/admission.ts';
import type { Inbox } from '../../room/ports.ts';
import type { Room } from '../../room/room.ts';

/** An empty room stays in memory this long, for reloads. */
const LINGER_MS = 30_000;
/** A client that lets this much pile up unread is cut off. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;
/** A room notices silence much sooner. This only frees the socket. */
const MOST_UNANSWERED_PINGS = 20;

const decoder = new TextDecoder();

/** Undefined for what is not JSON, which the room refuses like any other unreadable message. */
function decode(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}

/** The room whose messages a `SocketRoom` carries, and its callbacks. */
export interface Attachment {
  readonly room: Room;
  admit(hello: Hello, address: string): Promise<Admission>;
  onIdle(): void;
  onError(error: unknown): void;
}

/** Carries a room's messages over Colyseus. It has no state of its own to sync. */
export class SocketRoom extends ColyseusRoom {
  override autoDispose = false;
  /** There are no patches, but null would tick 60 times a second. Messages tick the clock that the limit below reads. */
  override patchRate = 3_600_000;
  override maxMessagesPerSecond = 300;
  /** Settles once this process has taken the room and loaded it. */
  ready: Promise<unknown> = Promise.resolve();
  #attached: Attachment | null = null;
  readonly #inboxes = new Map<Client, Inbox>();
  #idleTimer: NodeJS.Timeout | undefined;

  override onCreate({ idPrefix }: { readonly idPrefix: string }): void {
    this.roomId = idPrefix + this.roomId;
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      this.clock.tick();
      this.#inboxes.get(client)?.receive(decode(bytes));
    });
  }

  /** Without this, a handler that throws ends the process. */
  override onUncaughtException(error: Error): void {
    this.#attached?.onError(error.cause ?? error);
  }

  attach(attachment: Attachment): void {
    this.#attached = attachment;
    this.#watchIdle();
  }

  /** Other processes call this by name. Null if the room is closing. */
  async reserve(hello: Hello, address: string): Promise<Admission | null> {
    await this.ready;
    this.#watchIdle();
    return this.#attached?.admit(hello, address) ?? null;
  }

  /** Other processes call this and the next three by name too. */
  async isInUse(): Promise<boolean> {
    await this.ready;
    return this.#attached?.room.isInUse ?? false;
  }

  async isAttended(): Promise<boolean> {
    await this.ready;
    return this.#attached?.room.isAttended ?? false;
  }

  async isLearning(): Promise<boolean> {
    await this.ready;
    return this.#attached?.room.isLearning ?? false;
  }

  /** Null if the room is closing. */
  async changeKeys(change: KeyChange): Promise<true | null> {
    await this.ready;
    this.#attached?.room.changeKeys(change);
    return this.#attached && true;
  }

  override onJoin(client: Client, hello: Hello): void {
    if (!this.#attached) throw new Error('The room is closing');
    const socket = client.ref as WebSocket;
    let unansweredPings = 0;
    const send = (message: ServerMessage) => {
      if (message.type === 'ping') unansweredPings++;
      if (unansweredPings > MOST_UNANSWERED_PINGS || socket.bufferedAmount > MOST_UNREAD_BYTES)
        return socket.terminate();
      client.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)));
      // Colyseus holds messages back until the client has acknowledged its join, so the socket has to stay a moment.
      if (message.type === 'closed') setTimeout(() => client.leave(CloseCode.CONSENTED), 5000).unref();
    };
    const { receive, disconnect } = this.#attached.room.connect(hello, send);
    this.#inboxes.set(client, {
      receive(message) {
        unansweredPings = 0;
        receive(message);
      },
      disconnect,
    });
  }

  override onLeave(client: Client): void {
    this.#inboxes.get(client)?.disconnect();
    this.#inboxes.delete(client);
    this.#watchIdle();
  }

  /** Stores what has been accepted. The sockets stay open until `disconnect`. */
  async detach(): Promise<void> {
    const attached = this.#attached;
    this.#attached = null;
    clearTimeout(this.#idleTimer);
    await attached?.room.close();
  }

  #watchIdle(): void {
    clearTimeout(this.#idleTimer);
    if (!this.#attached || this.#inboxes.size > 0) return;
    this.#idleTimer = setTimeout(() => this.#inboxes.size === 0 && this.#attached?.onIdle(), LINGER_MS);
  }
}
