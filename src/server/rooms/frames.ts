import { Protocol } from '@colyseus/core';
import { Sender } from 'ws';
import { CHANNEL } from '../../protocol/http.ts';
import type { Patch } from '../../protocol/patch.ts';
import type { ServerMessage } from '../../protocol/snapshot.ts';

declare module 'ws' {
  /** Exported, but missing from its types. */
  export const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}

/** What `sendBytes` would put before a message, at the cost of copying it twice more. */
const FRAME_HEAD = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);
const WHOLE_AND_BINARY = { fin: true, opcode: 2 };

function rememberingLast<Input, Output>(work: (input: Input) => Output): (input: Input) => Output {
  let last: { readonly input: Input; readonly output: Output } | undefined;
  return (input) => {
    if (!last || last.input !== input) last = { input, output: work(input) };
    return last.output;
  };
}

// A room sends one message to several clients in a row, and its patch to the mover too, beside a reply.

const patchText = rememberingLast((patch: Patch) => JSON.stringify(patch));

function text(message: ServerMessage): string {
  if (message.type !== 'update' || !message.patch) return JSON.stringify(message);
  const replies = message.replies ? `,"replies":${JSON.stringify(message.replies)}` : '';
  return `{"type":"update","now":${message.now},"patch":${patchText(message.patch)}${replies}}`;
}

/** A message as Colyseus's clients read it. */
export const encode = (message: ServerMessage): Buffer => Buffer.from(FRAME_HEAD + text(message));

const frame = (message: ServerMessage) => Buffer.concat(Sender.frame(encode(message), WHOLE_AND_BINARY));
const sharedFrame = rememberingLast(frame);

/** The same in its WebSocket frame, ready for the wire. */
export const framed = (message: ServerMessage): Buffer =>
  'replies' in message ? frame(message) : sharedFrame(message);

/** Undefined for what is not JSON, which the room refuses like any other unreadable message. */
export function decode(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
  } catch {
    return undefined;
  }
}
