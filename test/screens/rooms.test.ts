import { fireEvent } from '@testing-library/dom';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { dealOnServer } from '../support/app.ts';
import {
  button,
  choose,
  currentRoute,
  dialog,
  field,
  fill,
  goTo,
  heading,
  link,
  makeMove,
  openApp,
  press,
  reload,
  role,
  sees,
  seesText,
  select,
  takeSeat,
  text,
  textsOf,
  until,
} from '../support/screens.ts';
import { Guest, landingOf, TestServer } from '../support/server.ts';
import { botMatch } from '../support/sherlock.ts';

const server = new TestServer();
beforeAll(async () => void (await server.start()));

async function guestIn(code, name, credentials) {
  const guest = await Guest.join(server.url, code, name, credentials);
  onTestFinished(() => guest.close());
  return guest;
}

async function sitIn(route) {
  await openApp(route, { server });
  await takeSeat();
  return sees(select('[data-code]'));
}

const { record: played } = botMatch({ players: 2, expert: false }, 1, () => ({ level: 'casual' }));
const dealt = { ...played, setup: { ...played.setup, first: 0 }, moves: [] };

/** Mina's page, on her turn, and a plain client for Tom. */
async function inAMatch() {
  const { code, tokens } = await dealOnServer(server, dealt, ['Mina', 'Tom']);
  await openApp(`/r/${code}`, { server, stored: { token: tokens[0] } });
  return { code, tom: await guestIn(code, 'Tom', { token: tokens[1] }) };
}

test('a player at the replay stays in the room, hears of the rematch, and a latecomer joins it', async () => {
  const { code, tom } = await inAMatch();
  await makeMove(`suspect:${dealt.setup.culprit}`);
  await tom.until(() => tom.match.result);
  const late = await guestIn(code, 'Jo');
  await seesText('Waiting for a seat: Jo');
  await press(link('Review'));
  await sees(heading('Review'));
  await reload();
  await tom.send({ type: 'rematch', match: tom.match.id });
  await seesText('Tom: ready for a rematch');
  await press(link('Back to the room'));
  await press('Rematch');
  await late.until(() => late.seat === 2);
});

test('the conversation and its draft outlast a look at the replay, and a full line says so', async () => {
  const { tom } = await inAMatch();
  await makeMove(`suspect:${dealt.setup.culprit}`);
  await tom.send({ type: 'say', text: 'well played' });
  await seesText('well played');
  await press('Table talk');
  const draft = 'a'.repeat(140);
  fireEvent.input(await sees(select('dialog input')), { target: { value: draft } });
  await seesText('the limit of 140 characters');
  await press('Close');
  await press(link('Review'));
  await press(link('Back to the room'));
  await press('Table talk');
  await sees(text('well played', dialog));
  expect(select('dialog input')()[0].value).toBe(draft);
});

test('a hidden name stays hidden in the replay and in past matches', async () => {
  await inAMatch();
  await press('Table talk');
  await press(button('Hide name', role('group', 'Tom')));
  await press('Close');
  await makeMove(`suspect:${dealt.setup.culprit}`);
  await press(link('Review'));
  await sees(button('Save file'));
  expect(document.body.textContent).not.toContain('Tom');
  goTo('/history');
  await seesText('Mina won');
  expect(document.body.textContent).not.toContain('Tom');
});

test('a replay says in whose seat a bot played', async () => {
  const { tom } = await inAMatch();
  await tom.send({ type: 'resign' });
  await makeMove(`suspect:${dealt.setup.culprit}`);
  await press(link('Review'));
  await seesText('A bot finished this match for Tom.');
});

test('a guest who is at a lesson is taken back when the match is dealt', async () => {
  const { code } = await server.createRoom();
  const host = await guestIn(code, 'Host');
  await sitIn(`/r/${code}`);
  await host.until(() => host.table.seats[1].ready);
  await press(link('Lessons for one'));
  await sees(role('complementary', `Room ${code}`));
  await host.until(() => host.table.seats[1].present);
  await press(select('li a'));
  await sees(role('complementary', 'Lesson'));
  await host.send({ type: 'start' });
  await until(() => currentRoute() === `/r/${code}`);
});

test('a guest is also taken back to a match that was dealt while their lesson was loading', async () => {
  const { code } = await server.createRoom();
  const host = await guestIn(code, 'Host');
  await sitIn(`/r/${code}`);
  await press(link('Lessons for one'));
  await seesText(`Room ${code}`);
  await reload({ meanwhile: () => host.send({ type: 'start' }) });
  await until(() => currentRoute() === `/r/${code}`);
});

test('the host starts without a guest who left, and is told what removing someone means', async () => {
  const { code } = await server.createRoom('mission007', { players: 4, judge: 'aloud' });
  await sitIn(`/r/${code}`);
  await sees(button('Waiting for another player'));
  await (await guestIn(code, 'Tom')).send({ type: 'ready', ready: true });
  (await guestIn(code, 'Gone')).close();
  await press(/Remove Tom/);
  await seesText('They cannot come back');
  await press('Cancel');
  await press('Start without Gone');
  await press('Menu');
  await press('Resign');
  await seesText('the match ends for everyone');
});

test('an invitation that says localhost comes with a warning', async () => {
  await sitIn(`/r/${(await server.createRoom()).code}`);
  await seesText('works on this computer alone');
});

test('reactions reach the table, and can be muted', async () => {
  const { tom } = await inAMatch();
  await press('Table talk');
  await press('Well played');
  await expect.poll(() => tom.client.talk.get()).toMatchObject([{ from: { id: 0 }, reaction: 'clap' }]);
  await tom.send({ type: 'react', reaction: 'wow' });
  await seesText('Tom 😮 Wow');
  await press('Menu');
  await press('Settings');
  await press(role('switch', 'Show table talk, and play voices'));
  await tom.send({ type: 'react', reaction: 'think' });
  await tom.send({ type: 'rename', name: 'After' });
  await seesText('After');
  expect(document.body.textContent).not.toMatch(/(Tom|After) 🤔/);
});

test('a long limit for calls does not become the wait for a win aloud', async () => {
  await sitIn(`/r/${(await server.createRoom('mission007', { players: 2, limitMs: 30_000 })).code}`);
  const chosen = (group, name) => sees(role('radio', name, role('group', group), { checked: true }));
  await choose('Where is everyone?', 'At one table');
  await chosen('Time limit', '3 s');
  await press(role('switch', 'Parlour checks the calls'));
  await chosen('Time limit', '30 s');
});

test('no name of a table is cut, and the page says which cards need another look', async () => {
  await openApp('/paper', { server });
  await choose('What to print', 'Table cards');
  const [one, two] = ['Terrace by the fountain 1', 'Terrace by the fountain 2'];
  const typeNames = (...lines) => fill(field('Names of the tables, one a line'), lines.join('\n'));
  const [cards, problems] = [select('section h2'), select('main [role=status] p')];
  await typeNames(one, two);
  await sees(heading(two));
  expect([textsOf(cards), textsOf(problems)]).toEqual([[one, two, 'Table 3', 'Table 4'], []]);

  await typeNames(one, 'x'.repeat(33), one.toUpperCase(), 'Table 2', 'Bar');
  await sees(problems);
  expect(textsOf(problems)).toEqual([
    expect.stringMatching(/Line 2 is too long, so its card says “Table 2”.* 32 characters/),
    expect.stringContaining('Cards 1 and 3 have the same name'),
    expect.stringContaining('Cards 2 and 4 have the same name'),
    expect.stringContaining('Only the first 4 lines'),
  ]);
});

test("a table's card opens that table's own room, with the guide one tap away", async () => {
  await openApp('/paper', { server });
  await choose('What to print', 'Table cards');
  await sees(select('[data-link]'));
  const [one, two] = textsOf(select('[data-link]'));
  const scan = async (url) => {
    const landing = landingOf(url, await (await fetch(url)).text());
    const { textContent } = await sitIn(new URL(landing).hash.slice(1));
    await sees(button('Learn it together'));
    return textContent;
  };
  const codes = [await scan(one), await scan(one), await scan(two)];
  expect([codes[0] === codes[1], codes[0] === codes[2]]).toEqual([true, false]);
});
