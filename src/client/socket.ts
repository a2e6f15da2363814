import { Client } from '@colyseus/sdk';
import { CHANNEL } from '../protocol/constants.ts';
import type { Admission } from '../protocol/http.ts';
import type { ClientMessage, ServerMessage } from '../protocol/messages.ts';

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

export interface SocketListener {
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export async function openSocket(
  server: string,
  admission: Admission,
  listener: SocketListener,
): Promise<Socket> {
  const room = await new Client(admission.server ?? server).consumeSeatReservation(admission.reservation);
  // It would go back to the same process only, and the room may have moved.
  room.reconnection.enabled = false;
  room.onMessage(CHANNEL, (bytes: Uint8Array) => listener.onMessage(JSON.parse(decoder.decode(bytes))));
  room.onLeave(listener.onClose);
  return {
    send(message) {
      if (room.connection.isOpen) room.sendBytes(CHANNEL, encoder.encode(JSON.stringify(message)));
    },
    close: () => room.connection.close(),
  };
}
