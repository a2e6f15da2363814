import { join, playOut } from './players.ts';

/** They play Sherlock 13 in a room, and the last of them wins. */
export async function playMatch(people, code = undefined) {
  const [{ server }] = people;
  const room = code ?? (await server.createRoom('sherlock13', { players: people.length })).code;
  const guests = [];
  for (const { name, token } of people) guests.push(await join(server.url, room, name, { token }));
  await guests[0].send({ type: 'configure', settings: { first: 0 } });
  await Promise.all(guests.map((guest) => guest.send({ type: 'ready', ready: true })));
  await finishMatch(guests);
}

export async function finishMatch(guests) {
  await Promise.all(guests.map((guest) => guest.until(() => guest.match)));
  const winner = await playOut(guests);
  await winner.until(() => winner.match.result);
  for (const guest of guests) guest.close();
  return winner;
}
