import { expect, test } from 'vitest';
import { atDevice, savedMatch } from '../support/app.ts';
import { dailyRows } from '../support/results.ts';
import { mission } from '../support/scenes.ts';
import { storedValue } from '../support/screens/profiles.ts';
import {
  button,
  currentRoute,
  dialog,
  downloaded,
  gone,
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
  textsOf,
  until,
  wait,
} from '../support/screens.ts';
import { THREE } from '../support/short-matches.ts';

const BEFORE_MIDNIGHT = { now: Date.UTC(2026, 11, 31, 23, 59), timeZone: 'UTC' };
const matchAt = (route) => storedValue(`room:${route}`)?.table.match?.id;
const myGames = () => textsOf(select('a', role('navigation', 'My games')));

/** Both dailies were done on the three days up to 30 December. */
const streaks = {
  'waiting-rows': Object.entries(dailyRows(3)).map(([id, day]) => ({ id, json: JSON.stringify(day) })),
};

async function visit(route, query) {
  goTo(route);
  await sees(query);
}

test('a first daily case is offered after midnight too, on the first page and beside the new case', async () => {
  await openApp('/sherlock13/daily', BEFORE_MIDNIGHT);
  await sees(spot('suspect:adler'));
  await wait(120_000);
  await visit('/', link(/Yesterday’s daily · Sherlock 13.*it still counts/));
  goTo('/sherlock13/daily');
  await press(link('Yesterday’s'));
  expect(currentRoute()).toBe('/sherlock13/daily/2026-12-31');
});

test('a daily mission outlasts midnight, a reload and another day’s start, and both streaks can be saved', async () => {
  await openApp('/sherlock13/daily', { ...BEFORE_MIDNIGHT, stored: streaks });
  await sees(spot('suspect:adler'));
  goTo('/mission007/daily');
  await press('Make my attempt');
  await sees(button('Begin'));
  const route = '/mission007/daily/2026-12-31';
  const begun = matchAt(route);
  await wait(120_000);
  await reload();
  expect([currentRoute(), matchAt(route)]).toEqual([route, begun]);

  await visit('/mission007/daily', link('Finish the mission of Thu, Dec 31'));
  await press('Make my attempt');
  await sees(button('Begin'));
  goTo('/');
  await until(() => myGames().length === 2 && myGames().every((line) => line.includes('streak of 3 days')));
  expect(role('img', '3 days in a row')()).toHaveLength(2);
  await press(link(/Yesterday’s daily · Sherlock 13/));
  expect(currentRoute()).toBe('/sherlock13/daily/2026-12-31');
  goTo('/');
  await press(link(/Yesterday’s daily · Mission 007/));
  await sees(button('Menu'));
  expect([matchAt(route), matchAt('/mission007/daily/2027-01-01')]).toEqual([begun, expect.any(String)]);
});

test('a second tab’s button goes on with the day’s attempt', async () => {
  await openApp('/mission007/daily', BEFORE_MIDNIGHT);
  await sees(button('Make my attempt'));
  const key = 'parlour:room:/mission007/daily/2026-12-31';
  const room = savedMatch(mission(3), atDevice('Ann'));
  localStorage.setItem(
    key,
    JSON.stringify({ version: 2, data: { ...room, table: { ...room.table, kind: 'daily' } } }),
  );
  dispatchEvent(new StorageEvent('storage', { key }));
  await press('Go on with it');
  await sees(button('Menu'));
  expect(matchAt('/mission007/daily/2026-12-31')).toBe(room.table.match.id);
});

test('each rung keeps its match, My games lists them, and ending one takes it off', async () => {
  await openApp('/ladder/sherlock13/1', { now: 1, stored: { ladder: { sherlock13: 1 } } });
  await sees(spot('hand'));
  const first = matchAt('/ladder/sherlock13/1');
  goTo('/ladder/sherlock13/2');
  await until(() => matchAt('/ladder/sherlock13/2'));
  goTo('/');
  await until(() => myGames().length === 2);
  expect(myGames()).toEqual(Array(2).fill(expect.stringContaining('In play · Sherlock 13Ladder · ')));
  await press(select('[href="#/ladder/sherlock13/1"]'));
  await press('Menu');
  expect(matchAt('/ladder/sherlock13/1')).toBe(first);
  await press('End this match');
  await press(() => select('button', dialog)().slice(-1));
  await seesText('The match was abandoned');
  goTo('/');
  await until(() => myGames().length === 1);
});

test.each(['/ladder/sherlock13/1', '/solo/sherlock13'])(
  'at %s, the way back from a replay leads to the result, and a try can be resumed',
  async (route) => {
    await openApp(route, { now: 1, stored: { [`room:${route}`]: savedMatch(THREE, atDevice('Ann')) } });
    const id = matchAt(route);
    await makeMove('suspect:adler');
    await press(link('Review'));
    await sees(heading('Review'));
    await press(link('Back'));
    await sees(heading('You win!'));
    await reload();
    await sees(heading('You win!'));
    expect(matchAt(route)).toBe(id);

    await press(link('Review'));
    await press('Try again from here');
    await sees(button('Menu'));
    const [retry, tried] = [currentRoute(), matchAt(currentRoute())];
    goTo('/');
    await press(link(/A try from a review/));
    await sees(button('Menu'));
    expect([currentRoute(), matchAt(retry)]).toEqual([retry, tried]);
  },
);

test('going through a finished lesson again keeps its tick', async () => {
  await openApp('/sherlock13/learn/basics', { stored: { lessons: { 'sherlock13/basics': 99 } } });
  await press('Next');
  await visit('/sherlock13/learn', select('li .lucide-check'));
});

test('unreadable entries are set aside, the rest is kept, and the player is told once', async () => {
  const broken = {
    ...savedMatch(THREE, atDevice('Ann')),
    log: [{ move: { seat: 2, type: 'ask-all', symbol: 'eye' } }],
  };
  const stored = { ladder: { sherlock13: 3, mission007: null }, 'room:/ladder/sherlock13/1': broken };
  await openApp('/ladder/sherlock13/1', { now: 1, stored });
  await seesText('Some saved data could not be read');
  await sees(spot('hand'));
  expect(storedValue('ladder')).toEqual({ sherlock13: 3 });

  goTo('/');
  await reload();
  await press('Settings');
  const copies = Object.values(JSON.parse(await downloaded(() => press('Save it as a file'))));
  expect(copies.map((copy) => JSON.parse(copy).data)).toEqual(Object.values(stored));
  await press('Discard it');
  await press(() => select('button', dialog)().slice(-1));
  await gone(button('Save it as a file'));
  expect(document.body.textContent).not.toContain('could not be read');
});
