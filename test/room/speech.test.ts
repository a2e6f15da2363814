import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';
import { savedMatch } from '../support/app.ts';
import { refusal, TestRoom } from '../support/room.ts';

const NAMES = ['A', 'B', 'C'];

/** Three people, once A may lead. */
async function playing(options = {}, kind = 'friends') {
  const record = {
    game: 'mission007',
    options: { ...DEFAULT_OPTIONS, players: 3, ...options },
    setup: { first: 0, stacks: NAMES.map(() => ['spy', 'spy']) },
  };
  const people = NAMES.map((name) => ({ name, key: `key-${name}` }));
  const room = new TestRoom({ saved: savedMatch(record, people, { code: 'ABCDEF', kind }) });
  const players = [];
  for (const name of NAMES) players.push(await room.join(name));
  await players[0].send({ type: 'resume' });
  await room.clock.advance(3000);
  return { room, players };
}

const MISHEARD = { type: 'call', words: [4], heard: 'sure' };

test('a misheard player overrules during the recount, and that outlasts a restart in a record of format 2', async () => {
  const { room, players } = await playing({ judge: 'referee' });
  const [a] = players;
  await a.play({ type: 'flip' });
  await room.clock.advance(2900);
  await a.play({ type: 'begin' });
  await room.clock.advance(1500);
  await a.play(MISHEARD);
  expect([a.view.lastRound.reason, a.match.hold.kind]).toEqual(['wrong-call', 'interlude']);
  expect(await refusal(a.play({ type: 'flip' }))).toBe('paused');
  expect(await a.play({ type: 'overrule' })).toEqual({});
  room.restart();
  const back = [];
  for (const name of NAMES) back.push(await room.join(name));
  expect(back[0].view.stackSizes).toEqual([1, 2, 2]);
  for (const player of back) await player.send({ type: 'abandon', agree: true });
  expect(room.finished[0].record.format).toBe(2);
  expect(room.errors).toEqual([]);
});

test.each([
  ['friends', undefined, undefined],
  ['solo', undefined, undefined],
  ['ladder', undefined, 'not-here'],
  ['daily', undefined, 'not-here'],
  ['quick', 'not-with-strangers', 'not-with-strangers'],
  ['open', 'not-with-strangers', 'not-with-strangers'],
])('a %s room answers a spoken call with %s, and overruling with %s', async (kind, ...expected) => {
  const { players } = await playing({ judge: 'referee' }, kind);
  await players[0].play({ type: 'flip' });
  const refusals = [
    await refusal(players[0].play(MISHEARD)),
    await refusal(players[0].play({ type: 'overrule' })),
  ];
  expect(refusals).toEqual(expected);
});

test('aloud, two who challenge at once are both recorded, and two names given at once both count', async () => {
  const { room, players } = await playing({ judge: 'aloud' });
  const [a, b, c] = players;
  await a.play({ type: 'flip' });
  expect(await Promise.all([c, b].map((player) => player.play({ type: 'challenge' })))).toEqual([{}, {}]);
  expect(a.view.phase.challengers).toEqual([2, 1]);
  await Promise.all([a.play({ type: 'blame', takers: [2] }), b.play({ type: 'blame', takers: [1] })]);
  await room.clock.advance(3000);
  expect(a.view.lastRound.takers).toEqual([2, 1]);
});

test('a name that is given just before the time to settle runs out still counts', async () => {
  const { room, players } = await playing();
  const [a, b] = players;
  await a.play({ type: 'flip' });
  await a.play({ type: 'call', words: [1], heard: 'unsure' });
  await b.play({ type: 'challenge', target: 0 });
  await room.clock.advance(29_500);
  await b.play({ type: 'blame', takers: [0] });
  await room.clock.advance(3000);
  expect(a.view.lastRound).toMatchObject({ reason: 'blamed', takers: [0] });
});

describe('sound', () => {
  const PIECE = {
    type: 'sound',
    call: '0/0',
    atMs: 640,
    data: Buffer.alloc(1024, 'voice').toString('base64'),
  };
  const heardBy = ({ received }) => received.filter(({ type }) => type === 'sound');

  async function speak(room, speaker, pieces, everyMs = 64) {
    for (const _ of range(pieces)) {
      speaker.client.sound.send(PIECE);
      await room.clock.advance(everyMs);
    }
  }

  test('reaches the other people and displays, from the member who sent it, and is never stored', async () => {
    const { room, players } = await playing({ judge: 'aloud' });
    const [display, program] = [
      await room.join('TV', { role: 'display' }),
      await room.join('P', { role: 'program' }),
    ];
    const stored = JSON.stringify(room.saved);
    await speak(room, players[0], 100);
    expect([...players, display, program].map((one) => heardBy(one).length)).toEqual([0, 100, 100, 100, 0]);
    expect(heardBy(players[1])[0]).toMatchObject({
      ...PIECE,
      from: players[0].client.state.get().snapshot.member,
    });
    expect(JSON.stringify(room.saved)).toBe(stored);
  });

  test.each(['open', 'unlisted', 'quick'])('is not carried in a %s room', async (kind) => {
    const { room, players } = await playing({}, kind);
    await speak(room, players[0], 3);
    expect(heardBy(players[1])).toEqual([]);
  });

  test('is dropped if it is too large, is no sound, or comes from a display', async () => {
    const { room, players } = await playing();
    const display = await room.join('TV', { role: 'display' });
    players[0].connection.receive({ ...PIECE, data: Buffer.alloc(1100).toString('base64') });
    players[0].connection.receive({ ...PIECE, data: '<b>' });
    display.connection.receive(PIECE);
    await room.clock.advance(10);
    expect([heardBy(players[1]), room.errors]).toEqual([[], []]);
  });

  test('past its rate is dropped', async () => {
    const { room, players } = await playing({ judge: 'aloud' });
    await speak(room, players[0], 400, 10);
    expect(heardBy(players[1]).length).toBeLessThanOrEqual(25 + 4 * 25);
  });

  test('does not pile up ahead of moves on a stalled link, either way, and flows again afterwards', async () => {
    const { room, players } = await playing({ judge: 'aloud' });
    const [a, b, c] = players;
    b.cut();
    await speak(room, a, 40);
    await speak(room, b, 40, 1);
    await b.mend();
    expect([heardBy(b).length, heardBy(c).length]).toEqual([16, 40 + 16]);
    await speak(room, a, 20);
    expect(heardBy(b)).toHaveLength(36);
  });
});
