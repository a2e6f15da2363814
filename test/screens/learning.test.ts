import { expect, test, vi } from 'vitest';
import { dailyCase } from '../../src/games/sherlock13/cases.ts';
import {
  chooseFile,
  downloaded,
  goTo,
  heading,
  hurryTo,
  link,
  makeMove,
  openApp,
  press,
  sees,
  seesText,
  select,
  spot,
  text,
  type,
  wait,
} from '../support/screens.ts';

/** What the learner does in each lesson. `next` is the button; anything else is a spot on the table. */
const LESSONS = {
  'sherlock13/learn/basics':
    'next next symbol:skull next next cell:1:skull next next cell:1:necklace next suspect:adler next',
  'sherlock13/learn/swap': 'next side:left card:baynes cell:1:badge next next',
  'sherlock13/learn/expert': 'next next next cell:1:eye cell:1:eye next',
  'sherlock13/learn/choosing': 'next next cell:2:eye next next next',
  'sherlock13/learn/telling': 'next cell:1:fist next next cell:1:skull next',
  'sherlock13/learn/risking': 'next cell:1:skull next next suspect:adler next',
  'mission007/learn/basics':
    'flip key:1 flip key:4,key:5 flip key:cough flip key:4 next flip next flip key:cough,key:cough next flip key:2 next',
  'mission007/learn/challenges': 'flip key:1 next seat:2 next flip key:2 next next',
  'mission007/learn/custom-word': 'flip key:meow flip key:meow,key:meow seat:2 next',
};

test.each(Object.entries(LESSONS))('the lesson %s can be finished', async (route, script) => {
  await openApp(`/${route}`, { now: 0 });
  const isMission = route.startsWith('mission');
  for (const act of script.split(' ')) {
    await hurryTo(select(act === 'next' ? '[data-step] button' : '[data-step][data-awaits]'), 500);
    if (act === 'next') await press(select('[data-step] button'));
    else for (const name of act.split(',')) await (isMission ? press(spot(name)) : makeMove(name));
    await wait(350);
  }
  await seesText('Lesson done!');
  await press(link('Play the easiest bots'));
  await sees(spot(isMission ? 'pad' : 'hand'));
});

test('a wrong try gets a reason, the clock waits, and a lesson resumes where it was left', async () => {
  await openApp('/mission007/learn/basics', { language: 'ko', now: 0 });
  await press(spot('flip'));
  await wait(60_000);
  await press(spot('key:2'));
  await hurryTo(text('라운드는 언제나 1부터 시작해요.'));
  await press('이 레슨 건너뛰기');
  await press(link(/2단계부터 이어서/));
  await press(spot('key:1'));
  await hurryTo(text('속으로 같이 세어 보세요'));
});

test('a lesson rings the button of the awaited move, and of no other', async () => {
  await openApp('/sherlock13/learn/basics', { stored: { lessons: { 'sherlock13/basics': 2 } } });
  await press(spot('symbol:skull'));
  await sees(select('[data-move][data-ringed]'));
  await press(spot('symbol:bulb'));
  await sees(select('[data-move="symbol:bulb"]:not([data-ringed])'));
  await expect
    .poll(() => select('[data-ringed]')().map(({ dataset }) => dataset.spot))
    .toEqual(['symbol:skull']);
});

test('training keeps a best and a weak spot, drills it, and moves to another device', async () => {
  await openApp('/mission007/train', { now: 0 });
  await press('Start a run');
  await type(...'12345678');
  await seesText('You said “8”; the call was “6”.');
  await sees(heading('7 cards · A new personal best!'));
  const file = await downloaded(() => press('Export'));
  await openApp('/mission007/train');
  await chooseFile(file);
  await press('Drill: spy after spy, just after a 7 or a 1');
  await sees(heading('Drill'));
  await type('9');
  await press('Again');
  await sees(heading('Drill'));
});

test('a training run counts when it is stopped, and when its page is left', async () => {
  await openApp('/mission007/train', { now: 0 });
  await press('Start a run');
  await type(...'123');
  await press('Stop');
  await sees(heading('3 cards · A new personal best!'));
  await press('Again');
  await type(...'1234');
  goTo('/');
  await sees(heading('Parlour'));
  history.back();
  await seesText('4 cards · 3 cards');
  await seesText('Your slips will be sorted here.');
});

async function accuse(suspect) {
  await press(spot(`suspect:${suspect}`));
  await press('Accuse');
}

test('the daily case gives hints, counts a streak, and shares no spoiler', async () => {
  await openApp('/sherlock13/daily', {
    stored: { 'sherlock13-daily': { '2027-01-04': { wrong: [], hints: 0, solvedOn: '2027-01-04' } } },
    timeZone: 'Asia/Seoul',
    now: '2027-01-04T16:00Z',
  });
  const { culprit, notes } = dailyCase('2027-01-05');
  await press('Hint');
  await press('Next');
  await press('Close');
  await accuse(notes.hand[0]);
  await accuse(culprit);
  await seesText('2 days in a row');
  await press('Share, without spoilers');
  await seesText('Result copied');
  expect(await navigator.clipboard.readText()).toBe(
    'Parlour · Daily case 2027-01-05\n★★☆☆☆☆☆ 💡💡❌✅\n🔥 2 days in a row',
  );
  await press('Difficulty 7 of 7');
  await sees(heading('Practice'));
});

test('a daily case shared in Seoul’s morning opens in America, and a later one says that it is not out', async () => {
  await openApp('/sherlock13/daily/2027-01-05', {
    now: '2027-01-05T08:00+09:00',
    timeZone: 'America/Los_Angeles',
  });
  await accuse(dailyCase('2027-01-05').culprit);
  await seesText('It joins your streak when its day begins');
  vi.setSystemTime('2027-01-05T00:01-08:00');
  await hurryTo(text('1 day in a row'));

  goTo('/sherlock13/daily/2027-01-06');
  await sees(heading('This case is not out yet'));
  await sees(link('Today’s case'));
  vi.setSystemTime('2027-01-06T00:01+14:00');
  await hurryTo(spot('hand'));
});
