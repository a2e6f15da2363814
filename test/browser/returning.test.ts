import { expect, test } from 'vitest';
import { atDevice, button, dealOnServer, makeMove, savedMatch, spot } from '../support/app.ts';
import { NAMES, sherlock } from '../support/scenes.ts';
import { touch } from '../support/touch.ts';
import { heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();
const link = (page, name) => page.getByRole('link', { name }).first();

test('two strangers meet through quick play, cannot type to each other, and both ratings move', async () => {
  const pages = [];
  for (const name of ['Mina', 'Tom']) {
    const page = await stage.open('/', { stored: { name } });
    if (pages.length > 0) await seesText(page, '1 waiting');
    else await page.getByText('More ways to play').click();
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

test('a result shows in another tab at once, and follows the link to a second browser with its replay and seats', async () => {
  const record = sherlock(3, false);
  const { tokens } = await dealOnServer(stage.server, record, NAMES.en.slice(0, 3), { turnMs: 86_400_000 });
  const stored = {
    token: tokens[0],
    name: 'Mina',
    'room:/solo/sherlock13': savedMatch(record, atDevice('Mina')),
  };
  const phone = await stage.open('/history', { stored });
  await seesText(phone, 'Matches that you finish will be here');
  const tab = await phone.context().newPage();
  await tab.goto(`${stage.server.url}/#/solo/sherlock13`);
  await makeMove(tab, `suspect:${record.setup.culprit}`);
  await seesText(phone, 'Mina won');

  await phone.goto(`${stage.server.url}/#/me`);
  await button(phone, /Link for recovery/).click();
  const recovery = await phone.locator('[data-link]').textContent();
  await seesText(phone, 'copy is up to date');
  const laptop = await stage.open('/');
  await laptop.goto(recovery);
  await touch(button(laptop, 'Use it here'));
  await link(laptop, 'Past matches').click();
  await link(laptop, /Mina won/).click();
  await sees(heading(laptop, 'Sherlock 13 · Review'));
  await laptop.goto(`${stage.server.url}/#/`);
  await touch(link(laptop, /Your turn · Sherlock 13/));
  await sees(heading(laptop, 'Your turn'));
});
