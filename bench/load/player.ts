import { RoomClient } from '../../src/client/room-client.ts';
import { requestSeat } from '../../src/client/routes.ts';
import { openSocket } from '../../src/client/socket.ts';
import type { Refusal, Result } from '../../src/core/result.ts';
import type { Mission007 } from '../../src/games/mission007/types.ts';

export interface Player {
  readonly client: RoomClient<Mission007>;
  close(): void;
}

/** The server would not open a room, or seat a player. */
export class TurnedAway extends Error {
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

export function granted<Value>(answer: Result<Value>): Value {
  if (!answer.ok) throw new TurnedAway(answer.error);
  return answer.value;
}

/**
 * The app's own client and socket, without its reconnection, which would hide a dropped link.
 * Unless it `followsTable`, it drops the patches and takes only pings and replies: the load shares the server's cores.
 */
export async function joinRoom(
  url: string,
  code: string,
  name: string,
  followsTable: boolean,
): Promise<Player> {
  const credentials = { token: crypto.randomUUID(), tab: 'tab', name, role: 'person' } as const;
  const admission = granted(await requestSeat(url, code, credentials));
  const client = new RoomClient<Mission007>(() => performance.now());
  const socket = await openSocket(url, admission, {
    onMessage: (message) =>
      client.receive(followsTable || message.type !== 'update' ? message : { ...message, patch: undefined }),
    onClose: () => client.abandon(),
  });
  client.attach(socket.send);
  return { client, close: socket.close };
}
