import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { atDevice, dealOnServer, savedMatch } from '../support/app.ts';
import { dailyRows, finisher, ownResult, playedFor, profileFile, rowsOf } from '../support/results.ts';
import { finishedMatches, NAMES } from '../support/scenes.ts';
import { checkLongPlay } from '../support/screens/long-play.ts';
import {
  addFile,
  followLink,
  getLink,
  listedMatches,
  matchLinks,
  savedFile,
  seesFigures,
  storedValue,
  upToDate,
  watchRequests,
} from '../support/screens/profiles.ts';
import { newDevice } from '../support/screens/window.js';
import {
  button,
  chooseFile,
  currentRoute,
  downloaded,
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
  spot,
  text,
  textsOf,
  until,
} from '../support/screens.ts';
import { Guest, TestServer } from '../support/server.ts';
import { THREE } from '../support/short-matches.ts';

let server;
beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const WINNING_MOVE = `suspect:${THREE.setup.culprit}`;
const solo = () => ({ name: 'Ann', 'room:/solo/sherlock13': savedMatch(THREE, atDevice('Ann')) });

async function winSolo(options = {}) {
  const device = await openApp('/solo/sherlock13', { stored: solo(), ...options });
  await makeMove(WINNING_MOVE);
  await sees(heading('You win!'));
  return device;
}

async function joinAs(code, name, token) {
  const guest = await Guest.join(server.url, code, name, { token });
  onTestFinished(() => guest.close());
  return guest;
}

const [days, matches] = process.env.PARLOUR_TEST_FULL === '1' ? [3653, 20_000] : [150, 400];

test(
  `${days} days of play sync, export and import whole, and a sync then costs what it did in the first week`,
  { timeout: 1_800_000 },
  () => checkLongPlay(days, matches),
);

test('whoever was away when a slow match ended is told on the first page, and gets its result and its replay', async () => {
  const { code, tokens } = await dealOnServer(server, THREE, ['Ann', 'Bo', 'Cy'], { turnMs: 86_400_000 });
  const ann = await joinAs(code, 'Ann', tokens[0]);
  await ann.play({ type: 'accuse', suspect: THREE.setup.culprit });
  const device = await openApp('/', { server, stored: { token: tokens[1] } });
  const line = await sees(link('Your match of Sherlock 13 has ended.'));
  const route = line.getAttribute('href').slice(1);
  const { replayText } = await import('../../src/web/player/results/replays.ts');
  await expect.poll(() => replayText(route.split('/').at(-1))).toBeDefined();

  // The replay was fetched without being asked for, so it opens with no server.
  await openApp(route, { device });
  await sees(heading('Sherlock 13 · Review'));
  expect(await listedMatches()).toEqual([
    expect.stringMatching(/Ann won.*With friends.*Ann.*Cy.*Place 2 of 3/),
  ]);
  await openApp('/me', { server, device });
  await seesFigures('matches', [1, 0]);
  goTo('/');
  await sees(heading('Parlour'));
  expect(text('has ended')()).toEqual([]);
  const left = await server.request('/api/profile/sync', {
    token: tokens[1],
    cursor: null,
    rows: [],
    received: [],
  });
  expect(left.body.rows).toEqual([]);
});

test('a rated leaver is told what it cost', async () => {
  const tokens = [crypto.randomUUID(), crypto.randomUUID()];
  const guests = [];
  for (const [index, token] of tokens.entries()) {
    const { body } = await server.request('/api/quick/sherlock13', { token });
    guests.push(await joinAs(body.code, `P${index}`, token));
  }
  await Promise.all(guests.map((guest) => guest.until(() => guest.match)));
  await guests[0].send({ type: 'leave' });
  await guests[1].send({ type: 'leave' });
  await openApp('/', { server, stored: { token: tokens[0] } });
  await press(link(/ended without you\. Leaving cost you \d+ points/));
  await seesText(/Rating \d{3} \([-−]\d+\)/);
  await seesText('You left');
});

test('a match against bots follows the link with its replay, and is not announced as news', async () => {
  await winSolo({ server });
  goTo('/me');
  await seesFigures('wins', [1, 0]);
  await followLink(await getLink(), { server });
  await seesFigures('wins', [1, 0]);
  expect(await listedMatches()).toEqual([
    expect.stringMatching(/Ann won.*Against bots · Basic rules.*Place 1 of 3/),
  ]);
  await press(matchLinks);
  await sees(heading('Sherlock 13 · Review'));
  expect(storedValue('unseen-results') ?? []).toEqual([]);
});

test('a pass-and-play match is listed, and counts for nobody', async () => {
  const room = savedMatch(THREE, atDevice('Ann', 'Bo', 'Cy'), { kind: 'shared' });
  await openApp('/sherlock13/pass', { stored: { 'room:/sherlock13/pass': room } });
  await press('Ann');
  await press('I am Ann');
  await makeMove(WINNING_MOVE);
  await seesText('Ann wins');
  expect(await listedMatches()).toEqual([expect.stringMatching(/On one device.*Ann.*Bo.*Cy.*Not counted/)]);
  goTo('/me');
  await seesFigures('matches', [0, 0]);
});

test('history reads the result: a try does not count, and a stand-in’s win is nobody’s', async () => {
  const gone = finisher(0, { level: 'casual', leftOrder: 1, place: 4 });
  const standIn = ownResult(0, { kind: 'friends', players: ownResult(0).players.with(0, gone) });
  const tried = ownResult(6, { kind: 'practice', counts: false, options: { players: 4, expert: true } });
  await openApp('/me');
  await addFile(profileFile(rowsOf([standIn, tried, ownResult(3)])));
  await seesFigures('matches', [1, 1]);
  await seesFigures('wins', [0, 1]);
  expect(await listedMatches()).toEqual([
    expect.stringMatching(/A stand-in bot won.*With friends.*Place 4 of 4 You left/),
    expect.stringMatching(
      /Mission 007 · 민아 won.*Players challenge · Whole deck.*Alexandra.*현우.*Tom.*Place 1 of 4 $/,
    ),
    expect.stringMatching(/A try from a review · Expert rules.*Not counted/),
  ]);
});

test('history is paged, a file evicts nothing, and a result whose replay is gone still shows', async () => {
  await openApp('/me', { server });
  await addFile(profileFile(playedFor(0, 45)));
  await listedMatches();
  await chooseFile(finishedMatches(NAMES.en)[0].record);
  await sees(heading('Review'));
  expect(await listedMatches()).toHaveLength(20);
  await seesText('46 matches');
  expect(textsOf(matchLinks)[0]).toMatch(/From a file.*Not counted/);
  goTo('/history?page=3');
  await until(() => matchLinks().length === 6);
  await press(() => matchLinks().slice(-1));
  expect(currentRoute()).toContain(ownResult(44).id);
  await seesText('the server does not have it');
  await seesText('현우 won');
  expect(link('Back')()[0].getAttribute('href')).toBe('#/history?page=3');
  goTo('/me');
  await seesFigures('matches', [23, 22]);
});

test('a record file that two linked browsers have opened is listed once', async () => {
  const { record } = finishedMatches(NAMES.en)[0];
  const open = async (file) => {
    await sees(button('Open a record file'));
    await chooseFile(file);
    await sees(heading('Review'));
  };
  const first = await openApp('/history', { server });
  await open(record);
  goTo('/me');
  const route = await getLink();
  const device = await openApp('/history', { server });
  await open({ ...record, names: ['Zed', 'Yan', 'Xia'] });
  await followLink(route, { server, device });
  expect(await listedMatches()).toEqual([expect.stringContaining('Zed')]);
  await openApp('/me', { server, device: first });
  await upToDate();
  expect(await listedMatches()).toEqual([expect.stringContaining('Zed')]);
});

test('replays have a file of their own, which counts for nothing by itself', async () => {
  await winSolo();
  goTo('/me');
  const profile = await savedFile();
  expect(profile).not.toContain('"moves"');
  await listedMatches();
  await press('Save or add replays');
  const replays = JSON.parse(await downloaded(() => press('Save this device’s replay')));

  await openApp('/history');
  await press('Save or add replays');
  await sees(button('Add replays from a file'));
  await chooseFile({ ...replays, replays: [...replays.replays, { id: 'damaged' }] }, select('dialog input'));
  await seesText('1 replay was added. 1 is damaged, and was skipped.');
  await seesText('Not counted');
  goTo('/me');
  await addFile(profile);
  expect(await listedMatches()).toEqual([expect.stringMatching(/Against bots.*Place 1 of 3 $/)]);
  await press(matchLinks);
  await sees(heading('Sherlock 13 · Review'));
});

test('the profile page says why the server’s copy is behind, and a refusal for haste is waited out', async () => {
  await openApp('/me', { server });
  await getLink();
  const refusing = { status: 429, code: 'too-many-requests' };
  watchRequests(({ path }, send) =>
    path.endsWith('/sync') && refusing.code
      ? Response.json({ error: { code: refusing.code, message: '' } }, { status: refusing.status })
      : send(),
  );
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  await addFile(profileFile(rowsOf([ownResult(0)])));
  await seesText('may be out of date. Too many requests');
  refusing.code = null;
  timers.mock.calls.findLast(([, ms]) => ms > 60_000)[0]();
  await upToDate();

  Object.assign(refusing, { status: 413, code: 'profile-full' });
  await addFile(profileFile(rowsOf([ownResult(1)])));
  await seesText('may be out of date. Your results have filled');
  expect(text('is up to date')()).toEqual([]);
  refusing.code = null;
  await press('Try again');
  await upToDate();
});

test('a server that has lost a profile’s rows is sent them again', async () => {
  const device = await openApp('/me', { server });
  await addFile(profileFile(playedFor(2, 4)));
  await getLink();
  const restored = await TestServer.start();
  await restored.request('/api/profile/create', { token: storedValue('token') });
  await openApp('/me', { server: restored, device });
  await upToDate();
  await followLink(await getLink(), { server: restored });
  expect(JSON.parse(await savedFile()).rows).toEqual(playedFor(2, 4));
});

test('the first page shows streaks and ticks without opening the database', async () => {
  const now = Date.UTC(2026, 11, 30, 13);
  const device = await openApp('/me', { now, timeZone: 'UTC' });
  await addFile(profileFile(dailyRows(40)));
  await until(() => role('img', '40 days in a row')().length === 2);
  const opening = vi.spyOn(device.indexedDB, 'open');
  await openApp('/', { device });
  expect(role('img', '40 days in a row')()).toHaveLength(2);
  expect(role('img', 'Done')()).toHaveLength(2);
  await openApp('/', { device, now: now + 86_400_000 });
  expect([role('img', '40 days in a row')().length, role('img', 'Done')().length]).toEqual([2, 0]);
  await openApp('/', { device, now: now + 2 * 86_400_000 });
  expect(role('img', /in a row/)()).toEqual([]);
  expect(opening).not.toHaveBeenCalled();
});

test('of two devices’ tries at one day, the same stands on both', async () => {
  const tries = [['adler'], ['moran']].map((wrong, hints) => ({
    'sherlock13-daily': {
      '2026-12-24': { wrong: [...wrong, ...(hints ? [] : ['hudson'])], hints, solvedOn: '2026-12-24' },
    },
  }));
  const tally = async () => {
    goTo('/sherlock13/daily/2026-12-24');
    return (await seesText('Wrong accusations')).textContent;
  };
  const device = await openApp('/me', { server, stored: tries[0] });
  await followLink(await getLink(), { server, stored: tries[1] });
  const onSecond = await tally();
  await openApp('/me', { server, device });
  await upToDate();
  expect(await tally()).toBe(onSecond);
  goTo('/me');
  expect(Object.keys(JSON.parse(await savedFile()).rows)).toHaveLength(2);
});

test('only the first attempt at a daily mission counts', async () => {
  const first = { matchId: 'first', at: 1, begunOn: '2026-12-24', outcome: { cardsLeft: 4, piles: [true] } };
  await openApp('/mission007/daily/2026-12-24', { stored: { 'mission007-daily': { '2026-12-24': first } } });
  await press(/for practice/);
  await press('Begin');
  await sees(spot('pad'));
  goTo('/me');
  expect(Object.values(JSON.parse(await savedFile()).rows)).toEqual([first]);
});

test('the daily mission’s outcome is kept as the match ends, before any screen shows it', async () => {
  const device = await openApp('/mission007/daily/2026-12-24', { now: Date.UTC(2026, 11, 24, 12) });
  await press(() => select('footer button')());
  await press('Begin');
  const hasEnded = () => storedValue('room:/mission007/daily/2026-12-24').table.stage === 'over';
  const waitingAtEnd = [];
  const { savedRoom } = await import('../../src/web/features/local/saved-rooms.ts');
  const stop = savedRoom('/mission007/daily/2026-12-24', 'daily').listen(() =>
    queueMicrotask(() => hasEnded() && waitingAtEnd.push(...storedValue('waiting-rows'))),
  );
  const resume = button('Resume');
  // The player never moves, so the room pauses every few rounds until a bot has won.
  while ((await until(() => hasEnded() || resume()[0], { stepMs: 5000 })) !== true) await press(resume);
  stop();
  expect(waitingAtEnd.map(({ id }) => id.split('/')[0]).slice(0, 2)).toEqual(['mission007-daily', 'match']);
  await openApp('/', { device });
  await sees(role('img', 'Done'));
});

test('where the database is blocked, play goes on, the player is told, and the result is there when it opens', async () => {
  const device = newDevice();
  const blocked = vi.spyOn(device.indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  await winSolo({ device, server });
  await seesText('does not let Parlour keep past matches');
  expect(await listedMatches()).toHaveLength(1);
  goTo('/me');
  await followLink(await getLink(), { server });
  await seesFigures('wins', [1, 0]);

  blocked.mockRestore();
  await openApp('/me', { device, server });
  await upToDate();
  await seesFigures('wins', [1, 0]);
  expect(storedValue('waiting-rows')).toBeUndefined();
});

test('a full database drops no replay without asking, and no result at all', async () => {
  const device = await openApp('/history', { stored: { history: finishedMatches(NAMES.en) } });
  const { put } = IDBObjectStore.prototype;
  const filling = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'replays' && this._rawObjectStore.records.records.size() >= 2)
      throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  onTestFinished(() => filling.mockRestore());
  await winSolo({ device });
  await seesText('no room for more results');
  const { readDatabase } = await import('../../src/web/player/results/database.ts');
  const stored = () => readDatabase((db) => db.getAllKeys('replays'));
  expect(await stored()).toEqual(['mission007', 'sherlock13']);
  goTo('/');
  await press('Settings');
  await press('Make room');
  await press('Delete');
  await seesText('everything is saved');
  expect(await stored()).toEqual(['matchlocal', 'sherlock13']);
  await reload();
  expect(await listedMatches()).toHaveLength(3);
});
