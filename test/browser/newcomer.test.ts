import { expect, onTestFinished, test } from 'vitest';
import { dailyCase } from '../../src/games/sherlock13/cases.ts';
import { button, iconButton, makeMove, spot } from '../support/app.ts';
import { serveStatic } from '../support/browser.ts';
import { readCases } from '../support/cases.ts';
import { parlour } from '../support/cli.ts';
import { TestServer } from '../support/server.ts';
import { touch } from '../support/touch.ts';
import { choose, chooseFile, downloaded, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

/** What the learner does in each lesson. `next` is the button; anything else is a spot on the table. */
const LESSONS = {
  'sherlock13/learn/basics':
    'next next symbol:skull next next cell:1:skull next next cell:1:necklace next suspect:adler next',
  'sherlock13/learn/swap': 'next side:left card:baynes cell:1:badge next next',
  'sherlock13/learn/expert': 'next next next cell:1:eye cell:1:eye next',
  'sherlock13/learn/choosing': 'next next cell:1:eye next next next',
  'sherlock13/learn/telling': 'next cell:1:fist next next cell:1:skull next',
  'sherlock13/learn/risking': 'next cell:1:skull next next suspect:adler next',
  'mission007/learn/basics':
    'flip key:1 flip key:4,key:5 flip key:cough flip key:4 next flip next flip key:cough,key:cough next flip key:2 next',
  'mission007/learn/challenges': 'flip key:1 next seat:2 next flip key:2 next next',
  'mission007/learn/custom-word': 'flip key:meow flip key:meow,key:meow seat:2 next',
};

test.each(Object.entries(LESSONS))('the lesson %s can be finished', async (route, script) => {
  const page = await stage.open(`/${route}`, { before: (context) => context.clock.install() });
  const isMission = route.startsWith('mission');
  // The page's clock is fake, so the scripted players are hurried until it is the learner's move.
  const hurryTo = async (locator) => {
    while ((await locator.count()) === 0) await page.clock.runFor(500);
  };
  for (const act of script.split(' ')) {
    await hurryTo(page.locator(act === 'next' ? '[data-step] button' : '[data-step][data-awaits]'));
    if (act === 'next') await page.locator('[data-step] button').click();
    else
      for (const name of act.split(',')) await (isMission ? touch(spot(page, name)) : makeMove(page, name));
    await page.clock.runFor(350);
  }
  await seesText(page, 'Lesson done!');
  await page.getByRole('link', { name: 'Play the easiest bots' }).click();
  await sees(spot(page, isMission ? 'pad' : 'hand'));
});

test('a wrong try gets a reason, the clock waits, and a lesson resumes where it was left', async () => {
  const page = await stage.open('/mission007/learn/basics', {
    locale: 'ko',
    before: (context) => context.clock.install(),
  });
  await touch(spot(page, 'flip'));
  await page.clock.runFor(60_000);
  await touch(spot(page, 'key:2'));
  await seesText(page, '라운드는 언제나 1부터 시작해요.');
  await button(page, '이 레슨 건너뛰기').click();
  await page.getByRole('link', { name: /2단계부터 이어서/ }).click();
  await touch(spot(page, 'key:1'));
  await seesText(page, '속으로 같이 세어 보세요');
});

test('the companion follows turns, survives a reload, hides, and exports what solve reads', async () => {
  const page = await stage.open('/sherlock13/companion');
  await choose(page, 'Players', '2');
  await page.getByRole('switch', { name: 'Expert rules' }).click();
  for (const card of ['moran', 'adler', 'baynes', 'watson', 'hudson'])
    await page.locator(`[data-pick=${card}]`).click();
  await button(page, 'Begin').click();
  await spot(page, 'cell:1:book').click();
  await button(page, '2').click();
  await spot(page, 'cell:0:skull').click();
  // Moran is silent, so the answer is filled in as 1.
  await button(page.getByRole('group', { name: 'Answer' }), /\d/).click();
  await spot(page, 'side:left').click();
  await page.locator('[data-pick=mycroft]').click();
  await page.locator('[data-pick=watson]').click();
  await page.reload();
  await button(page, 'Hide').click();
  expect(await page.locator('[data-spot]').count()).toBe(0);
  await button(page, /Tap to show/).click();
  expect(await page.getByText('%').count()).toBe(0);
  await button(page, 'Menu').click();
  const file = await downloaded(page, () => button(page, 'Save the notes as a file').click());
  const { places, deals } = JSON.parse((await parlour(['solve', file, '--json'])).stdout);
  expect([places.mycroft.seats[0], places.watson.left]).toEqual([deals, deals]);
  await page.keyboard.press('Escape');
  await spot(page, 'answer').click();
  await seesText(page, 'Player 2 asked You about skulls: 1.');
});

test('the companion mends the printed sheet that contradicts itself, and can undo that', async () => {
  const page = await stage.open('/sherlock13/companion');
  await chooseFile(
    page,
    readCases('sherlock13-notes').find(({ name }) => name.includes('rulebook') && name.includes('no deal'))
      .input,
  );
  await button(page, /No deal fits/).click();
  expect(await button(page, /^Edit entry/).count()).toBe(4);
  await page.locator('dialog summary').first().click();
  await button(page, 'Use').first().click();
  await button(page, /No deal fits/).waitFor({ state: 'detached' });
  await button(page, 'Undo').click();
  await sees(button(page, /No deal fits/));
});

test('the daily case gives hints, counts a streak, and shares no spoiler', async () => {
  const solved = { wrong: [], hints: 0, solvedOn: '2027-01-04' };
  const page = await stage.open('/sherlock13/daily', {
    stored: { 'sherlock13-daily': { '2027-01-04': solved } },
    timezoneId: 'Asia/Seoul',
    permissions: ['clipboard-read', 'clipboard-write'],
    before: (context) => context.clock.setFixedTime('2027-01-04T16:00Z'),
  });
  const { culprit, notes } = dailyCase('2027-01-05');
  const accuse = async (suspect) => {
    await spot(page, `suspect:${suspect}`).click();
    await button(page, 'Accuse').click();
  };
  await button(page, 'Hint').click();
  await button(page, 'Next').click();
  await button(page, 'Close').click();
  await accuse(notes.hand[0]);
  await accuse(culprit);
  await seesText(page, '2 days in a row');
  await button(page, 'Share, without spoilers').click();
  await seesText(page, 'Result copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Parlour · Daily case 2027-01-05\n★★☆☆☆☆☆ 💡💡❌✅\n🔥 2 days in a row',
  );
  await button(page, 'Difficulty 7 of 7').click();
  await sees(heading(page, 'Practice'));
});

test('after one visit both games play with the server stopped, and a match outlasts its tab', async () => {
  const server = await TestServer.start();
  const first = await stage.open('/', { origin: server.url, serviceWorkers: 'allow' });
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  const visit = async (route) => {
    const page = await first.context().newPage();
    await page.goto(`${server.url}/#${route}`);
    return page;
  };
  const sherlock = await visit('/solo/sherlock13?easy');
  await makeMove(sherlock, 'symbol:eye');
  await seesText(sherlock, /^(Ada|Ben) (asked|accused)/);
  const hand = await spot(sherlock, 'hand').textContent();
  await sherlock.close();
  const again = await visit('/');
  await seesText(again, 'none can be reached');
  await again.getByRole('link', { name: 'Resume' }).click();
  expect(await spot(again, 'hand').textContent()).toBe(hand);

  const mission = await visit('/solo/mission007');
  await choose(mission, 'Who starts', 'Ada');
  await button(mission, 'Start').click();
  await sees(mission.locator('[data-card]'));
  for (const route of [
    '/sherlock13/daily',
    '/sherlock13/companion',
    '/sherlock13/learn/basics',
    '/mission007/train',
    '/mission007/aloud',
  ])
    expect(await (await visit(route)).locator('h1').textContent()).not.toContain('reload');
});

test('on a static host, under any path, it hides what needs a server and plays the rest', async () => {
  const host = await serveStatic('/some/where/');
  onTestFinished(host.close);
  const page = await stage.open('/', { origin: host.url.slice(0, -1) });
  await seesText(page, 'Rooms for friends need a Parlour server');
  expect(await button(page, 'With friends').count()).toBe(0);
  await page.getByRole('link', { name: 'Play bots' }).first().click();
  await choose(page, 'Who starts', 'Ada');
  await button(page, 'Start').click();
  await seesText(page, /^Ada asked/);
});

test('the first page is in the browser’s language, from our own origin, with at most 200 kB of script', async () => {
  const page = await stage.open('/', { locale: 'ko-KR' });
  await sees(heading(page, '셜록 13'));
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
  );
  expect(loaded.filter(({ name }) => !name.startsWith(stage.server.url))).toEqual([]);
  const scriptBytes = loaded
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
  expect(scriptBytes).toBeGreaterThan(0);
  expect(scriptBytes).toBeLessThanOrEqual(200_000);
  await button(page, 'English').click();
  await page.reload();
  await sees(heading(page, 'Sherlock 13'));
});

test.each(['en', 'ko'])('everything prints on one page of A4 and of Letter, in %s', async (locale) => {
  const page = await stage.open('/paper', { locale });
  await sees(iconButton(page, 'printer'));
  const kinds = await page.getByRole('group').first().getByRole('radio').all();
  expect(kinds).toHaveLength(5);
  for (const kind of kinds) {
    await kind.click();
    expect(
      await page
        .locator('main section > div')
        .first()
        .evaluate((leaf) => [leaf.scrollWidth - leaf.clientWidth, leaf.scrollHeight - leaf.clientHeight]),
    ).toEqual([0, 0]);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a table's card opens that table's own room, with the lessons one tap away", async () => {
  const printer = await stage.open('/paper');
  await choose(printer, 'What to print', 'Table cards');
  const [one, two] = await printer.locator('[data-link]').allTextContents();
  const scan = async (url) => {
    const page = await stage.open('/');
    await page.goto(url);
    await sees(page.getByRole('link', { name: 'Learn' }));
    return page.locator('[data-code]').textContent();
  };
  const codes = [await scan(one), await scan(one), await scan(two)];
  expect([codes[0] === codes[1], codes[0] === codes[2]]).toEqual([true, false]);
});

test('a lesson rings the button of the awaited move, and of no other', async () => {
  const page = await stage.open('/sherlock13/learn/basics', {
    stored: { lessons: { 'sherlock13/basics': 2 } },
  });
  await touch(spot(page, 'symbol:skull'));
  await sees(page.locator('[data-move][data-ringed]'));
  await touch(spot(page, 'symbol:bulb'));
  await sees(page.locator('[data-move="symbol:bulb"]:not([data-ringed])'));
  expect(await page.locator('[data-ringed]').getAttribute('data-spot')).toBe('symbol:skull');
});
