// What phones do differently is played here by stand-ins, which behave as their makers describe.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button } from '../support/app.ts';
import { touch } from '../support/touch.ts';
import { downloaded, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const KAKAOTALK =
  'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36 KAKAOTALK 10.8.0';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1';
const running = (script) => (context) => context.addInitScript(script);

test('a wake lock that needs a tap is taken at the first, once, and given back', async () => {
  const before = running(() => {
    if (location.href === 'about:blank') return;
    window.locks = [];
    let isTapped = false;
    addEventListener(
      'pointerdown',
      () => {
        isTapped = true;
      },
      true,
    );
    navigator.wakeLock.request = async () => {
      if (!isTapped) throw new DOMException('No tap', 'NotAllowedError');
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    };
  });
  const { code } = await stage.server.createRoom();
  const page = await stage.open(`/r/${code}/display`, { before });
  const held = () => page.evaluate(() => locks.filter(({ released }) => !released).length);
  await sees(page.locator('[data-code]'));
  expect(await held()).toBe(0);
  for (const _tap of [1, 2]) await touch(page.locator('[data-code]'));
  await expect.poll(held).toBe(1);
  await page.goto(`${stage.server.url}/#/`);
  await expect.poll(held).toBe(0);
});

test("an iPhone's silent mode is explained, and overridden only by choice", async () => {
  const page = await stage.open('/', {
    userAgent: IPHONE,
    before: running("navigator.audioSession = { type: 'auto' }"),
  });
  const session = () => page.evaluate('navigator.audioSession.type');
  await button(page, 'Settings').click();
  await seesText(page, 'Silent mode mutes it');
  expect(await session()).toBe('auto');
  await page.getByRole('switch', { name: 'Sound even in silent mode' }).click();
  await page.reload();
  await button(page, 'Settings').click();
  expect(await session()).toBe('playback');
  await page.getByRole('switch', { name: 'Sound', exact: true }).click();
  expect(await session()).toBe('auto');
});

test('inside KakaoTalk a file can be copied, or downloaded after all', async () => {
  const page = await stage.open('/mission007/train', {
    userAgent: KAKAOTALK,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const save = () => page.locator('button:has(.lucide-download)').click();
  await save();
  await seesText(page, 'stay in this app');
  await button(page, 'Copy the contents').click();
  await seesText(page, 'Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const file = await downloaded(page, () => button(page, 'Try here anyway').click());
  expect(copied).toBe(readFileSync(file, 'utf8'));
});

test('inside KakaoTalk, printing leads to the real browser', async () => {
  const page = await stage.open('/paper', { userAgent: KAKAOTALK });
  await page.locator('button:has(.lucide-printer)').click();
  await sees(heading(page, 'This app may not print'));
  // The navigation is noted and cancelled, so that no other program is asked to open.
  await page.evaluate(() =>
    navigation.addEventListener('navigate', (event) => {
      window.leftFor = event.destination.url;
      event.preventDefault();
    }),
  );
  await button(page, 'Open in my browser').click();
  expect(await page.evaluate('leftFor')).toBe(
    `kakaotalk://web/openExternal?url=${encodeURIComponent(page.url())}`,
  );
});
