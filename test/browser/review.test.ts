import { expect, test } from 'vitest';
import { spot } from '../support/app.ts';
import { DAWDLED } from '../support/records.ts';
import { touch } from '../support/touch.ts';
import { chooseFile, heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

async function review(record) {
  const page = await stage.open('/history');
  await chooseFile(page, record);
  await sees(heading(page, 'Review'));
  return page;
}

test('a review grades each move in a worker, and its graph goes to the turn that is tapped', async () => {
  const page = await review(DAWDLED);
  await sees(page.locator('[aria-busy=false]'));
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('engine')]);
  expect(await page.locator('[data-grade]').count()).toBe(2);
  expect(await page.locator('[data-grade=blunder]').textContent()).toMatch(
    /^6.*Better: “Accuse Adler”, for a certain win.*Only one suspect is left/,
  );
  await touch(spot(page, 'chances').getByText('5', { exact: true }));
  await seesText(page, 'After turn 5');
});

test('the advice on a move stays in sight when the move is tapped', async () => {
  const page = await review(DAWDLED);
  await touch(page.locator('[data-grade=blunder] button'));
  const advice = page.getByText(/^Better: /);
  await seesText(page, 'Turn 6');
  const { y, height } = await advice.last().boundingBox();
  const stepper = await page.getByRole('slider').boundingBox();
  expect(y).toBeGreaterThan(stepper.y + stepper.height);
  expect(y + height).toBeLessThan(page.viewportSize().height);
});

test('on a laptop everything is in view, the arrow keys work at once, and the address keeps the place', async () => {
  const page = await review(DAWDLED);
  await page.setViewportSize({ width: 1440, height: 900 });
  await sees(page.locator('[aria-busy=false]'));
  for (const _ of [1, 2, 3]) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await sees(spot(page, 'analysis'));
  for (const part of [
    spot(page, 'chances'),
    spot(page, 'suspects'),
    page.locator('[data-grade]').last(),
    spot(page, 'analysis').locator('li').first(),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(900);
  }
  await expect.poll(() => page.url()).toContain('seat=0&turn=2');
  await page.reload();
  await seesText(page, 'After turn 2');
  const link = page.url().replace('#/', '').replace('turn=2', 'turn=4');
  await page.goto(link);
  await seesText(page, 'After turn 4');
});
