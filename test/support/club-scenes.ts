// The screens of clubs, cafes and tournaments, as scenes for `scenes.ts`.
import { range } from '../../src/core/lists.ts';
import { iconButton } from './app.ts';
import { clubOf, Person, SETUP } from './clubs.ts';
import { Guest } from './server.ts';

async function playQuickly(people, code) {
  const guests = [];
  for (const { server, name, token } of people)
    guests.push(await Guest.join(server.url, code, name, { token }));
  await Promise.all(guests.map((guest) => guest.send({ type: 'ready', ready: true })));
  await guests[0].until(() => guests[0].match);
  const due = guests.find((guest) => guest.seat === guests[0].view.turn);
  await due.until(() => due.match);
  await due.play({ type: 'accuse', suspect: due.view.hand[0] });
  for (const guest of guests) guest.close();
}

export const CLUB_SCENES = {
  async club({ open, look, server, names }) {
    const people = await clubOf(server, ...names.slice(0, 4));
    const [owner] = people;
    const [own, base] = [{ token: owner.token }, `/club/${owner.club}`];
    await open('/clubs');
    await look('clubs', 'form');
    await open(`/c/${(await owner.page()).invitation}`);
    await look('club-invitation', 'form');
    const tables = await owner.openCafe(range(8).map((index) => `${index + 1}`));
    for (const [index, other] of people.slice(1).entries()) {
      await playQuickly(
        [owner, other],
        (await server.request(`/api/tables/${tables[index].id}`, { options: { players: 2 } })).body.code,
      );
      await other.ask('daily', {
        game: 'sherlock13',
        date: new Date().toISOString().slice(0, 10),
        marks: '💡❌✅',
      });
    }
    await open(base, own);
    await look('club', 'table');
    await open(`${base}/members`, own);
    await look('club-members', 'main li');
    await open(`${base}/cafe`, own);
    await look('cafe-setup', 'section fieldset');
    await open(`${base}/cards`, own);
    await look('cafe-cards', '[data-link]');
    await server.request(`/api/tables/${tables[4].id}/cafe`, { call: true });
    await open(`${base}/tables`, own);
    await look('cafe-tables', '[role=img] b');
    await open(`/t/${tables[4].id}/display?key=${tables[4].secret}`);
    await look('cafe-tablet', '[data-cafe]');
  },
  async tournament({ open, look, server, names }) {
    const [owner] = await clubOf(server, names[0]);
    const own = { token: owner.token };
    await open(`/club/${owner.club}/tournament`, own);
    await look('tournament-new', '[role=switch]');
    const { id } = await owner.ask('create-tournament', { setup: { ...SETUP, rounds: 1 } });
    const players = range(14).map((index) => new Person(server, names[index] ?? `P${index}`));
    for (const [face, player] of players.entries()) await player.signUp(id, face);
    await open(`/e/${id}`);
    await look('tournament-sign-up', 'form');
    await open(`/e/${id}/display`);
    await look('tournament-display-sign-up', '[data-link]');

    const [{ tables }] = (await owner.command(id, { type: 'draw', rounds: 0 })).rounds;
    const finish = (table) =>
      owner.command(id, {
        type: 'result',
        round: 0,
        table,
        places: tables[table].players.map((entrant) => ({ entrant, place: entrant })),
      });
    await finish(0);
    await open(`/e/${id}/display`);
    await look('tournament-display', '[data-table]');
    const phone = await open(`/e/${id}`, { token: players[tables[1].players[0]].token });
    await look('tournament-player', '[data-table]');
    await phone.locator('a:has(.lucide-door-open)').click();
    await look('tournament-room', '[data-kind]');
    const desk = await open(`/e/${id}`, own);
    await look('tournament-organiser', '[data-table]');
    await desk.locator('[data-table="0/1"] button').first().click();
    await look('tournament-result', 'dialog fieldset');
    for (const table of [1, 2, 3]) await finish(table);
    await owner.command(id, { type: 'finish' });
    await open(`/e/${id}/display`);
    await look('tournament-display-podium', '[data-winner]');
    const after = await open(`/e/${id}`);
    await look('tournament-podium', '[data-winner]');
    await iconButton(after, 'image').click();
    await look('tournament-picture', 'dialog img');
  },
};
