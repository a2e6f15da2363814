import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import WebSocket from 'ws';
import { range } from '../../src/core/lists.ts';
import type { MatchRecord } from '../../src/core/record.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import type { Action, Sherlock13 } from '../../src/games/sherlock13/types.ts';
import { dealAllOnServer } from '../../test/support/app.ts';
import { Guest } from '../../test/support/server.ts';
import { inBatches, PROBE_FLAGS, startMeasured } from '../measured.ts';

export type Match = MatchRecord<Sherlock13>;

/** One connected player. */
export interface Seat {
  play(action: Action): void;
  /** Settles once this many turns have been seen. */
  seen(turns: number): Promise<unknown>;
  close(): void;
}

export interface Contender {
  readonly child: ChildProcess;
  /** Deals these matches and connects their players. */
  seat(matches: readonly Match[]): Promise<Seat[][]>;
}

const SEATS = range(4);

export async function parlour(): Promise<Contender> {
  const server = await startMeasured();
  const join = async (code: string, token: string): Promise<Seat> => {
    const guest = await Guest.join(server.url, code, 'Player', { token });
    return {
      play: guest.play,
      seen: (turns) => guest.until(() => guest.view.turns.length >= turns),
      close: () => guest.close(),
    };
  };
  return {
    child: server.child,
    async seat(matches) {
      const rooms = await dealAllOnServer(
        server,
        matches.map((match) => ({ ...match, moves: [] })),
        ['Ann', 'Bo', 'Cy', 'Di'],
      );
      return inBatches(rooms, ({ code, tokens }) =>
        Promise.all(tokens.map((token: string) => join(code, token))),
      );
    },
  };
}

/** A count of turns that can be waited for. */
function counter() {
  let count = -1;
  let wake = () => {};
  return {
    set(turns: number) {
      count = turns;
      wake();
    },
    async seen(turns: number) {
      while (count < turns)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    },
  };
}

async function peer(
  file: string,
  settings: object,
  join: (port: number, id: string, seat: number) => Promise<Seat>,
): Promise<Contender> {
  const child = fork(new URL(`peers/${file}`, import.meta.url), [JSON.stringify(settings)], {
    execArgv: PROBE_FLAGS,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [{ port }] = await once(child, 'message');
  return {
    child,
    async seat(matches) {
      const deals = matches.map(({ options, setup }) => ({ id: crypto.randomUUID(), options, setup }));
      child.send({ deals });
      await once(child, 'message');
      return inBatches(deals, ({ id }) => Promise.all(SEATS.map((seat) => join(port, id, seat))));
    },
  };
}

/** With `deltaState` it sends patches instead of whole states. */
export function boardgameIo(settings: { readonly deltaState: boolean }): Promise<Contender> {
  const require = createRequire(import.meta.url);
  const game = require('./peers/game.cjs')(rules, settings);
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  return peer('boardgame-io.js', settings, async (port, matchID, seat) => {
    // Straight to WebSockets, which is its cheapest way.
    const multiplayer = SocketIO({
      server: `http://127.0.0.1:${port}`,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = Client({ game, numPlayers: 4, multiplayer, matchID, playerID: `${seat}`, debug: false });
    const turns = counter();
    client.subscribe((state: { G: { turns?: unknown[] } } | null) => turns.set(state?.G.turns?.length ?? -1));
    client.start();
    await turns.seen(0);
    return { play: client.moves.play, seen: turns.seen, close: () => client.stop() };
  });
}

export function bareWs(): Promise<Contender> {
  return peer('bare-ws.js', {}, async (port, id, seat) => {
    const turns = counter();
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${id}/${seat}`).on('message', (text) =>
      turns.set(JSON.parse(`${text}`).turns.length),
    );
    await once(socket, 'open');
    turns.set(0);
    return {
      play: (action) => socket.send(JSON.stringify(action)),
      seen: turns.seen,
      close: () => socket.close(),
    };
  });
}
