import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button } from '../support/app.ts';
import { readCases } from '../support/cases.ts';
import { parlour } from '../support/cli.ts';
import { temporaryFolder } from '../support/server.ts';
import { chooseFile, downloaded, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();
const [{ input: record }] = readCases('sherlock13-records');
const [{ input: notes }] = readCases('sherlock13-notes');

const rows = (page) => page.locator('main a[href^="#/m/"]');

async function reopen(page, file) {
  await chooseFile(page, file);
  await sees(button(page, 'Save file'));
  await page.goBack();
  await sees(rows(page));
}

test('a record keeps its names and its seat on another device, and has one row however often it is opened', async () => {
  const players = [
    { kind: 'person', name: 'Ada', level: null, left: false },
    { kind: 'person', name: '민준', level: null, left: false },
  ];
  const played = { id: 'played', game: record.game, players, winner: 1, record, seat: 1, at: 0 };
  const own = await stage.open('/m/played', { stored: { history: [played] } });
  const file = readFileSync(await downloaded(own, () => button(own, 'Save file').click()), 'utf8');
  await own.getByRole('link', { name: 'Back' }).click();
  await reopen(own, file.replace('Ada', 'Eve'));
  expect(await rows(own).allTextContents()).toEqual([expect.stringContaining('Ada, 민준')]);

  const other = await stage.open('/history');
  await reopen(other, record);
  expect(await rows(other).allTextContents()).toEqual([expect.stringContaining('Player 1, Player 2')]);
  await reopen(other, file);
  await reopen(other, record);
  expect(await rows(other).allTextContents()).toEqual([expect.stringContaining('Ada, 민준')]);
  await rows(other).click();
  await sees(other.getByRole('radio', { name: '민준', checked: true }));
  const again = readFileSync(await downloaded(other, () => button(other, 'Save file').click()), 'utf8');
  expect(JSON.parse(again)).toEqual(JSON.parse(file));
});

test('a bad file is explained in Korean, and notes lead to the page that opens them', async () => {
  const page = await stage.open('/history', { locale: 'ko' });
  await chooseFile(page, JSON.stringify(record).replace('"sherlock"', '"홈즈"'));
  await seesText(page, '셜록 홈즈 또는 마이크로프트 홈즈');
  await page.keyboard.press('Escape');
  await chooseFile(page, notes);
  await page.getByRole('link', { name: '단서 시트로 가기' }).click();
  await sees(heading(page, /단서 시트/));
  expect(page.url()).toMatch(/companion$/);
});

test.each([
  ['sherlock13', 'python3 examples/bot.py', 'sharp', 'examples/bot.py, sharp'],
  ['mission007', 'python3 examples/mission007.py', 'ace', 'mission007.py, ace'],
])("an arena's match of %s opens, with its players' names", async (game, program, level, names) => {
  const folder = temporaryFolder();
  await parlour(['arena', program, level, '--game', game, '--games', '1', '--records', folder]);
  const page = await stage.open('/history');
  await reopen(page, readFileSync(`${folder}/match-0001.json`, 'utf8'));
  expect(await rows(page).allTextContents()).toEqual([expect.stringContaining(names)]);
});
