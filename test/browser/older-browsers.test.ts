import { expect, test } from 'vitest';
import { button, spot } from '../support/app.ts';
import { makeOld } from '../support/oldest-browsers.ts';
import { playMission007, playSherlock13 } from '../support/short-matches.ts';
import { touchAt } from '../support/touch.ts';
import { sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const loaded = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name.split('/').pop())
      .join(' '),
  );

test.each([
  ['Sherlock 13', playSherlock13],
  ['Mission 007', playMission007],
])('%s is played to a winner without what the oldest browsers lack', async (_game, play) => {
  const page = await stage.open('/', { before: makeOld });
  const browser = {
    goto: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
  };
  await play(browser, stage.server);
  expect(await loaded(page)).toMatch(/built-ins-.*/);
  expect(await loaded(page)).toMatch(/older-.*\.css/);
  // A worker that had failed would have been ended, and its work done by the page.
  expect(page.workers()).toHaveLength(play === playSherlock13 ? 1 : 0);
});

test('a guest with an old browser gets a seat, and can use a dialog', async () => {
  const { code } = await stage.server.createRoom();
  const page = await stage.open(`/r/${code}`, { before: makeOld, stored: { name: 'Ann' } });
  await seesText(page, 'Ann');
  await page.goto(`${stage.server.url}/#/`);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).click();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await button(page, 'Settings').click();
  await expect
    .poll(async () => {
      await touchAt(page, { x: 20, y: 5 });
      return page.locator('dialog, .backdrop').count();
    })
    .toBe(0);
});

test.each(['sherlock13/learn/basics', 'mission007/learn/basics'])(
  '%s is laid out alike by both stylesheets, and only an old browser pays for the second',
  async (route) => {
    const open = async (before) => {
      const page = await stage.open(`/${route}`, { before, reducedMotion: 'reduce' });
      await sees(spot(page, route.startsWith('mission') ? 'pad' : 'hand'));
      return page;
    };
    const boxes = (page) =>
      page.locator('#root *:not(svg *, [data-announcer] *)').evaluateAll((elements) =>
        elements.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return `${element.tagName} ${[x, y, width, height].map((length) => Math.round(length + 0.13))}`;
        }),
      );
    const [current, old] = [await open(), await open(makeOld)];
    await expect
      .poll(async () => {
        const [wanted, got] = [await boxes(current), await boxes(old)];
        return got.flatMap((box, index) => (box === wanted[index] ? [] : `${box} for ${wanted[index]}`));
      })
      .toEqual([]);
    expect(await loaded(current)).not.toMatch(/built-ins-|older-|elements-/);
  },
);

test('a browser that is older still gets a sentence in both languages', async () => {
  const lacksAspectRatio = (context) => context.addInitScript('CSS.supports = () => false');
  const page = await stage.open('/', { before: lacksAspectRatio });
  await seesText(page, 'This browser is too old');
  await seesText(page, '브라우저가 너무 오래되어');
  expect(await page.locator('#root').count()).toBe(0);
});
