import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { sum } from '../../src/core/lists.ts';
import { figures } from '../../src/games/mission007/cards.ts';
import { COUGH, numberAt, rightCall } from '../../src/games/mission007/count.ts';
import type { Action, View } from '../../src/games/mission007/types.ts';
import { type Guest, startMatch, type TestServer } from '../../test/support/server.ts';

// The players' own pauses for garbage would count as the server's, so they gather it seldom.
setFlagsFromString('--heap-growing-percent=2000');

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

/** A Mission 007 room that makes one move every `everyMs` until it is closed. */
export async function startTable(server: TestServer, everyMs: number, cardsEach: number, tally: Tally) {
  const { guests }: { guests: Guest[] } = await startMatch(server, 'mission007', { ...OPTIONS, cardsEach });
  let isOpen = true;
  const play = async () => {
    let mover = guests[0] as Guest;
    for (
      let due = performance.now() + Math.random() * everyMs;
      isOpen;
      due = Math.max(due + everyMs, performance.now())
    ) {
      await sleep(due - performance.now());
      const { hold, position } = mover.match;
      const move = nextMove(mover.view);
      if (!isOpen || !move) return;
      if (hold) {
        tally.faults++;
        await mover.until(() => !mover.match.hold);
        continue;
      }
      mover = guests[move.seat] as Guest;
      await mover.until(() => mover.match.position >= position);
      const sentAt = performance.now();
      const { refusal } = await mover.play(move.action);
      tally.latenciesMs.push(performance.now() - sentAt);
      if (isOpen && (refusal || mover.view.lastRound?.reason === 'too-slow')) tally.faults++;
      if (!mover.match.hold) continue;
      await Promise.all(guests.map((guest) => guest.send({ type: 'skip' })));
      await mover.until(() => !mover.match.hold);
    }
  };
  void play();
  return () => {
    isOpen = false;
    for (const guest of guests) guest.close();
  };
}
