import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';
import { button, dealOnServer, resume, spot } from '../support/app.ts';
import { notice, pointOf, touch, touchAt } from '../support/touch.ts';
import {
  choose,
  heading,
  scrolls,
  sees,
  seesText,
  setStage,
  stopClock,
  watchTexts,
  withFakeClock,
} from './stage.ts';

const stage = setStage();

/** A player takes a moment to flip. A quicker touch is dropped, as a bounce or as meant for the screen before. */
const due = (page, kind) => (kind === 'call' ? sees : notice)(page.locator(`[data-status=${kind}]`));
const tap = (page, name) => spot(page, name).tap();

/** Phones at a match with this deal, once the first player may lead. No limit runs out, however slow the machine. */
async function seated(stacks, options = {}) {
  const names = ['Ann', 'Bo', 'Cy'].slice(0, stacks.length);
  const record = {
    game: 'mission007',
    options: { ...DEFAULT_OPTIONS, players: stacks.length, limitMs: 600_000, ...options },
    setup: { first: 0, stacks },
  };
  const { code, tokens } = await dealOnServer(stage.server, record, names);
  // Every phone's date is five minutes off, and jumps at each reading.
  const before = (context) =>
    context.addInitScript(
      'const real = Date.now; Date.now = () => real() + (Math.random() < 0.5 ? 3e5 : -3e5);',
    );
  const pages = await Promise.all(
    tokens.map((token) => stage.open(`/r/${code}`, { stored: { token }, before })),
  );
  await Promise.all(pages.map((page) => sees(button(page, /^(Resume|Begin)$/))));
  return { code, pages, begin: () => resume(pages[0]) };
}

async function turn(page, kind, ...words) {
  await due(page, kind);
  await tap(page, 'flip');
  await due(page, 'call');
  for (const word of words) await tap(page, `key:${word}`);
}

test('three phones play to a winner, by touch and by keys, with a pad that never moves', async () => {
  const stacks = [
    ['phone', 'spy', 'spy'],
    ['phone', 'spy', 'spy'],
    ['spy', 'spy', 'spy'],
  ];
  const { code, pages, begin } = await seated(stacks, { customWord: true });
  const [ann, bo, cy] = pages;
  await begin();
  const pad = await spot(ann, 'pad').boundingBox();
  expect(await scrolls(ann)).toBe(false);

  await turn(ann, 'lead', 'meow');
  await turn(bo, 'flip', 'cough');
  await sees(ann.locator('[data-bubble]').getByText('ahem'));
  const hasShown = await watchTexts(ann);
  await tap(ann, 'seat:1');
  await hasShown('Got them!');

  await turn(bo, 'lead', 1);
  await turn(cy, 'flip', 2);
  await due(ann, 'flip');
  expect(await spot(ann, 'pad').boundingBox()).toEqual(pad);
  await turn(ann, 'flip', 3);
  await turn(bo, 'flip', 4);
  await turn(cy, 'flip', 5);
  await due(ann, 'flip');
  await ann.keyboard.press('Space');
  await due(ann, 'call');
  await ann.keyboard.press('6');
  await sees(heading(cy, 'Ann wins!'));
  const { moves } = (await stage.server.request(`/api/rooms/${code}/record`)).body;
  expect(moves.filter(({ type }) => type === 'challenge')).toHaveLength(1);
});

test('a fast double tap counts twice, a bounced flip once, and flipping when skipped costs the pile', async () => {
  const { pages, begin } = await seated([
    ['two-phones', 'spy'],
    ['spy', 'spy'],
    ['spy', 'spy'],
  ]);
  const [ann, bo] = pages;
  await begin();
  const touchTwice = (name) =>
    spot(ann, name).evaluate((key) => {
      // Both are stamped with their time before either is handled.
      const touches = [1, 2].map(() => new PointerEvent('pointerdown', { bubbles: true }));
      for (const down of touches) key.dispatchEvent(down);
    });
  await touchTwice('flip');
  await due(ann, 'call');
  await touchTwice('key:cough');
  await sees(bo.locator('[data-bubble]').getByText('ahem ahem'));
  expect(await spot(ann, 'key:1').evaluate((key) => getComputedStyle(key).touchAction)).toBe('pinch-zoom');
  const hasShown = await watchTexts(ann);
  await tap(bo, 'flip');
  await hasShown('Out of turn!');
  await hasShown('Bo flipped when skipped.');
});

test("a player's own flip and call show while the server is still silent", async () => {
  const { pages, begin } = await seated([
    ['spy', 'spy'],
    ['spy', 'spy'],
  ]);
  const [ann, bo] = pages;
  const whileFrozen = async (check) => {
    stage.server.child.kill('SIGSTOP');
    await check().finally(() => stage.server.child.kill('SIGCONT'));
  };
  await begin();
  await due(ann, 'lead');
  await whileFrozen(() => tap(ann, 'flip').then(() => sees(ann.locator('[data-incoming]'))));
  await due(ann, 'call');
  expect(await ann.locator('[data-incoming]').count()).toBe(0);
  await whileFrozen(() => tap(ann, 'key:1').then(() => sees(ann.locator('[data-bubble]').getByText('1'))));
  await due(bo, 'flip');
});

test('three phones and a display play aloud, and two who tap one name agree', async () => {
  const { code, pages, begin } = await seated(
    [
      ['spy', 'spy'],
      ['two-spies', 'spy'],
      ['gun', 'spy'],
    ],
    { judge: 'aloud', limitMs: 1000 },
  );
  const [ann, bo, cy] = pages;
  const display = await stage.open(`/r/${code}/display`, {
    viewport: { width: 1920, height: 1080 },
    isMobile: false,
  });
  await begin();
  await sees(display.getByRole('img', { name: 'QR code of the room’s link' }));
  await touch(spot(ann, 'flip'));
  await sees(bo.locator('[data-card=spy]'));
  await touch(spot(bo, 'flip'));
  await sees(display.locator('[data-card=two-spies]'));
  expect(await display.locator('[aria-current]').count()).toBe(0);
  await touch(button(cy, 'Challenge!'));
  await seesText(display, '2, 3');
  const [annHasShown, displayHasShown] = await Promise.all([ann, display].map(watchTexts));
  const second = await pointOf(button(ann, 'Bo'));
  await touch(button(cy, 'Bo'));
  await annHasShown('To Bo.');
  await touchAt(ann, second);
  await displayHasShown('To Bo.');
  await displayHasShown('Guilty!');
  await due(bo, 'lead');
  await touch(spot(bo, 'flip'));
  await sees(cy.locator('[data-card=spy]'));
  await touch(spot(cy, 'flip'));
  await sees(ann.locator('[data-card=gun]'));
  await touch(spot(ann, 'flip'));
  await sees(heading(display, 'Ann wins!'));
});

test('a whole match aloud on one touch device, where two fingers can land at once', async () => {
  const page = await stage.open('/mission007/aloud', {
    viewport: { width: 820, height: 1180 },
    before: withFakeClock,
  });
  await choose(page, 'Players', '2');
  await choose(page, 'Cards each', '5');
  await choose(page, 'Who starts', 'Player 1');
  await button(page, 'Start').click();
  const centre = async (name, id) => {
    const { x, y, width, height } = await spot(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  await notice(spot(page, 'challenge:1'));
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [await centre('flip:0', 0), await centre('challenge:1', 1)];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sees(page.locator('[data-blame] li'));
  await notice(button(page, 'Player 2'));
  const culprit = await pointOf(button(page, 'Player 2'));
  const hasShown = await watchTexts(page);
  await stopClock(page);
  for (const _ of [1, 2]) await touchAt(page, culprit);
  await page.clock.resume();
  await hasShown('Guilty!');

  const stacks = [4, 6];
  let seat = 1;
  while (!stacks.includes(0)) {
    await touch(spot(page, `flip:${seat}`));
    await sees(spot(page, `flip:${seat}`).getByText(`${--stacks[seat]}`, { exact: true }));
    if (!(await spot(page, 'pile').getAttribute('data-card')).startsWith('two')) seat = 1 - seat;
  }
  await sees(heading(page, `Player ${stacks.indexOf(0) + 1} wins!`));
});

test('every number and the cough has a clip that is not silent', async () => {
  const page = await stage.open('/');
  const urls = (await (await fetch(`${stage.server.url}/sw.js`)).text()).match(/assets\/[\w-]+\.mp3/g);
  const loudness = await page.evaluate(
    (clips) =>
      Promise.all(
        clips.map(async (url) => {
          const samples = (
            await new OfflineAudioContext(1, 1, 22_050).decodeAudioData(
              await (await fetch(url)).arrayBuffer(),
            )
          ).getChannelData(0);
          return Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length);
        }),
      ),
    urls,
  );
  expect(loudness).toHaveLength(21);
  expect(Math.min(...loudness)).toBeGreaterThan(0.03);
});
