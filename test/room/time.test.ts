import { describe, expect, test } from 'vitest';
import { RoomClient } from '../../src/client/room-client.ts';
import { below, seededRandom } from '../../src/core/random.ts';
import { replayRecord } from '../../src/core/record.ts';
import { games, readRecord } from '../../src/games/index.ts';
import { refusal, TestRoom } from '../support/room.ts';

const FLIP = { type: 'flip' };
const call = (...words) => ({ type: 'call', words });

/** Every card is a spy, and seat 0 leads. */
async function table(names = ['A', 'B'], options = {}) {
  const room = new TestRoom({
    game: 'mission007',
    options: { deck: { spy: 60 }, ...options },
    settings: { first: 0 },
  });
  return [room, ...(await room.start(...names))];
}

/** Puts seat 0 on a network with this round trip, give or take a tenth. */
async function onNetwork(room, roundTripMs, client = undefined) {
  const random = seededRandom(roundTripMs);
  const delayMs = () => Math.round(roundTripMs * 0.45) + below(random, roundTripMs / 10 + 1);
  const player = await room.join('A', { delayMs, client });
  await room.clock.advance(5000);
  return player;
}

async function callAfter(room, player, ms) {
  void player.play(FLIP);
  for (let waited = 0; waited < 1000 && player.view.pile.length === 0; waited++) await room.clock.advance(1);
  await room.clock.advance(ms);
  void player.play(call(1));
  await room.clock.advance(1000);
  return player.view.lastRound?.reason ?? player.match.hold?.kind ?? player.view.pile[0].words;
}

describe('fair time', () => {
  describe.each([20, 150, 400])('at a round trip of %i ms', (roundTripMs) => {
    test.each([
      [2800, [1]],
      [3300, 'too-slow'],
    ])('a call after %i ms gives %j', async (ms, outcome) => {
      const [room] = await table();
      expect(await callAfter(room, await onNetwork(room, roundTripMs), ms)).toEqual(outcome);
    });
  });

  test("a device's clock may be anywhere", async () => {
    const [room] = await table();
    const player = await onNetwork(room, 400, new RoomClient(() => room.clock.now() - 300_000));
    expect(await callAfter(room, player, 2800)).toEqual([1]);
  });

  test('a client that claims to answer at once is credited little more than its round trip', async () => {
    const [room, , b] = await table();
    const liar = await onNetwork(room, 20);
    liar.client.matchNow = () => 0;
    void liar.play(FLIP);
    for (const number of [1, 3, 5]) {
      await room.clock.advance(1000);
      void liar.play(call(number));
      await room.clock.advance(100);
      await b.play(FLIP);
      await b.play(call(number + 1));
      await room.clock.advance(1000);
      void liar.play(FLIP);
    }
    const lags = room.saved.log.filter(({ move }) => move.lag).map(({ move }) => move.lag);
    expect(lags.length).toBeGreaterThanOrEqual(5);
    expect(Math.max(...lags)).toBeLessThanOrEqual(22 * 1.5 + 40);
  });

  test('three challenges 100 ms apart get one verdict', async () => {
    const [room, a, ...others] = await table(['A', 'B', 'C', 'D']);
    await a.play(FLIP);
    await a.play(call(1));
    for (const other of others) {
      await other.play({ type: 'challenge', target: 0 });
      await room.clock.advance(100);
    }
    await room.clock.advance(1000);
    expect(a.view).toMatchObject({ round: 1, lastRound: { reason: 'false-challenge', takers: [1, 2, 3] } });
  });
});

describe('nobody is punished for what they could not yet see', () => {
  /** Sends a move as of now, and lets it arrive only after `meanwhile`. */
  async function crossing(player, action, meanwhile) {
    player.cut();
    const reply = player.play(action);
    await meanwhile();
    await player.mend();
    return refusal(reply);
  }

  test('a flip aimed at an earlier phase is dropped', async () => {
    const [, a, , c] = await table(['A', 'B', 'C']);
    await a.play(FLIP);
    expect(await crossing(c, FLIP, () => a.play(call(1)))).toBe('outdated');
    expect(a.view.round).toBe(0);
  });

  test('a challenge that crossed another move stands', async () => {
    const [, a, b, c] = await table(['A', 'B', 'C']);
    await a.play(FLIP);
    await a.play(call(5));
    expect(await crossing(c, { type: 'challenge', target: 0 }, () => b.play(FLIP))).toBe(undefined);
  });

  test('a challenge to a call that has become safe is dropped', async () => {
    const [, a, b, c] = await table(['A', 'B', 'C']);
    for (const player of [a, b, c]) {
      await player.play(FLIP);
      await player.play(call(5));
    }
    await a.play(FLIP);
    expect(await crossing(c, { type: 'challenge', target: 0 }, () => a.play(call(4)))).toBe('outdated');
  });
});

describe('an outage is not hesitation', () => {
  test('a time-out stands when the seat answers its heartbeat', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    await room.clock.advance(3500);
    expect(b.view.round).toBe(0);
    await room.clock.advance(1);
    expect(b.view.lastRound).toMatchObject({ reason: 'too-slow', takers: [0] });
  });

  test('a silent seat pauses the room, and has its whole limit after a countdown', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    a.cut();
    await room.clock.advance(30_000);
    expect(b.match.hold).toEqual({ kind: 'pause', reason: 'outage', seat: 0 });
    expect(await refusal(b.send({ type: 'resume' }))).toBe('still-away');
    await a.mend();
    expect(b.match.hold.kind).toBe('countdown');
    await room.clock.advance(3000 + 2900);
    await a.play(call(1));
    expect([b.view.round, b.view.pile[0].words]).toEqual([0, [1]]);
  });

  test('a call made in time and held up on the way is an outage too', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    a.cut();
    await room.clock.advance(1000);
    void a.play(call(1));
    await room.clock.advance(2300);
    await a.mend();
    expect([b.view.round, b.match.hold.kind, b.table.seats[0].pausesLeft]).toEqual([0, 'countdown', 2]);
  });

  test('so is a turn that reached its player too late', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    b.cut();
    await a.play(call(1));
    await room.clock.advance(3400);
    await b.mend();
    await room.clock.advance(200);
    expect([a.view.round, a.match.hold.kind]).toEqual([0, 'countdown']);
  });

  test('after three, time-outs simply stand', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    for (let outage = 0; outage < 3; outage++) {
      a.cut();
      await room.clock.advance(10_000);
      expect(b.view.round).toBe(0);
      await a.mend();
    }
    a.cut();
    await room.clock.advance(7000);
    expect(b.view.lastRound.reason).toBe('too-slow');
    await a.mend();
    expect(await refusal(a.send({ type: 'pause' }))).toBe('no-pauses-left');
  });

  test('handing the seat to a bot ends the wait', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    await a.disconnect();
    await room.clock.advance(10_000);
    await b.send({ type: 'hand-to-bot', seat: 0 });
    expect(b.match.hold.kind).toBe('countdown');
  });
});

describe('holds', () => {
  test('a pause that is asked for starts after the pending call', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    await a.send({ type: 'pause' });
    expect(b.match.hold).toBe(null);
    await a.play(call(1));
    expect(b.match.hold).toEqual({ kind: 'pause', reason: 'asked', seat: 0 });
    await room.clock.advance(60_000);
    expect([await refusal(b.play(FLIP)), b.view.round]).toEqual(['paused', 0]);
  });

  test('the clock stands still for a recount, until all have skipped it', async () => {
    const [room, a, b] = await table();
    await a.play(FLIP);
    await room.clock.advance(4000);
    await a.send({ type: 'skip' });
    expect(b.match).toMatchObject({ hold: { kind: 'interlude', skippers: [0] }, clock: { stoppedAt: 3501 } });
    await b.send({ type: 'skip' });
    expect(b.match.hold).toBe(null);
  });

  test('the room flips for a leader after 10 seconds, and pauses after three rounds without input', async () => {
    const [room, a] = await table();
    await room.clock.advance(9999);
    expect(a.view.pile).toEqual([]);
    await room.clock.advance(1);
    expect(a.view.pile).toHaveLength(1);
    await room.clock.advance(300_000);
    expect([a.view.round, a.match.hold]).toEqual([3, { kind: 'pause', reason: 'idle' }]);
  });

  test('a blame shows for three seconds, in which anyone can correct it', async () => {
    const [room, a, b] = await table(['A', 'B'], { judge: 'aloud' });
    await room.clock.advance(60_000);
    await a.play(FLIP);
    await b.play({ type: 'challenge' });
    await b.play({ type: 'blame', takers: [0] });
    await room.clock.advance(2900);
    expect(a.match.proposal.action.takers).toEqual([0]);
    await a.play({ type: 'blame', takers: [1] });
    await room.clock.advance(2900);
    expect(a.view.round).toBe(0);
    await room.clock.advance(100);
    expect(a.view.lastRound).toMatchObject({ reason: 'blamed', takers: [1], pile: [{ seat: 0 }] });
  });
});

test.each(['table', 'referee'])(
  'a match of bots under %s leaves a record that replays to its end',
  async (judge) => {
    const room = new TestRoom({
      game: 'mission007',
      options: { players: 4, judge, customWord: true, cardsEach: 8 },
    });
    const [watcher] = await room.start('A');
    await watcher.send({ type: 'resign' });
    for (let minutes = 0; minutes < 120 && !watcher.match.result; minutes++) await room.clock.advance(60_000);
    const { rules } = games.mission007;
    const end = replayRecord(rules, readRecord(watcher.match.result.record));
    expect(rules.view(end, 0)).toEqual(watcher.view);
    expect([watcher.view.phase.kind, room.errors]).toEqual(['over', []]);
  },
);
