import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { nameOnCard } from '../../src/web/features/room/cafe/card.ts';
import { iconButton } from '../support/app.ts';
import { choose, heading, sees, setStage } from './stage.ts';

const stage = setStage();
const LAPTOP = { viewport: { width: 1440, height: 900 }, isMobile: false };

const pageCount = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** The size and colour of everything on the page, as it would be printed. */
async function printedLook(page) {
  await page.emulateMedia({ media: 'print' });
  const look = await page.evaluate(async () => {
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    return [...document.querySelectorAll('html, main > section, main > section *')].map((element) => {
      const { color, backgroundColor, colorScheme, fill, fontSize } = getComputedStyle(element);
      return [element.clientHeight, color, backgroundColor, colorScheme, fill, fontSize].join();
    });
  });
  await page.emulateMedia({ media: null });
  return look;
}

test("the guides print the same, whatever the browser's colours and font size", async () => {
  const plain = await stage.open('/paper', LAPTOP);
  const other = await stage.open('/paper', { ...LAPTOP, colorScheme: 'dark' });
  const devTools = await other.context().newCDPSession(other);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await sees(iconButton(other, 'printer'));
  expect(await other.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe('32px');
  for (const guide of ['Sherlock 13 guide', 'Mission 007 guide']) {
    for (const page of [plain, other]) await choose(page, 'What to print', guide);
    expect(await printedLook(other)).toEqual(await printedLook(plain));
    expect(await pageCount(other, 'Letter')).toBe(1);
  }
});

test('any other page prints dark on light in dark mode', async () => {
  const page = await stage.open('/sherlock13/rules', { colorScheme: 'dark' });
  await sees(heading(page, 'Setting up'));
  await page.emulateMedia({ media: 'print' });
  const root = await page.evaluate(() => {
    const { color, colorScheme } = getComputedStyle(document.documentElement);
    return { colorScheme, brightest: Math.max(...color.match(/\d+/g).map(Number)) };
  });
  expect(root.colorScheme).toBe('light');
  expect(root.brightest).toBeLessThan(64);
});

test('the longest names of tables print whole on one page, with codes that can be read', async () => {
  const names = [
    'Terrace by the fountain, table 1',
    '이층창가쪽단체석안쪽에서두번째자리'.repeat(2).slice(0, 32),
    'שולחן ליד החלון בקומה השנייה 12!',
    'โต๊ะริมหน้าต่างชั้นสองฝั่งสวนหมายเลข 12',
  ];
  const page = await stage.open('/paper', { ...LAPTOP, deviceScaleFactor: 2 });
  await choose(page, 'What to print', 'Table cards');
  await page.getByLabel('Names of the tables').fill(names.join('\n'));
  await page.emulateMedia({ media: 'print' });
  for (const [index, name] of names.entries()) {
    const look = await heading(page, name).evaluate((title) => ({
      direction: getComputedStyle(title).direction,
      spills: title.scrollWidth > title.parentElement.clientWidth,
    }));
    expect(look).toEqual({ direction: index === 2 ? 'rtl' : 'ltr', spills: false });
    const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name }).screenshot());
    const { searchParams } = new URL(jsQR(new Uint8ClampedArray(data), width, height).data);
    expect(nameOnCard(searchParams)).toBe(name);
  }
  for (const format of ['A4', 'Letter']) expect(await pageCount(page, format), format).toBe(1);
});
