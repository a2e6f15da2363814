import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomClient } from '../../src/client/room-client.ts';
import { createRoom } from '../../src/client/routes.ts';
import { itemAt, range } from '../../src/core/lists.ts';
import type { Mission007 } from '../../src/games/mission007/types.ts';
import type { Command } from '../../src/protocol/messages.ts';
import type { MatchView } from '../../src/protocol/snapshot.ts';
import { nextMove } from './moves.ts';
import { granted, joinRoom, type Player } from './player.ts';

/** Ten times the usual deck, to deal from. Guns are left out, because a silence is not a move. */
const OPTIONS = { players: 4, deck: { spy: 700, 'two-spies': 180, phone: 140, 'two-phones': 80 } };

export interface Pace {
  readonly everyMs: number;
  readonly cardsEach: number;
}

export interface Tally {
  /** For each move, from when it was due until its reply. */
  latenciesMs: number[];
  /** Time-outs, pauses and refusals. No player here hesitates, so each is a false one. */
  faults: number;
}

type Match = MatchView<Mission007>;

/** Gives the client's match, as soon as the condition holds for it. */
function matchWhen(client: RoomClient<Mission007>, holds: (match: Match) => boolean): Promise<Match> {
  return new Promise((resolve) => {
    const check = () => {
      const match = client.state.get().snapshot?.match;
      if (!match || !holds(match)) return;
      stop();
      resolve(match);
    };
    const stop = client.state.listen(check);
    check();
  });
}

const sendAll = (players: readonly Player[], command: Command) =>
  Promise.all(players.map(({ client }) => client.send(command)));

/**
 * The schedule is fixed, and no reply moves it. A move names the position that the one before it led to, so it
 * cannot go out ahead of that reply. Its time runs from when it was due all the same, so a stall counts against
 * every move that it holds up.
 */
async function play(players: readonly Player[], everyMs: number, tally: Tally, closed: AbortSignal) {
  const { client: observer } = itemAt(players, 0);
  for (let dueAt = performance.now() + Math.random() * everyMs; ; dueAt += everyMs) {
    await sleep(Math.max(0, dueAt - performance.now()));
    if (closed.aborted) return;
    if (observer.state.get().snapshot?.match?.hold) tally.faults++;
    const { id, position, view } = await matchWhen(observer, ({ hold }) => !hold);
    const { seat, action } = nextMove(view);
    const clock = Math.max(0, Math.round(observer.matchNow()));
    const { refusal } = await itemAt(players, seat).client.send({
      type: 'move',
      match: id,
      position,
      clock,
      action,
    });
    if (closed.aborted) return;
    tally.latenciesMs.push(performance.now() - dueAt);

    const after = await matchWhen(observer, (match) => refusal !== undefined || match.position > position);
    if (refusal || after.view.lastRound?.reason === 'too-slow') tally.faults++;
    if (after.hold) {
      await sendAll(players, { type: 'skip' });
      await matchWhen(observer, ({ hold }) => !hold);
    }
  }
}

/** Opens a Mission 007 room that plays at this pace. Gives a function that closes it. Throws `TurnedAway`. */
export async function startTable(
  url: string,
  { everyMs, cardsEach }: Pace,
  tally: Tally,
): Promise<() => void> {
  const { code } = granted(await createRoom(url, { game: 'mission007', options: { ...OPTIONS, cardsEach } }));
  const players: Player[] = [];
  for (const seat of range(OPTIONS.players)) players.push(await joinRoom(url, code, `P${seat}`, seat === 0));
  await sendAll(players, { type: 'ready', ready: true });

  const closing = new AbortController();
  void play(players, everyMs, tally, closing.signal);
  return () => {
    closing.abort();
    for (const player of players) player.close();
  };
}
