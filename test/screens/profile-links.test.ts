import { afterAll, beforeAll, expect, test } from 'vitest';
import { atDevice, dealOnServer, savedMatch } from '../support/app.ts';
import { ownResult, playedFor, profileFile, rowsOf } from '../support/results.ts';
import { finishedMatches, NAMES, sherlock } from '../support/scenes.ts';
import {
  addFile,
  followLink,
  getLink,
  listedMatches,
  savedFile,
  seesFigures,
  shownLink,
  storedValue,
  upToDate,
  watchRequests,
} from '../support/screens/profiles.ts';
import {
  button,
  chooseFile,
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
  role,
  sees,
  seesText,
  select,
  spot,
  textsOf,
  until,
} from '../support/screens.ts';
import { TestServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const secretOf = (route) => route.split('/')[2];
const look = () => ({ name: storedValue('name'), face: storedValue('face') });

/** Mina's phone and laptop share a profile, and it is her turn in a slow match. */
async function twoBrowsers() {
  const [first, second] = finishedMatches(NAMES.en);
  const { code, tokens } = await dealOnServer(server, sherlock(3, false), NAMES.en.slice(0, 3), {
    turnMs: 86_400_000,
  });
  const stored = { token: tokens[0], name: 'Mina', history: [first], ladder: { sherlock13: 3 } };
  const phone = await openApp('/me', { server, stored });
  const route = await getLink();
  const laptop = await followLink(route, {
    server,
    stored: { history: [second], ladder: { mission007: 5 } },
  });
  return { code, phone, laptop, route, token: tokens[0] };
}

async function isDead(route) {
  await openApp(route, { server });
  await sees(heading('This link no longer works'));
  expect(button('Use it here')()).toEqual([]);
}

async function isSignedOut(device) {
  await openApp('/me', { server, device });
  await seesText('no longer signed in to your profile');
  await seesText('in this browser alone');
  await seesFigures('matches', [1, 1]);
  const games = await server.request('/api/profile/games', { token: storedValue('token') });
  expect(games.body).toEqual([]);
}

/** Submits the form for the name and portrait, after changing only what is given. */
async function edit({ name, face }) {
  await press(button(/Change your name or portrait/));
  if (name !== undefined) await fill(field('Your name'), name);
  if (face !== undefined) await press(role('radio', face));
  await press('Save');
  await until(() => dialog().length === 0);
}

test('a profile follows its player to a second browser, with its games, and neither loses its history', async () => {
  const { phone, laptop, route, token } = await twoBrowsers();
  expect(secretOf(route)).not.toBe(token);
  for (const device of [phone, laptop]) {
    await openApp('/me', { server, device });
    await upToDate();
    await sees(heading('Mina'));
    await seesFigures('ladder', ['3/9', '5/10']);
    await seesFigures('matches', [1, 1]);
    expect(await getLink()).toBe(route);
  }
  goTo('/');
  await until(() => document.title.includes('(1)'));
  await sees(link(/Your turn · Sherlock 13/));
  goTo(route);
  await sees(heading('This is your own link'));
});

test('a link says whose it is and what will change, and changes nothing until it is accepted', async () => {
  const { route } = await twoBrowsers();
  await openApp(route, { server, stored: { name: 'Tom', face: 3 } });
  for (const line of ['the profile of Mina', 'It has 2 matches', 'Mina instead of Tom', 'cannot be undone'])
    await seesText(line);
  goTo('/me');
  await sees(heading('Tom'));
  await seesFigures('matches', [0, 0]);
});

test('a replaced link is dead, and the browsers that used it stay signed in', async () => {
  const { phone, laptop, route } = await twoBrowsers();
  await openApp('/me', { server, device: phone });
  await press('Replace the link');
  await seesText('No other browser will be signed out');
  await press('Replace');
  const next = await shownLink();
  await isDead(route);
  await openApp('/me', { server, device: laptop });
  await upToDate();
  await followLink(next, { server });
  await seesFigures('matches', [1, 1]);
});

test('a browser that is signed out is told, keeps its results, and loses the seats', async () => {
  const { phone, laptop, route } = await twoBrowsers();
  for (const device of [phone, laptop]) {
    await openApp('/me', { server, device });
    await upToDate();
  }
  await press('Sign other browsers out');
  await seesText('1 other browser will be signed out');
  await press('Sign them out');
  await shownLink();
  await isSignedOut(phone);
  await isDead(route);
  await openApp('/', { server, device: laptop });
  await sees(link(/Your turn · Sherlock 13/));
});

test('a browser that is signed out no longer offers the way back to its room', async () => {
  const { code, phone } = await twoBrowsers();
  await press('Sign other browsers out');
  await press('Sign them out');
  await shownLink();
  await openApp('/', { server, device: phone, stored: { 'last-room': { code, at: Date.now() } } });
  await seesText('no longer signed in to your profile');
  expect(link(/Back to room/)()).toEqual([]);
});

test('a new name that is chosen in a room goes to the server at once', async () => {
  const { token } = await twoBrowsers();
  goTo(`/r/${(await server.createRoom()).code}`);
  await sees(select('[data-code]'));
  await edit({ name: 'Fiona' });
  await expect
    .poll(async () => (await server.request('/api/profile', { token })).body.parts)
    .toContain('Fiona');
});

test('a link that was cut short is not taken for a room code', async () => {
  await openApp('/', { server });
  await fill(field('Have a room code?'), `${server.url}/#/me/abcdefgh`);
  await press('Join');
  await sees(heading('This link no longer works'));
});

test('Delete says what happens to seats, and nothing brings the old link back', async () => {
  const { phone, laptop, route } = await twoBrowsers();
  await openApp('/me', { server, device: phone });
  await upToDate();
  await press('Delete it from the server');
  await seesText('This browser keeps your seats');
  await seesText('1 other browser will be signed out, and lose your seats');
  await press('Delete');
  await seesText('no longer has your profile');
  await seesFigures('matches', [1, 1]);
  goTo('/');
  await sees(link(/Your turn · Sherlock 13/));
  await server.request('/api/quick/mission007', { token: storedValue('token') });
  await isDead(route);
  await isSignedOut(laptop);
});

test.each([
  ['the link’s', { name: 'Mina', face: 'Owl' }, {}],
  ['this browser’s', {}, { name: 'Mina', face: 'Owl' }],
  ['one from each', { name: 'Mina' }, { face: 'Owl' }],
  ['one from each, the other way round', { face: 'Owl' }, { name: 'Mina' }],
])(
  'a merge keeps a chosen name and portrait over defaults that were accepted later: %s',
  async (_, first, second) => {
    const device = await openApp('/me', { server, stored: { face: 5 } });
    await edit(first);
    const route = await getLink();
    const other = await openApp('/me', { server, stored: { face: 9 } });
    await edit(second);
    await followLink(route, { server, device: other });
    expect(look()).toEqual({ name: 'Mina', face: 1 });
    await openApp('/me', { server, device });
    await upToDate();
    expect(look()).toEqual({ name: 'Mina', face: 1 });
  },
);

test('a default name in another language, from an earlier release, does not replace a chosen one', async () => {
  await openApp('/me', { stored: { name: 'Mina', face: 1, 'identity-chosen-at': 5 } });
  await addFile({ format: 1, kind: 'profile', parts: { identity: { name: '여우', face: 0, at: 9e12 } } });
  expect(look()).toEqual({ name: 'Mina', face: 1 });
});

test('going back to the portrait’s name is a choice too', async () => {
  await openApp('/me', { server, stored: { name: 'Mina', face: 1 } });
  await getLink();
  await edit({ name: '' });
  await openApp('/me', { server, device: { localStorage, sessionStorage, indexedDB } });
  await upToDate();
  expect(look()).toEqual({ name: 'Owl', face: 1 });
});

test('someone else’s file says whose it is, and declining it changes nothing here or on the server', async () => {
  const { token } = await twoBrowsers();
  const file = await savedFile();
  expect(JSON.parse(file)).toMatchObject({ format: 2, link: expect.any(String) });
  for (const secret of [token, storedValue('token')]) expect(file).not.toContain(secret);

  await openApp('/me', { server, stored: { name: 'Tom' } });
  const requests = watchRequests();
  await chooseFile(file);
  for (const line of [
    'the profile of Mina',
    '2 new matches',
    'the ladder',
    'signs in to that profile',
    'instead of Tom',
  ])
    await seesText(line);
  await press('Cancel');
  await seesFigures('matches', [0, 0]);
  expect(requests.map(({ path }) => path).filter((path) => /merge|save|create/.test(path))).toEqual([]);
  expect(await addFile(file)).toContain('now signed in to that profile');
  await upToDate();
  await sees(heading('Mina'));
});

test('a file brings it all to another browser, however it was saved, and says what it added and skipped', async () => {
  await openApp('/me', { stored: { name: '민아', ladder: { sherlock13: 3 } } });
  await addFile(profileFile(playedFor(1, 4)));
  const file = JSON.parse(await savedFile());
  file.rows['match/damaged'] = { id: 'damaged' };
  file.parts.lessons = 'many';
  await openApp('/me');
  await addFile(profileFile(rowsOf([ownResult(0)])));
  const report = await addFile(`\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`);
  for (const line of [
    '3 new matches',
    '2 new daily results',
    'Progress in the ladder',
    '1 result that you already had',
    'damaged: 1 result',
    'damaged: lessons',
  ])
    expect(report).toContain(line);
  await sees(heading('민아'));
  await seesFigures('ladder', ['3/9', '0/10']);
  expect(await listedMatches()).toHaveLength(4);

  await chooseFile(file);
  await seesText('This file is a player’s profile, not the record of a match');
  goTo('/me');
  await sees(button(/Add a profile/));
  await chooseFile({ ...file, format: 3 });
  await seesText('saved by a newer Parlour');
});

test('the guide to installing on an iPhone gives a link that the first page’s code field takes', async () => {
  await openApp('/me/install', { server, stored: { name: 'Mina' } });
  await press('Get my link');
  await sees(button('Copy my link'));
  const [url] = textsOf(select('[data-link]'));
  goTo('/me');
  await upToDate();
  await openApp('/', { server });
  await fill(field('Have a room code?'), `My link: ${url}.`);
  await press('Join');
  await press('Use it here');
  await upToDate();
  await sees(heading('Mina'));
  expect(currentRoute()).toBe('/me');
});

test('a win on the ladder offers the next opponent', async () => {
  const record = sherlock(2, false);
  const room = savedMatch(record, atDevice('Mina'), { level: 'rung/1', kind: 'ladder' });
  await openApp('/ladder/sherlock13/1', { stored: { 'room:/ladder/sherlock13/1': room } });
  await makeMove(`suspect:${record.setup.culprit}`);
  await press(link('Next: Old Briar'));
  await sees(spot('hand'));
  await seesText('Old Briar');
  goTo('/ladder/sherlock13');
  await seesText('So far: 1 of 9');
});
