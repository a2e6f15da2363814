import { expect, test } from 'vitest';
import { readCases } from '../support/cases.ts';
import { DAWDLED } from '../support/records.ts';
import { mission } from '../support/scenes.ts';
import {
  button,
  choose,
  chooseFile,
  currentRoute,
  downloaded,
  heading,
  link,
  makeMove,
  openApp,
  press,
  reload,
  role,
  sees,
  seesText,
  select,
  textsOf,
  type,
} from '../support/screens.ts';
import { THREE } from '../support/short-matches.ts';

const [{ input: record }] = readCases('sherlock13-records');
const [{ input: notes }] = readCases('sherlock13-notes');

const rows = select('main a[href^="#/m/"]');
const blunder = select('[data-grade=blunder]');

async function reopen(file) {
  await chooseFile(file);
  await sees(button('Save file'));
  history.back();
  await sees(rows);
}

async function review(file) {
  await openApp('/history');
  await chooseFile(file);
  await sees(heading('Review'));
}

test('a record keeps its names and its seat on another device, and has one row however often it is opened', async () => {
  const players = [
    { kind: 'person', name: 'Ada', level: null, left: false },
    { kind: 'person', name: '민준', level: null, left: false },
  ];
  const played = { id: 'played', game: record.game, players, winner: 1, record, seat: 1, at: 0 };
  await openApp('/m/played', { stored: { history: [played] } });
  const file = await downloaded(() => press('Save file'));
  await press(link('Back'));
  await sees(rows);
  await reopen(file.replace('Ada', 'Eve'));
  expect(textsOf(rows)).toEqual([expect.stringMatching(/민준 won.*Against +Ada/)]);

  await openApp('/history');
  await reopen(record);
  expect(textsOf(rows)).toEqual([expect.stringMatching(/Player 1 +Player 2/)]);
  await reopen(file);
  await reopen(record);
  expect(textsOf(rows)).toEqual([expect.stringMatching(/민준 won.*Against +Ada/)]);
  await press(rows);
  await sees(role('radio', '민준', undefined, { checked: true }));
  expect(JSON.parse(await downloaded(() => press('Save file')))).toEqual(JSON.parse(file));
});

test('a bad file is explained in Korean, and notes lead to the page that opens them', async () => {
  await openApp('/history', { language: 'ko' });
  await chooseFile(JSON.stringify(record).replace('"sherlock"', '"홈즈"'));
  await seesText('셜록 홈즈 또는 마이크로프트 홈즈');
  await type('{Escape}');
  await chooseFile(notes);
  await press(link('단서 시트로 가기'));
  await sees(heading(/단서 시트/));
  expect(currentRoute()).toMatch(/companion$/);
});

test('a record file opens in the viewer, and a broken one says what is wrong', async () => {
  await openApp('/history');
  await chooseFile('{"format":1,"game":"sherlock13","setup":');
  await seesText('The file stops here, unfinished.');
  await type('{Escape}');
  await chooseFile({
    format: 1,
    ...THREE,
    moves: [
      { seat: 0, type: 'ask-one', target: 1, symbol: 'eye' },
      { seat: 1, type: 'accuse', suspect: 'Irene Adler' },
    ],
  });
  await choose('As seen by', 'Player 2');
  await seesText(/Better: “Ask .*a wrong one loses/);
  await seesText('Player 1 never had enough to be certain.');
  await seesText('Player 2 accused before it was possible to be certain.');
});

test('a try can be left for its review before it ends', async () => {
  await review(DAWDLED);
  await sees(select('[aria-busy=false]'));
  await press('Try again from here');
  await press('Menu');
  await press(link('Back to the review'));
  await sees(blunder);
});

test('a match is tried again from any turn, through a reload, and leads back to its review', async () => {
  await review(DAWDLED);
  await press(select('button', blunder));
  await press('Try again from here');
  await sees(heading('Your turn'));
  await reload();
  await makeMove('suspect:adler');
  await sees(heading('You win!'));
  await press('Try that again');
  await makeMove('suspect:adler');
  await press(link('Back to the review'));
  await sees(blunder);
});

test("Mission 007's review lists each player's slips, and leads to the drill for one", async () => {
  const begun = mission(3);
  const slip = [
    { seat: 0, type: 'flip', at: 0 },
    { seat: 0, type: 'call', words: [7], at: 0 },
  ];
  await review({ ...begun, moves: [...begun.moves, ...slip] });
  await choose('Player', 'Player 2');
  await seesText('No wrong or late call in this match.');
  await choose('Player', 'Player 1');
  await press(/two spies/i);
  await sees(heading('Training'));
  await seesText('Drill: two spies after spy, on the way up');
});
