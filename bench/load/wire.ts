import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

const BINARY_FRAME = 0x82;
const MASKED = 0x80;
/** Lengths from here on take two more bytes. */
const LONG = 126;

/** All sockets read into this one, so that a message leaves no garbage. */
const shared = Buffer.alloc(65_536);

/**
 * The least of a WebSocket client: ASCII out, with a mask of zeros, and whole frames under 64 kB in.
 * With `ws`, the load took two thirds as much CPU as the server that it shares its cores with.
 */
export function openWire(port: number, path: string, onMessage: (text: string) => void) {
  let isUpgraded = false;
  // One character a byte.
  let unread = '';

  function read(size: number): boolean {
    unread += shared.toString('latin1', 0, size);
    if (!isUpgraded) {
      if (!unread.startsWith('HTTP/1.1 101')) throw new Error(`The socket was refused: ${unread}`);
      unread = unread.slice(unread.indexOf('\r\n\r\n') + 4);
      isUpgraded = true;
    }
    for (;;) {
      const short = unread.charCodeAt(1);
      const start = short === LONG ? 4 : 2;
      const end = start + (short === LONG ? unread.charCodeAt(2) * 256 + unread.charCodeAt(3) : short);
      if (!(end <= unread.length)) return true;
      if (short > LONG || unread.charCodeAt(0) !== BINARY_FRAME)
        throw new Error('The server closed, or sent too much.');
      const text = unread.slice(start, end);
      unread = end === unread.length ? '' : unread.slice(end);
      onMessage(text);
    }
  }

  const socket = connect({
    host: '127.0.0.1',
    port,
    noDelay: true,
    onread: { buffer: shared, callback: read },
  });
  const key = randomBytes(16).toString('base64');
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${key}\r\n\r\n`,
  );
  return {
    send(text: string): void {
      const { length } = text;
      const head =
        length < LONG
          ? String.fromCharCode(BINARY_FRAME, MASKED | length)
          : String.fromCharCode(BINARY_FRAME, MASKED | LONG, length >> 8, length & 0xff);
      socket.write(`${head}\0\0\0\0${text}`, 'latin1');
    },
    close: () => socket.destroy(),
  };
}
