import { expect, test } from 'vitest';
import { readFixture, versionsOf } from '../support/fixtures.ts';
import { heading, sees, setStage } from './stage.ts';

const stage = setStage();

const withStorage = (items) => (context) =>
  context.addInitScript(
    (stored) =>
      location.href !== 'about:blank' &&
      localStorage.length === 0 &&
      Object.entries(stored).map(([key, text]) => localStorage.setItem(key, text)),
    items,
  );

// What each version's storage holds is checked in `test/screens/upgrades.test.ts`. This one needs a real IndexedDB.
test.each(versionsOf('browser.json'))("a browser's results of %s move into its database", async (version) => {
  const items = readFixture(version, 'browser');
  const page = await stage.open('/history', { before: withStorage(items) });
  const matches = page.locator('[href^="#/m/"]');
  const { length } = JSON.parse(items['parlour:history']).data;
  await expect.poll(() => matches.count()).toBe(length);
  expect(await page.evaluate(() => localStorage.getItem('parlour:history'))).toBeNull();
  await page.reload();
  await expect.poll(() => matches.count()).toBe(length);
  await matches.first().click();
  await sees(heading(page, /Review|복기/));
});
