import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atDevice, button, dealOnServer, makeMove, savedMatch, spot } from '../support/app.ts';
import { finishedMatches, NAMES, sherlock } from '../support/scenes.ts';
import { touch } from '../support/touch.ts';
import { chooseFile, downloaded, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();
const link = (page, name) => page.getByRole('link', { name }).first();

test('two strangers meet through quick play, cannot type to each other, and both ratings move', async () => {
  const pages = [];
  for (const name of ['Mina', 'Tom']) {
    const page = await stage.open('/', { stored: { name } });
    if (pages.length > 0) await seesText(page, '1 waiting');
    await touch(link(page, 'Quick play'));
    await seesText(page, name);
    pages.push(page);
  }
  await Promise.all(pages.map((page) => sees(spot(page, 'hand'))));
  const loser = await Promise.any(pages.map((page) => sees(heading(page, 'Your turn')).then(() => page)));
  const winner = pages.find((page) => page !== loser);
  await winner.locator('button:has(.lucide-message-circle)').click();
  await sees(winner.getByRole('dialog'));
  expect(await winner.getByRole('textbox').count()).toBe(0);
  await winner.keyboard.press('Escape');
  const own = await loser.locator('[data-spot^="card:"]').first().getAttribute('data-spot');
  await makeMove(loser, own.replace('card', 'suspect'));
  await seesText(winner, /Provisional rating 1,?\d{3} \(\+\d+\)/);
  await seesText(loser, /Provisional rating \d{3} \([-−]\d+\)/);
});

test('someone alone in quick play is offered bots, which are labelled', async () => {
  const page = await stage.open('/quick/mission007', { before: (context) => context.clock.install() });
  await seesText(page, 'Only you are waiting');
  expect(await button(page, /Play bots/).count()).toBe(0);
  await page.clock.fastForward(15_000);
  await touch(button(page, /Play bots/));
  await expect.poll(() => page.getByRole('img', { name: 'bot', exact: true }).count()).toBe(2);
});

test('a profile follows its player to a second browser, with its games, and neither loses its history', async () => {
  const [first, second] = finishedMatches(NAMES.en);
  const settings = { turnMs: 86_400_000 };
  const { tokens } = await dealOnServer(stage.server, sherlock(3, false), NAMES.en.slice(0, 3), settings);
  const stored = { token: tokens[0], name: 'Mina', history: [first], ladder: { sherlock13: 3 } };
  const phone = await stage.open('/me', { stored });
  await touch(button(phone, /Link for recovery/));
  const recovery = await phone.locator('[data-link]').textContent();
  const laptop = await stage.open('/', { stored: { history: [second], ladder: { mission007: 5 } } });
  await laptop.goto(recovery);
  await seesText(laptop, 'Mina');
  await touch(button(laptop, 'Use it here'));
  await seesText(laptop, '3/9');
  await phone.reload();
  for (const page of [laptop, phone]) {
    for (const text of ['Mina', '3/9', '5/10']) await seesText(page, text);
    await expect.poll(() => page.getByText(/^1\s*played$|^played\s*1$/).count()).toBe(2);
  }
  await laptop.goto(`${stage.server.url}/#/`);
  await expect.poll(() => laptop.title()).toContain('(1)');
  await touch(link(laptop, /Your turn · Sherlock 13/));
  await sees(heading(laptop, 'Your turn'));

  await touch(button(phone, 'Delete it from the server'));
  await touch(button(phone, 'Delete'));
  await seesText(phone, 'no longer has your profile');
  await laptop.goto(recovery);
  await seesText(laptop, 'no such profile');
  expect(await button(laptop, 'Use it here').count()).toBe(0);
});

test('a profile’s file brings it all to another browser, however the file was saved', async () => {
  const stored = { name: '민아', history: finishedMatches(NAMES.en), ladder: { sherlock13: 3 } };
  const page = await stage.open('/me', { stored });
  const text = readFileSync(await downloaded(page, () => button(page, /Save it all/).click()), 'utf8');
  const other = await stage.open('/me');
  await sees(button(other, /Save it all/));
  await chooseFile(other, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  for (const shown of ['민아', '3/9']) await seesText(other, shown);
  await link(other, 'Past matches').click();
  await expect.poll(() => other.locator('[href^="#/m/"]').count()).toBe(2);
});

test('a win on the ladder offers the next opponent, and no later one', async () => {
  const record = sherlock(2, false);
  const room = savedMatch(record, atDevice('Mina'), { level: 'rung/1' });
  const page = await stage.open('/ladder/sherlock13/1', { stored: { 'room:ladder-sherlock13': room } });
  await makeMove(page, `suspect:${record.setup.culprit}`);
  await touch(link(page, 'Next: Old Briar'));
  await sees(spot(page, 'hand'));
  await seesText(page, 'Old Briar');
  await page.goto(`${stage.server.url}/#/ladder/sherlock13/3`);
  await seesText(page, 'So far: 1 of 9');
});

test('only the first attempt at a daily mission counts', async () => {
  const page = await stage.open('/mission007/daily/2026-12-24', {
    stored: {
      'mission007-daily': {
        '2026-12-24': {
          matchId: 'first',
          at: 1,
          begunOn: '2026-12-24',
          outcome: { cardsLeft: 4, piles: [true] },
        },
      },
    },
  });
  await touch(button(page, /for practice/));
  await touch(button(page, 'Begin'));
  await sees(spot(page, 'pad'));
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('parlour:mission007-daily')).data);
  expect(stored['2026-12-24']).toMatchObject({ matchId: 'first', outcome: { cardsLeft: 4 } });
});
