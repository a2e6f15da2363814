import { Protocol } from '@colyseus/core';
import { CHANNEL } from '../../room/api.ts';
import type { ServerMessage } from '../../room/protocol.ts';

/** What `sendBytes` would put before a message, at the cost of copying it twice more. */
const FRAME_HEAD = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);

/** A room often sends one message to several clients in a row. */
let last: { readonly message: ServerMessage; readonly frame: Buffer } | undefined;

export function encode(message: ServerMessage): Buffer {
  if (last?.message !== message) last = { message, frame: Buffer.from(FRAME_HEAD + JSON.stringify(message)) };
  return last.frame;
}

/** Undefined for what is not JSON, which the room refuses like any other unreadable message. */
export function decode(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
  } catch {
    return undefined;
  }
}
