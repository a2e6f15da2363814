import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';
import { REACTION_MS } from '../../src/web/platform/stray-taps.ts';
import { atDevice, button, resume, savedMatch, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { sherlock } from '../support/scenes.ts';
import { botMatch } from '../support/sherlock.ts';
import { notice, pointOf, TOUCH_MS, touch, touchAt } from '../support/touch.ts';
import { heading, sees, seesText, setStage, stopClock, withFakeClock } from './stage.ts';

const stage = setStage();

const open = (route, options) => stage.open(route, { ...DEVICES.phone, before: withFakeClock, ...options });

async function doubleTap(page, point) {
  await touchAt(page, point);
  await page.clock.runFor(120);
  await touchAt(page, point);
  await page.clock.resume();
}

/** Gives a way to read how many clicks have reached the app from here on. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener('click', () => window.clicks++);
  });
  return () => page.evaluate('clicks');
}

const mission = (stacks, options) => ({
  game: 'mission007',
  options: { ...DEFAULT_OPTIONS, players: stacks.length, limitMs: 600_000, ...options },
  setup: { first: 0, stacks },
});

test.each([TOUCH_MS, 450])(
  'the winning call, held for %i ms, presses nothing on the result',
  async (downMs) => {
    const match = savedMatch(mission([['spy'], ['spy']]), atDevice('Ann'), { level: 'rookie' });
    const page = await stage.open('/solo/mission007', {
      ...DEVICES.phone,
      stored: { 'room:/solo/mission007': match },
    });
    await resume(page);
    await touch(spot(page, 'flip'));
    await sees(page.locator('[data-status=call]'));
    const clicks = await countClicks(page);
    await touchAt(page, await pointOf(spot(page, 'key:1')), downMs);
    await notice(heading(page, 'You win!'));
    expect(await clicks()).toBe(0);
    await touch(page.getByRole('link', { name: 'First page' }));
    await page.waitForURL(/#\/$/);
  },
);

test('aloud, a Flip just after a challenge blames nobody', async () => {
  const stacks = [
    ['spy', 'spy'],
    ['spy', 'spy'],
  ];
  const match = savedMatch(mission(stacks, { judge: 'aloud' }), atDevice('Ann', 'Bo'));
  const page = await open('/mission007/aloud', { stored: { 'room:/mission007/aloud': match } });
  await resume(page);
  await touch(spot(page, 'flip:0'));
  await sees(page.locator('[data-card=spy]'));
  const hand = await pointOf(spot(page, 'challenge:1'));
  await stopClock(page);
  await touchAt(page, hand);
  await page.clock.runFor(120);
  const { x, y } = await button(page, 'Ann').boundingBox();
  await touchAt(page, { x: x + 20, y: y + 20 });
  await page.clock.runFor(REACTION_MS);
  await touchAt(page, await pointOf(button(page, 'Bo')));
  await seesText(page, /challenged\. To Bo\./);
});

test('a double tap acts once: on the dialog that it opens or closes, and on "Hide, and pass"', async () => {
  const { record } = botMatch({ players: 3, expert: false }, 3, () => ({ level: 'sharp' }));
  const match = savedMatch({ ...record, moves: [] }, atDevice('Ann', 'Bo', 'Cy'));
  const page = await open('/sherlock13/pass', { stored: { 'room:/sherlock13/pass': match } });
  const tapTwice = async (locator) => {
    await notice(locator);
    const point = await pointOf(locator);
    await stopClock(page);
    await doubleTap(page, point);
  };
  const dialog = page.getByRole('dialog');
  const footer = page.locator('footer');
  await tapTwice(button(footer, 'Ann'));
  await notice(dialog);
  const clicks = await countClicks(page);
  await tapTwice(dialog.getByRole('button').last());
  await tapTwice(button(footer, /^Hide/));
  await notice(button(footer, 'Bo'));
  expect([await dialog.count(), await clicks()]).toEqual([0, 2]);
});

test('a double click acts once, and keys and bare clicks act at once', async () => {
  const page = await open('/mission007/train', { hasTouch: false, isMobile: false });
  await page.getByRole('switch', { name: 'Extra time' }).click();
  await stopClock(page);
  await button(page, 'Start a run').click();
  await spot(page, 'key:1').click();
  // A screen reader's click comes with no pointer.
  await spot(page, 'key:2').evaluate((key) => key.click());
  await spot(page, 'key:3').press('Enter');
  const clicks = await countClicks(page);
  await spot(page, 'key:9').dblclick({ delay: TOUCH_MS });
  await seesText(page, 'You said “9”; the call was “4”.');
  expect(await clicks()).toBe(0);
});

test('cards that are being dealt across the sheet take none of its taps', async () => {
  const stored = { 'room:/solo/sherlock13': savedMatch(sherlock(3, false), atDevice('Mina')) };
  const page = await stage.open('/solo/sherlock13', { ...DEVICES.phone, stored });
  await sees(spot(page, 'hand'));
  const underCards = await page.locator('[data-spot^="card:"]').evaluateAll((cards) =>
    cards.map((card) => {
      card.style.animationName = 'none';
      card.getBoundingClientRect();
      card.style.cssText = 'animation-play-state: paused';
      const { x, y, width, height } = card.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest('[data-spot]').dataset.spot;
    }),
  );
  expect(underCards).toEqual(Array(4).fill(expect.stringMatching(/^suspect/)));
});
