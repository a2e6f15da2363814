import { expect, test } from 'vitest';
import { STRATEGY } from '../../src/web/games/sherlock13/lessons/strategy.ts';
import { atDevice, button, makeMove, savedMatch, spot } from '../support/app.ts';
import { mission } from '../support/scenes.ts';
import { touch } from '../support/touch.ts';
import { choose, chooseFile, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const ask = (seat, target, symbol) => ({ seat, type: 'ask-one', target, symbol });
const { options, setup } = STRATEGY.find(({ id }) => id === 'telling');

/** Seat 0 is certain after five moves, asks all the same, and loses. */
const DAWDLED = {
  format: 1,
  game: 'sherlock13',
  options,
  setup,
  moves: [
    ask(1, 2, 'skull'),
    ask(2, 0, 'skull'),
    ask(0, 1, 'skull'),
    ask(1, 2, 'necklace'),
    ask(2, 1, 'necklace'),
    ask(0, 1, 'book'),
    { seat: 1, type: 'accuse', suspect: 'adler' },
  ],
};

async function review(record) {
  const page = await stage.open('/history');
  await chooseFile(page, record);
  await sees(heading(page, 'Replay'));
  return page;
}

test('a review grades each move in a worker, and its graph goes to the turn that is tapped', async () => {
  const page = await review(DAWDLED);
  await sees(page.locator('[aria-busy=false]'));
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('coach')]);
  expect(await page.locator('[data-grade]').count()).toBe(2);
  expect(await page.locator('[data-grade=blunder]').textContent()).toMatch(
    /^6.*It was time to accuse\. Better: accuse Adler, for a certain win/,
  );
  await touch(spot(page, 'chances').getByText('5', { exact: true }));
  await seesText(page, 'After turn 5');
});

test('the advice on a move stays in sight when the move is tapped', async () => {
  const page = await review(DAWDLED);
  await touch(page.locator('[data-grade=blunder] button'));
  const advice = page.getByText('It was time to accuse.');
  await expect.poll(() => advice.count()).toBe(2);
  const { y, height } = await advice.last().boundingBox();
  const stepper = await page.getByRole('slider').boundingBox();
  expect(y).toBeGreaterThan(stepper.y + stepper.height);
  expect(y + height).toBeLessThan(page.viewportSize().height);
});

test('a try can be left for its review before it ends', async () => {
  const page = await review(DAWDLED);
  await sees(page.locator('[aria-busy=false]'));
  await touch(button(page, 'Try again from here'));
  await touch(button(page, 'Menu'));
  await touch(page.getByRole('link', { name: 'Back to the review' }));
  await sees(page.locator('[data-grade=blunder]'));
});

test('a match is tried again from any turn, through a reload, and leads back to its review', async () => {
  const page = await review(DAWDLED);
  await touch(page.locator('[data-grade=blunder] button'));
  await touch(button(page, 'Try again from here'));
  await sees(heading(page, 'Your turn'));
  await page.reload();
  await makeMove(page, 'suspect:adler');
  await sees(heading(page, 'You win!'));
  await touch(button(page, 'Try that again'));
  await makeMove(page, 'suspect:adler');
  await touch(page.getByRole('link', { name: 'Back to the review' }));
  await sees(page.locator('[data-grade=blunder]'));
});

test('a hint says where to look, then the step, then the answer, and the next hint moves on', async () => {
  const record = { ...DAWDLED, moves: DAWDLED.moves.slice(0, 5) };
  const page = await stage.open('/solo/sherlock13', {
    stored: { 'room:solo-sherlock13': savedMatch(record, atDevice('Ann'), { settings: { help: 'hints' } }) },
  });
  const stages = page.locator('ol[aria-live] > li');
  const hint = async () => {
    await touch(button(page, 'Hint'));
    await sees(stages);
    expect(await stages.count()).toBe(1);
    const total = Number((await page.getByText(/^1\/\d+$/).textContent()).slice(2));
    for (let shown = 1; shown < total; shown++) await touch(button(page, 'Next'));
    const texts = await stages.allTextContents();
    await page.keyboard.press('Escape');
    return texts;
  };
  const [first, second] = [await hint(), await hint()];
  expect(first.length).toBeGreaterThanOrEqual(3);
  expect(first[0]).not.toMatch(/culprit is not/);
  expect(first.at(-1)).toMatch(/culprit is not/);
  expect(second.at(-1)).not.toBe(first.at(-1));
});

test("Mission 007's review lists each player's slips, and leads to the drill for one", async () => {
  const begun = mission(3);
  const slip = [
    { seat: 0, type: 'flip', at: 0 },
    { seat: 0, type: 'call', words: [7], at: 0 },
  ];
  const page = await review({ ...begun, moves: [...begun.moves, ...slip] });
  await choose(page, 'Player', 'Player 2');
  await seesText(page, 'No wrong or late call in this match.');
  await choose(page, 'Player', 'Player 1');
  await touch(page.getByRole('button', { name: /two spies/i }));
  await sees(heading(page, 'Training'));
  await seesText(page, 'Drill: two spies after spy, on the way up');
});
