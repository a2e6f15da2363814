import { expect, test } from 'vitest';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { button, dealOnServer, makeMove, spot } from '../support/app.ts';
import { parlour } from '../support/cli.ts';
import { THREE } from '../support/short-matches.ts';
import { choose, downloaded, heading, scrolls, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const handOf = (page) =>
  page
    .locator('[data-spot^="card:"]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.spot.slice(5)));

/** From the first page, as friends do: one opens a room, and the others type its code. */
async function gather(names, prepare = async () => {}) {
  const host = await stage.open('/', { stored: { name: names[0] } });
  await button(host.getByRole('region', { name: 'Sherlock 13' }), 'With friends').click();
  const code = await host.locator('[data-code]').textContent();
  const pages = [host];
  for (const name of names.slice(1)) {
    const page = await stage.open('/', { stored: { name } });
    await page.getByLabel('Have a room code?').fill(` ${code.toLowerCase()}`);
    await page.keyboard.press('Enter');
    await sees(button(page, 'Wait for me'));
    pages.push(page);
  }
  await choose(host, 'Who starts', names[0]);
  await prepare(host);
  await button(host, 'Start').click();
  await Promise.all(pages.map((page) => sees(spot(page, 'hand'))));
  return { code, pages };
}

test('four friends play to a winner, replay it, and play again with the score kept', async () => {
  const { code, pages } = await gather(['Ann', 'Bo', '<b>Cy</b>', '다은']);
  const hands = await Promise.all(pages.map(handOf));
  const culprit = SUSPECTS.find((card) => !hands.flat().includes(card));
  expect(await Promise.all(pages.map(scrolls))).toEqual([false, false, false, false]);

  await makeMove(pages[0], 'symbol:skull');
  await makeMove(pages[1], 'cell:2:pipe');
  await seesText(pages[3], /Bo asked <b>Cy<\/b> about pipes: \d/);
  await button(pages[3], /^Cross off/)
    .first()
    .click();
  await pages[3].reload();
  await sees(pages[3].locator('[aria-pressed=true]'));
  expect(await handOf(pages[3])).toEqual(hands[3]);

  const latecomer = await stage.open(`/r/${code}`);
  await seesText(latecomer, 'Hands stay hidden');
  expect(await handOf(latecomer)).toEqual([]);

  await makeMove(pages[2], `suspect:${hands[0][0]}`);
  await seesText(pages[2], 'You accused wrongly');
  await makeMove(pages[3], `suspect:${culprit}`);
  await sees(heading(pages[3], 'You win!'));
  await sees(heading(latecomer, '다은 wins'));
  const record = await downloaded(pages[0], () => button(pages[0], 'Save file').click());
  expect(JSON.parse((await parlour(['replay', record, '--json'])).stdout).winner).toBe(3);
  const replay = await pages[0].getByRole('link', { name: 'Review' }).getAttribute('href');

  await button(latecomer, 'Only watch').click();
  await Promise.all(pages.map((page) => button(page, 'Rematch').click()));
  await sees(heading(pages[0], 'Your turn'));
  for (const page of pages.slice(0, 3)) await makeMove(page, `suspect:${(await handOf(page))[0]}`);
  await sees(heading(pages[3], 'You win!'));
  expect(await pages[1].getByRole('list', { name: 'Score' }).locator('strong').allTextContents()).toEqual([
    '0',
    '0',
    '0',
    '2',
  ]);

  const stranger = await stage.open(replay.slice(1));
  await choose(stranger, 'As seen by', '다은');
  await seesText(stranger, /By the answers it had a chance of \d+%/);
});

test('two play the expert rules, with a swap that dates an answer', async () => {
  const {
    pages: [ann, bo],
  } = await gather(['Ann', 'Bo'], (host) => host.getByRole('switch', { name: 'Expert rules' }).click());
  const dealt = await handOf(bo);
  await makeMove(ann, 'cell:1:fist');
  await sees(heading(bo, 'Your turn'));
  expect(await handOf(bo)).toEqual([...dealt.slice(1), dealt[0]]);
  await makeMove(bo, 'side:left');
  await makeMove(bo, `card:${dealt[2]}`);
  await sees(button(ann, /^Bo, fists: \d, out of date$/));
  await sees(button(ann, /^left: /));
  await seesText(ann, 'card 5 silent');
  expect(await scrolls(ann)).toBe(false);
  await makeMove(ann, `suspect:${dealt[2]}`);
  await sees(heading(bo, 'You win!'));
});

test('a game against bots is two taps away, and they answer from a worker', async () => {
  const page = await stage.open('/');
  await page.getByRole('link', { name: 'Play bots' }).first().click();
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    button(page, 'Start')
      .click()
      .then(() => makeMove(page, 'symbol:eye')),
  ]);
  expect(worker.url()).toContain('bot-worker');
  await seesText(page, /^(Ada|Ben) (asked|accused)/);
});

test('a whole match by keyboard, with every answer announced', async () => {
  const { code, tokens } = await dealOnServer(stage.server, THREE, ['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = await Promise.all(
    tokens.map((token) => stage.open(`/r/${code}`, { stored: { token }, hasTouch: false, isMobile: false })),
  );
  const reach = async (page, name) => {
    while (!(await spot(page, name).evaluate((element) => element === document.activeElement)))
      await page.keyboard.press('Tab');
  };
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await reach(ann, 'symbol:pipe');
  await press(ann, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Enter');
  await sees(bo.locator('[data-announcer]').getByText('Ann asked Bo about bulbs: 1. Your turn'));
  expect(await spot(ann, 'cell:1:bulb').evaluate((cell) => cell === document.activeElement)).toBe(true);
  await reach(bo, 'symbol:skull');
  await press(bo, 'Enter', 'Enter');
  await sees(heading(cy, 'Your turn'));
  await reach(cy, 'suspect:adler');
  await press(cy, 'Enter', 'Enter', 'Tab', 'Tab', 'Tab', 'Enter');
  await sees(heading(ann, 'Cy wins'));
});
