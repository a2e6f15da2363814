import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fixturePath, readFixture } from '../support/fixtures.ts';
import {
  addFile,
  deviceWith,
  followLink,
  listedMatches,
  matchLinks,
  savedFile,
  seesFigures,
  shownLink,
  storedValue,
  upToDate,
  watchRequests,
} from '../support/screens/profiles.ts';
import { button, goTo, heading, link, openApp, press, sees, seesText, type } from '../support/screens.ts';
import { TestServer, temporaryFolder } from '../support/server.ts';

const RELEASE = 'release-5c93636';
const OLD_STORES = ['history', 'played', 'sherlock13-daily', 'mission007-daily'];
const english = { language: 'en' };
const { sharedProfile } = readFixture(RELEASE, 'database');
const releasedBrowser = () => deviceWith(readFixture(RELEASE, 'browser'));

function releasedServer() {
  const data = temporaryFolder();
  copyFileSync(fixturePath(RELEASE, 'parlour.db'), join(data, 'parlour.db'));
  return TestServer.start([], { data, date: Date.UTC(2027, 0, 1) });
}

async function seesAt(texts) {
  for (const [route, text] of texts) {
    goTo(route);
    await seesText(text);
  }
}

const seesDailies = () =>
  seesAt([
    ['/sherlock13/daily/2026-12-25', 'Wrong accusations: 1 · Hints: 2'],
    ['/mission007/daily/2026-12-28', '🟩🟩🏆'],
  ]);

/** Of the 12 matches that the release counted, 2 were on one shared device. */
async function seesEverything() {
  await seesFigures('matches', [5, 5]);
  await seesFigures('wins', [4, 4]);
  await seesFigures('ladder', ['2/9', '1/10']);
  await sees(heading('민아'));
  const listed = await listedMatches();
  const count = (words) => listed.filter((match) => match.includes(words)).length;
  expect([
    listed.length,
    ...['Not counted', 'On one device', 'A try', 'From a file', 'Ladder'].map(count),
  ]).toEqual([15, 5, 2, 1, 2, 4]);
  await press(matchLinks);
  await sees(heading('Mission 007 · Review'));
  await seesDailies();
}

test('a browser’s storage of version 1 opens whole', async () => {
  const device = deviceWith(readFixture('version-1', 'browser'));
  await openApp('/', { device, language: 'ko', now: Date.UTC(2027, 0, 1) });
  await press(link('Resume'));
  await sees(button(/^Ada, eyes: .*your note: 3$/));
  expect(document.documentElement.dataset.scheme).toBe('dark');
  await seesAt([
    ['/solo/mission007', 'exactly as it was'],
    ['/sherlock13/pass', 'Show the hand of'],
    ['/history', 'Mission 007 · Ann won'],
    ['/sherlock13/companion', 'You asked Bo about eyes: 2.'],
    ['/sherlock13/daily/2026-12-25', 'Wrong accusations: 1 · Hints: 2'],
    ['/mission007/train', '3 cards'],
    ['/sherlock13/learn', 'Resume at step 4'],
  ]);
});

test('a browser’s storage of 5c93636 opens whole, and its old stores then go', async () => {
  const device = await openApp('/', { device: releasedBrowser(), stored: english });
  expect(OLD_STORES.map(storedValue)).toEqual(OLD_STORES.map(() => undefined));
  await press('All 7 of my games');
  expect(Object.keys(device.localStorage).filter((key) => /unreadable|room:\w/.test(key))).toEqual([]);
  await openApp('/me', { device, now: Date.UTC(2026, 11, 30, 12) });
  await seesEverything();
  await seesAt([
    ['/mission007/daily/2026-12-30', 'exactly as it was'],
    ['/solo/mission007', 'exactly as it was'],
    ['/mission007/aloud', 'exactly as it was'],
    ['/ladder/mission007/2', 'exactly as it was'],
    ['/sherlock13/retry', 'Case closed'],
    ['/sherlock13/pass', 'Show the hand of'],
    ['/mission007/train', '3 cards'],
    ['/sherlock13/learn', 'Resume at step 4'],
  ]);
});

test('old stores stay for as long as the database refuses them, and still show', async () => {
  const device = releasedBrowser();
  const blocked = vi.spyOn(device.indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  await openApp('/me', { device, stored: english });
  await seesText('does not let Parlour keep past matches');
  await seesEverything();
  expect(OLD_STORES.map(storedValue)).not.toContain(undefined);
  blocked.mockRestore();
  await openApp('/me', { device });
  await seesEverything();
  expect(storedValue('history')).toBeUndefined();
});

test('a practice case’s result, which shared a store with the days, stays', async () => {
  const solved = { wrong: [], hints: 3, solvedOn: '2026-12-25' };
  const device = await openApp('/', { stored: { 'sherlock13-daily': { 'practice/0/abc': solved } } });
  await openApp('/sherlock13/daily/practice/0/abc', { device });
  await seesText('Hints: 3');
});

test('a profile file of format 1 opens whole', async () => {
  await openApp('/me');
  const report = await addFile(readFixture(RELEASE, 'profile'));
  expect(report).toContain('15 new matches6 new daily results15 new replays');
  await seesEverything();
});

test('a link that 5c93636 gave out works, and the results among its parts become rows', async () => {
  const server = await releasedServer();
  const device = await followLink(`/me/${sharedProfile.tokens[0]}/join`, { server });
  await seesFigures('matches', [6, 6]);
  await seesText('1105');
  const { body } = await server.request('/api/profile', { token: storedValue('token') });
  expect(Object.keys(JSON.parse(body.parts)).filter((name) => OLD_STORES.includes(name))).toEqual([]);
  await seesDailies();

  // The browser that has the matches themselves knows which were on a shared device.
  await openApp('/me', { server, device: releasedBrowser(), stored: english });
  await upToDate();
  await openApp('/me', { server, device });
  await upToDate();
  await seesEverything();
  await openApp(`/me/${sharedProfile.tokens[0]}/join`, { server });
  // The try has a row too, and the two record files are not matches of the profile's.
  await seesText('It has 13 matches');
});

test('a browser whose own secret was its link exports another, and is not locked out by a lost answer', async () => {
  const server = await releasedServer();
  const [token] = sharedProfile.tokens;
  const device = await openApp('/me', { server, device: releasedBrowser(), stored: english });
  await upToDate();
  expect(await savedFile()).not.toContain(token);
  watchRequests(async ({ path }, send) => {
    const response = await send();
    if (path.endsWith('/revoke-links')) throw new TypeError('The connection dropped.');
    return response;
  });
  await press('Replace the link');
  await seesText('1 other browser was linked before links could be replaced');
  await press('Replace');
  await seesText('There is no connection');

  await openApp('/me', { server, device });
  await upToDate();
  await seesText('1105');
  expect(storedValue('token')).not.toBe(token);
  await press(/Link for recovery/);
  await shownLink();
  await openApp(`/me/${token}/join`, { server });
  await sees(heading('This link no longer works'));
});

test('what a later version stored is left as it is', async () => {
  const later = JSON.stringify({ version: 99, data: { runs: 'many' } });
  await openApp('/mission007/train', { device: deviceWith({ 'parlour:mission007-training': later }) });
  await press('Start a run');
  await type('9');
  await sees(heading('0 cards'));
  expect(localStorage.getItem('parlour:mission007-training')).toBe(later);
});
