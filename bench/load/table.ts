import { setTimeout as sleep } from 'node:timers/promises';
import { RoomClient } from '../../src/client/room-client.ts';
import { itemAt, sum } from '../../src/core/lists.ts';
import { figures } from '../../src/games/mission007/cards.ts';
import { numberAt, rightCall } from '../../src/games/mission007/count.ts';
import type { Action, Mission007, View } from '../../src/games/mission007/types.ts';
import { COUGH } from '../../src/games/mission007/words.ts';
import type { Command } from '../../src/protocol/messages.ts';
import type { MatchView } from '../../src/protocol/snapshot.ts';
import type { TestServer } from '../../test/support/server.ts';
import { insist, joinRoom } from './player.ts';

/** Ten times the usual deck, to deal from. Guns are left out, because a silence is not a move. */
const OPTIONS = { players: 4, deck: { spy: 700, 'two-spies': 180, phone: 140, 'two-phones': 80 } };
const CARDS_A_ROUND = 20;

/** Every round ends with a flip out of turn. */
function nextMove({ phase, pile }: View): { seat: number; action: Action } | null {
  if (phase.kind !== 'lead' && phase.kind !== 'flip' && phase.kind !== 'call') return null;
  const top = pile.at(-1);
  if (phase.kind !== 'call' || !top)
    return { seat: (phase.seat + Number(pile.length >= CARDS_A_ROUND)) % 4, action: { type: 'flip' } };
  const used = sum(pile.slice(0, -1).map(({ card }) => figures(card)));
  const words = rightCall(top.card, [numberAt(used), numberAt(used + 1)].slice(0, figures(top.card)), COUGH);
  return { seat: phase.seat, action: { type: 'call', words } };
}

export class Tally {
  latenciesMs: number[] = [];
  /** Time-outs, pauses and refusals. Every player here is in time, so each is a false one. */
  faults = 0;
}

/** What the table looks like, from one player's messages. */
function watchTable() {
  const client = new RoomClient<Mission007>(() => performance.now());
  let wake = () => {};
  client.state.listen(() => wake());
  return {
    client,
    async until(holds: (match: MatchView<Mission007>) => boolean) {
      for (;;) {
        const match = client.state.get().snapshot?.match;
        if (match && holds(match)) return match;
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    },
  };
}

/** A Mission 007 room that makes one move every `everyMs` until it is closed. */
export async function startTable(server: TestServer, everyMs: number, cardsEach: number, tally: Tally) {
  const { code } = await insist(server, '/api/rooms', {
    game: 'mission007',
    options: { ...OPTIONS, cardsEach },
  });
  const { client, until } = watchTable();
  const players = [await joinRoom(server, code, 'P0', (update) => client.receive(update))];
  while (players.length < OPTIONS.players) players.push(await joinRoom(server, code, `P${players.length}`));
  const sendAll = (command: Command) => Promise.all(players.map((player) => player.send(command)));
  await sendAll({ type: 'ready', ready: true });

  let isOpen = true;
  const play = async () => {
    // A late table catches up. If it started afresh, one stall would put all tables in step for good.
    for (let due = performance.now() + Math.random() * everyMs; ; due += everyMs) {
      await sleep(due - performance.now());
      const { id, hold, position, view } = await until(() => true);
      if (!isOpen) return;
      const move = nextMove(view);
      if (!move) throw new Error('A match ended before its measurement did.');
      if (hold) {
        tally.faults++;
        await until((match) => !match.hold);
        continue;
      }
      const clock = Math.max(0, Math.round(client.matchNow()));
      const sentAt = performance.now();
      const { refusal } = await itemAt(players, move.seat).send({
        type: 'move',
        match: id,
        position,
        clock,
        action: move.action,
      });
      tally.latenciesMs.push(performance.now() - sentAt);
      const after = await until((match) => refusal !== undefined || match.position > position);
      if (isOpen && (refusal || after.view.lastRound?.reason === 'too-slow')) tally.faults++;
      if (!after.hold) continue;
      await sendAll({ type: 'skip' });
      await until((match) => !match.hold);
    }
  };
  void play();
  return () => {
    isOpen = false;
    for (const player of players) player.close();
  };
}
