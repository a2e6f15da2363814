import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { Guest, startMatch, TestServer } from '../support/server.ts';

/** Plays the moves on this deal, and gives all that seat 0 and a spectator were sent, without ids and times. */
async function overhear(game, options, setup, moves) {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  const begun = await startMatch(server, game, options);
  for (const guest of begun.guests) guest.close();
  await server.stop();
  // No route chooses a deal, so it is changed in the database.
  const { db } = await openDatabase(server);
  const table = JSON.parse((await db.selectFrom('rooms').select('saved').executeTakeFirstOrThrow()).saved);
  await db
    .updateTable('rooms')
    .set({ saved: JSON.stringify({ ...table, match: { ...table.match, setup } }) })
    .execute();
  await db.destroy();
  await server.start();

  const guests = [];
  const heard = [];
  for (const [index, token] of [...begun.guests.map((guest) => guest.token), crypto.randomUUID()].entries()) {
    const guest = new Guest(server.url, begun.code, `P${index}`, { token });
    const receive = guest.client.receive.bind(guest.client);
    heard.push([]);
    guest.client.receive = (message) => {
      if (message.type !== 'ping') heard[index].push(JSON.stringify(message));
      receive(message);
    };
    await guest.until(() => guest.state.live);
    guests.push(guest);
  }
  if (game === 'mission007') await guests[0].send({ type: 'resume' });
  for (const { seat, ...action } of moves) {
    await guests[seat].until(() => !guests[seat].match.hold);
    expect(await guests[seat].play(action)).toEqual({});
    const { position } = guests[seat].match;
    await Promise.all(guests.map((guest) => guest.until(() => guest.match.position === position)));
  }
  expect((await server.request(`/api/rooms/${begun.code}/record`)).status).toBe(404);
  expect((await server.request(`/api/matches/${table.match.id}`)).status).toBe(404);
  for (const guest of guests) guest.close();
  return [heard[0], heard.at(-1)].map((messages) =>
    messages
      .join('\n')
      .replaceAll(begun.code, 'CODE')
      .replaceAll(table.match.id, 'ID')
      .replace(/("(now|zero|since|\w+At)":\[?)-?\d+/g, '$1T'),
  );
}

test('two Sherlock 13 deals that differ only in hidden cards send the same bytes', async () => {
  const options = { players: 2, expert: true };
  const own = ['lestrade', 'gregson', 'baynes', 'bradstreet', 'hopkins'];
  const moves = [
    { seat: 0, type: 'ask-one', target: 1, symbol: 'badge' },
    { seat: 1, type: 'take', side: 'left' },
    { seat: 1, type: 'discard', card: 'watson' },
  ];
  const [one, other] = await Promise.all(
    [
      {
        culprit: 'mycroft',
        sides: { left: 'moran', right: 'adler' },
        hands: [own, ['sherlock', 'watson', 'hudson', 'morstan', 'moriarty']],
      },
      {
        culprit: 'hudson',
        sides: { left: 'morstan', right: 'sherlock' },
        hands: [own, ['moran', 'adler', 'mycroft', 'moriarty', 'watson']],
      },
    ].map((setup) => overhear('sherlock13', options, { first: 0, ...setup }, moves)),
  );
  expect(one).toEqual(other);
  expect(one[0]).toContain('watson');
});

test('two Mission 007 deals that differ only in unflipped cards send the same bytes', async () => {
  const options = { players: 2, limitMs: 600_000 };
  const moves = [
    { seat: 0, type: 'flip' },
    { seat: 0, type: 'call', words: [1] },
  ];
  const [one, other] = await Promise.all(
    [
      [
        ['spy', 'gun'],
        ['phone', 'gun'],
      ],
      [
        ['spy', 'two-spies'],
        ['spy', 'two-phones'],
      ],
    ].map((stacks) => overhear('mission007', options, { first: 0, stacks }, moves)),
  );
  expect(one).toEqual(other);
  expect(one[1]).toContain('"card":"spy"');
});
