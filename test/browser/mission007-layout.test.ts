import { expect, test } from 'vitest';
import { atDevice, dealOnServer, iconButton, resume, savedMatch, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { longRound } from '../support/long-round.ts';
import { dealOf } from '../support/spoken-play.ts';
import { sees, setStage, stopClock, withFakeClock } from './stage.ts';

const stage = setStage();

const NAMES = {
  en: ['Mina', 'Tom', 'Jo', 'Alexandra Wilson', 'Sam', 'Lee'],
  ko: ['민아', '태호', '지수', '우리집 막내 박보검', '소라', '현우'],
};
const WORDS = ['abracadabra!', '배고파죽겠어요정말로진짜', 'good grief'];
const SIZES = [
  ...['small', 'sideways', 'small-tv', 'tv'].map((name) => ({
    name,
    viewport: DEVICES[name].viewport,
    text: '100%',
  })),
  { name: 'large-text', viewport: { width: 390, height: 720 }, text: '200%' },
];

/** Runs in the page. */
function findProblems() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const isOutside = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isCut = (element) => element.scrollWidth > element.clientWidth + 1;
  const report = (problem, selector, test) =>
    all(selector)
      .filter(test)
      .map((element) => `${problem}: ${element.textContent}`);
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...report('outside', 'button, [data-bubble], [data-status], h2', isOutside),
    ...report('cut', '[data-spot^="key:"], [data-bubble], [data-status]', isCut),
    ...report('too small', 'main button, [data-spot=pile]', ({ offsetHeight }) => offsetHeight < 32),
    ...report(
      'scrolls on a TV',
      'main section',
      (list) =>
        (innerWidth >= 1920 || (innerWidth >= 1280 && document.documentElement.matches('.display'))) &&
        list.scrollHeight > list.clientHeight,
    ),
  ];
}

async function fitsEverySize(page, state) {
  const problems = [];
  for (const { name, viewport, text } of SIZES) {
    await page.setViewportSize(viewport);
    await page.evaluate(async (fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      await document.fonts.ready;
      // Measured sizes settle within two frames. An observer reports once a frame, even while the clock is stopped.
      for (const _ of [1, 2])
        await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body));
    }, text);
    problems.push(...(await page.evaluate(findProblems)).map((problem) => `${state}, ${name}, ${problem}`));
  }
  expect.soft(problems).toEqual([]);
}

const open = (route, locale, options) => stage.open(route, { locale, reducedMotion: 'reduce', ...options });

test.each(['en', 'ko'])('the table, its calls and its recount fit every screen, in %s', async (locale) => {
  const match = savedMatch(longRound(60, { customWord: true }), atDevice(...NAMES[locale]));
  match.table.settings = { ...match.table.settings, words: WORDS };
  const page = await open('/solo/mission007', locale, {
    stored: { 'room:/solo/mission007': match },
    before: withFakeClock,
  });
  await resume(page);
  await spot(page, 'flip').click();
  await sees(page.locator('[data-status=call]'));
  await spot(page, `key:${WORDS[1]}`).click();
  await spot(page, 'key:cough').click();
  await fitsEverySize(page, 'table');

  await stopClock(page);
  await spot(page, 'seat:5').click();
  while ((await page.locator('[data-recount] h2 + p').count()) === 0) await page.clock.fastForward(1000);
  await fitsEverySize(page, 'recount');
});

test.each(['en', 'ko'])('playing aloud fits every screen, with a long recount, in %s', async (locale) => {
  const aloud = longRound(60, { judge: 'aloud' });
  const match = savedMatch(aloud, atDevice(...NAMES[locale]));
  const flat = await open('/mission007/aloud', locale, { stored: { 'room:/mission007/aloud': match } });
  await resume(flat);
  await fitsEverySize(flat, 'flat');

  const { code, tokens } = await dealOnServer(stage.server, aloud, NAMES[locale]);
  const display = await open(`/r/${code}/display`, locale);
  const phone = await open(`/r/${code}`, locale, { stored: { token: tokens[0] } });
  await resume(phone);
  await fitsEverySize(phone, 'aloud');
  await fitsEverySize(display, 'display');
  await phone.keyboard.press('Enter');
  for (const [state, page] of Object.entries({ blame: phone, 'display-blame': display })) {
    await sees(page.locator('[data-blame]'));
    await fitsEverySize(page, state);
  }
});

test.each(['en', 'ko'])('training and lessons fit every screen, in %s', async (locale) => {
  const page = await open('/mission007/learn/custom-word', locale, { before: withFakeClock });
  await sees(spot(page, 'pad'));
  await fitsEverySize(page, 'lesson');
  await page.goto(`${stage.server.url}/#/mission007/train`);
  await sees(iconButton(page, 'play'));
  await stopClock(page);
  await iconButton(page, 'play').click();
  await fitsEverySize(page, 'training');
});

test.each([3, 5])('on a TV the pile hides none of %i players', async (players) => {
  const deal = dealOf(Array(players).fill(['spy', 'spy']));
  const { code } = await dealOnServer(stage.server, deal, NAMES.en.slice(0, players));
  const display = await open(`/r/${code}/display`, 'en', DEVICES['small-tv']);
  const pile = await spot(display, 'pile').boundingBox();
  for (const seat of await display.locator('[data-spot^="seat:"]').all()) {
    const { x, y, width, height } = await seat.boundingBox();
    expect(x + width < pile.x || x > pile.x + pile.width || y + height < pile.y).toBe(true);
  }
});

test('at 320 px, a long custom word leaves most of the screen to the recount', async () => {
  const deal = dealOf([['two-phones', 'two-phones', 'spy'], ['spy']], { customWord: true, judge: 'referee' });
  deal.moves = [WORDS[1], WORDS[0]].flatMap((word) => [
    { seat: 0, type: 'flip', at: 0 },
    { seat: 0, type: 'call', words: [word, word], at: 0 },
  ]);
  const match = savedMatch({ ...deal, moves: deal.moves.slice(0, -1) }, atDevice(NAMES.ko[3]));
  match.table.settings = { ...match.table.settings, words: WORDS };
  const viewport = { width: 320, height: 560 };
  const page = await open('/solo/mission007', 'ko', { viewport, stored: { 'room:/solo/mission007': match } });
  await resume(page);
  for (const _ of [1, 2]) await spot(page, `key:${WORDS[0]}`).click();
  await sees(page.locator('[data-recount] h2 + p'));
  const board = page.locator('[data-recount] section');
  expect(
    await board.evaluate((list) => [list.clientHeight > 280, list.scrollHeight - list.clientHeight]),
  ).toEqual([true, 0]);
});
