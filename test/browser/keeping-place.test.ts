// What a person is typing, reading or about to tap survives whatever arrives, and a change of screen.
import { expect, onTestFinished, test } from 'vitest';
import { atDevice, button, dealOnServer, makeMove, savedMatch, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { NAMES, sherlock } from '../support/scenes.ts';
import { Guest } from '../support/server.ts';
import { touch } from '../support/touch.ts';
import { heading, scrolls, sees, seesText, setStage, unfold } from './stage.ts';

const stage = setStage();
const SMALL = { ...DEVICES.small, reducedMotion: 'reduce' };

async function guestIn(code, name, credentials) {
  const guest = await Guest.join(stage.server.url, code, name, credentials);
  onTestFinished(() => guest.close());
  return guest;
}

/** A Mission 007 lobby with Tom as its host, and the page as his guest. */
async function asGuest(device) {
  const { code } = await stage.server.createRoom('mission007', { players: 2 });
  const tom = await guestIn(code, 'Tom');
  const page = await stage.open(`/r/${code}`, { ...device, stored: { name: 'Mina' } });
  await seesText(page, 'Tom');
  await sees(button(page, 'Table talk'));
  await tom.until(() => tom.table.seats[1].ready);
  return { page, tom };
}

const focused = (page) =>
  page.evaluate(() => {
    const { activeElement } = document;
    return activeElement.dataset.spot ?? activeElement.getAttribute('href') ?? activeElement.tagName;
  });
const scrollTop = (page) => page.evaluate(() => scrollY);
const toBottom = async (page) => {
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  expect(await scrollTop(page)).toBeGreaterThan(0);
};

test('a sentence outlasts the start of the match and a closed dialog, and Send keeps the keyboard', async () => {
  const { page, tom } = await asGuest(SMALL);
  await button(page, 'Table talk').click();
  const field = page.getByRole('textbox');
  await field.pressSequentially('give me');
  await tom.send({ type: 'start' });
  await sees(heading(page, 'The match has begun'));
  await page.keyboard.type(' 2 more');
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('H1');
  await button(page, 'Table talk').click();
  expect(await field.inputValue()).toBe('give me 2 more');

  await touch(button(page, 'Send'));
  await page.keyboard.type('next');
  await sees(page.getByRole('listitem').filter({ hasText: 'give me 2 more' }));
  expect([await field.inputValue(), await focused(page), tom.match.position]).toEqual(['next', 'INPUT', 0]);
});

test('a sentence outlasts a change of game, whose code has yet to load', async () => {
  const { page, tom } = await asGuest(SMALL);
  await button(page, 'Table talk').click();
  const field = page.getByRole('textbox');
  await field.pressSequentially('why not');
  await tom.send({ type: 'configure', game: 'sherlock13' });
  await sees(page.locator('h1', { hasText: 'Sherlock 13' }));
  await page.keyboard.type(' both');
  expect(await field.inputValue()).toBe('why not both');
});

test('an answer between two long names does not move the sheet', async () => {
  const played = sherlock(4, false);
  const record = { ...played, setup: { ...played.setup, first: 1 }, moves: [] };
  const names = ['Alexandra', 'Wolfeschlegelste', '김수한무거북이와두루미', 'عبد الرحمن'];
  const { code, tokens } = await dealOnServer(stage.server, record, names);
  const page = await stage.open(`/r/${code}`, { ...SMALL, stored: { token: tokens[0] } });
  const asker = await guestIn(code, names[1], { token: tokens[1] });
  const sheetTop = async () => {
    await page.evaluate(() => document.fonts.ready);
    return (await page.getByRole('table').boundingBox()).y;
  };
  await sees(spot(page, 'hand'));
  const before = await sheetTop();
  await asker.play({ type: 'ask-one', target: 2, symbol: 'necklace' });
  await sees(spot(page, 'answer').getByText(names[2]));
  expect([await sheetTop(), await scrolls(page)]).toEqual([before, false]);
});

test('a new line moves nothing in the conversation', async () => {
  const { page, tom } = await asGuest(DEVICES.laptop);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page, 'Table talk').click();
  await button(page, 'Send').hover();
  const before = await button(page, 'Send').boundingBox();
  await tom.send({ type: 'say', text: 'a long line '.repeat(11) });
  await sees(page.getByRole('listitem').filter({ hasText: 'a long line' }));
  expect(await button(page, 'Send').boundingBox()).toEqual(before);
});

test.each(['small', 'sideways', 'laptop'])(
  'on %s, talk and notices move and cover nothing',
  async (device) => {
    const { code, tokens } = await dealOnServer(stage.server, sherlock(4, false), NAMES.en.slice(0, 4));
    const stored = { token: tokens[0] };
    const page = await stage.open(`/r/${code}`, { ...DEVICES[device], reducedMotion: 'reduce', stored });
    const tom = await guestIn(code, 'Tom', { token: tokens[1] });
    await sees(spot(page, 'hand'));
    const layout = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        const line = document.querySelector('[data-news]').getBoundingClientRect();
        return [...document.querySelectorAll('h1, [data-seat], table, [data-spot=hand]')].map((part) => {
          const { top, bottom, left, right } = part.getBoundingClientRect();
          const isCovered =
            top < line.bottom - 1 && bottom > line.top + 1 && left < line.right && right > line.left;
          return { top, left, isCovered };
        });
      });
    await expect.poll(() => page.getByRole('rowheader', { name: /Tom/ }).textContent()).toBe('Tom');
    const before = await layout();
    expect(before.filter(({ isCovered }) => isCovered)).toEqual([]);
    await tom.send({ type: 'say', text: 'a long line '.repeat(11) });
    await sees(page.locator('[data-talk]'));
    expect(await layout()).toEqual(before);
    await tom.send({ type: 'abandon', agree: true });
    await sees(button(page, 'Agree'));
    await tom.send({ type: 'say', text: 'please' });
    await sees(page.locator('[data-announcer]').getByText('please'));
    await button(page, 'Agree').click({ trial: true });
    expect([await layout(), await scrolls(page)]).toEqual([before, false]);
  },
);

test('a result and a lobby open at their top, and Back from a replay returns to its link', async () => {
  const record = sherlock(3, false);
  const { code, tokens } = await dealOnServer(stage.server, record, NAMES.en.slice(0, 3));
  const page = await stage.open(`/r/${code}`, { ...SMALL, stored: { token: tokens[0] } });
  await makeMove(page, `suspect:${record.setup.culprit}`);
  await sees(page.locator('[data-winner]'));
  expect([await scrollTop(page), await focused(page)]).toEqual([0, 'H1']);

  const replay = page.locator('a[href^="#/m/"]');
  const href = await replay.getAttribute('href');
  for (const goBack of [
    () => page.goBack(),
    () => page.getByRole('link', { name: 'Back', exact: true }).click(),
  ]) {
    await replay.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const top = await scrollTop(page);
    expect(top).toBeGreaterThan(0);
    await replay.click();
    await sees(heading(page, /Review/));
    expect([await scrollTop(page), await focused(page)]).toEqual([0, 'H1']);
    await goBack();
    await expect.poll(async () => [await scrollTop(page), await focused(page)]).toEqual([top, href]);
  }

  await page.locator('button:has(.lucide-sliders-horizontal)').click();
  await sees(page.locator('[data-code]'));
  expect([await scrollTop(page), await focused(page)]).toEqual([0, 'H1']);
});

test('Back unfolds what was unfolded, and a link to a page seen before opens it afresh', async () => {
  const page = await stage.open('/solo/mission007', SMALL);
  await unfold(page);
  await toBottom(page);
  const learn = page.locator('a[href="#/mission007/learn"]');
  const top = await scrollTop(page);
  await learn.click();
  await learn.waitFor({ state: 'detached' });
  await page.goBack();
  await expect
    .poll(async () => [await scrollTop(page), await focused(page)])
    .toEqual([top, '#/mission007/learn']);

  await learn.click();
  await learn.waitFor({ state: 'detached' });
  await page.evaluate(() => location.assign('#/solo/mission007'));
  await sees(learn);
  expect([await scrollTop(page), await focused(page)]).toEqual([0, 'H1']);
});

test('the focus follows a swap to the hand, and then to the sheet', async () => {
  const played = sherlock(2, false);
  const record = { ...played, setup: { ...played.setup, first: 0 }, moves: [] };
  const stored = { 'room:solo-sherlock13': savedMatch(record, atDevice('Ann')) };
  const page = await stage.open('/solo/sherlock13', { ...DEVICES.laptop, stored });
  await makeMove(page, 'side:left');
  await expect.poll(() => focused(page)).toMatch(/^card:/);
  await makeMove(page, await focused(page));
  await expect.poll(() => focused(page)).toMatch(/^symbol:/);
});

test('the first page does not move when the list of rooms arrives', async () => {
  const { page } = await asGuest(SMALL);
  await page.waitForFunction(() => localStorage.getItem('parlour:own-games')?.includes('Tom'));
  let answer;
  const isAllowed = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route('**/api/profile/games', (route) => isAllowed.then(() => route.continue()));
  await page.goto(stage.server.url);
  const top = async () => (await button(page, 'With friends').first().boundingBox()).y;
  await page.evaluate(() => document.fonts.ready);
  await sees(heading(page, 'My games'));
  const before = await top();
  await Promise.all([page.waitForResponse('**/api/profile/games'), answer()]);
  expect(await top()).toBe(before);
});
