import { expect, test } from 'vitest';
import { atDevice, button, dealOnServer, makeMove, savedMatch, spot } from '../support/app.ts';
import { DEVICES } from '../support/devices.ts';
import { botMatch, TWO_SWAPS, VARIANTS } from '../support/sherlock.ts';
import { touch } from '../support/touch.ts';
import { choose, heading, scrolls, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const EXPERT = { players: 2, expert: true };
const firstMoves = (count, record = TWO_SWAPS) => ({ ...record, moves: record.moves.slice(0, count) });
const askSkulls = (seat) => ({ seat, type: 'ask-one', target: 1 - seat, symbol: 'skull' });
const panelOf = (page) => page.locator('[data-panel]');
const gone = (locator) => locator.waitFor({ state: 'detached' });

const solo = (record, settings, { stored, ...options } = {}) =>
  stage.open('/solo/sherlock13', {
    stored: { 'room:solo-sherlock13': savedMatch(record, atDevice('Ann'), { settings }), ...stored },
    ...options,
  });

async function annAndBo(record, settings) {
  const { code, tokens } = await dealOnServer(stage.server, record, ['Ann', 'Bo'], settings);
  return Promise.all(tokens.map((token) => stage.open(`/r/${code}`, { stored: { token } })));
}

/** A bots' match on seat 0's last turn, when the sheet is at its fullest. */
function lateMatch(options) {
  const { record } = botMatch(options, 3, () => ({ level: 'sharp', oneIn: 1 }));
  const end = record.moves.findLastIndex(({ seat, type }) => seat === 0 && type !== 'discard');
  return firstMoves(end, record);
}

async function showOn(page, { viewport }, textSize = '100%') {
  await page.setViewportSize(viewport);
  await page.evaluate(async (size) => {
    document.documentElement.style.fontSize = size;
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  }, textSize);
}

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });

test('what was begun for a turn ends with it when the clock runs out', async () => {
  const page = await solo(
    firstMoves(0),
    { turnMs: 120_000 },
    { before: (context) => context.clock.install() },
  );
  const logged = page.locator('main ol:not([data-spot]) > li');
  const runOut = async () => {
    const turns = await logged.count();
    await page.clock.fastForward(120_000);
    await logged.nth(turns + 1).waitFor({ state: 'attached' });
    await sees(heading(page, 'Your turn'));
  };
  await spot(page, 'suspect:baynes').click();
  await button(page, 'Accuse').click();
  await sees(page.getByRole('dialog', { name: 'Accuse Baynes?' }));
  await runOut();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await spot(page, 'cell:1:eye').click();
  await sees(panelOf(page));
  await runOut();
  expect(await panelOf(page).count()).toBe(0);
});

test('a panel opened out of turn takes the focus, waits for the turn, and closes on Escape', async () => {
  const [ann, bo] = await annAndBo(firstMoves(0));
  await touch(spot(bo, 'cell:0:eye'));
  await sees(panelOf(bo).locator(':focus'));
  await makeMove(ann, 'cell:1:skull');
  await sees(bo.locator('[data-move]:enabled'));
  await button(bo, 'Cross off Adler').click();
  await bo.keyboard.press('Escape');
  await gone(panelOf(bo));
});

test('an answered cell says why, and a fault in that panel leaves the match standing', async () => {
  const page = await solo({ ...TWO_SWAPS, moves: [0, 1].map(askSkulls) }, { help: 'hints' });
  await touch(spot(page, 'cell:1:skull'));
  await page.evaluate(() => {
    window.reported = [];
    addEventListener('error', (event) => {
      event.preventDefault();
      window.reported.push(event.message);
    });
    // Explanations join names with it.
    window.working = Intl.ListFormat;
    Intl.ListFormat = undefined;
  });
  await touch(button(page, 'Why?'));
  await seesText(page, 'This part could not be shown.');
  await expect.poll(() => page.evaluate(() => window.reported.join())).toContain('ListFormat');
  await page.evaluate(() => {
    Intl.ListFormat = window.working;
  });
  await touch(button(page, 'Try again'));
  await sees(heading(page, 'Ada, skulls: 1'));
});

test('an expert cell keeps its answer beside what the silent card adds', async () => {
  // Moriarty is silent for the second question only.
  const hands = [TWO_SWAPS.setup.hands[0], ['moriarty', 'hopkins', 'morstan', 'gregson', 'bradstreet']];
  const record = { ...TWO_SWAPS, options: EXPERT, setup: { ...TWO_SWAPS.setup, hands } };
  const page = await solo({ ...record, moves: [0, 1, 0, 1].map(askSkulls) }, { help: 'odds' });
  await touch(button(page, 'Ada, skulls: 0, and 1 on the silent card'));
  expect(await spot(page, 'cell:1:skull').textContent()).toBe('0+1');
  await seesText(page, 'The answer was 0. The card that was silent has one, so the whole hand has 1.');
});

test('the expert answers are large enough to read, and buttons lead to those that do not fit', async () => {
  const page = await solo(lateMatch({ players: 4, expert: true }), {}, DEVICES.small);
  const strip = page.getByRole('region', { name: 'Answers, turn by turn' });
  await sees(strip);
  const sizes = await strip
    .locator('span, b')
    .evaluateAll((texts) => texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(13);
  expect(await button(page, 'Newer answers').isDisabled()).toBe(true);
  await touch(button(page, 'Older answers'));
  await sees(button(page, 'Newer answers').and(page.locator(':enabled')));
});

test('a player who has resigned is offered no move, and does not win', async () => {
  const [ann, bo] = await annAndBo(firstMoves(0));
  await button(ann, 'Menu').click();
  await button(ann, 'Resign').click();
  await button(ann.getByRole('dialog', { name: 'Resign' }), 'Resign').click();
  await sees(heading(bo, 'Your turn'));
  await ann.evaluate(() => {
    window.headings = new Set();
    const bar = document.querySelector('h1');
    const note = () => window.headings.add(bar.textContent);
    new MutationObserver(note).observe(bar, { subtree: true, childList: true, characterData: true });
  });
  await spot(ann, 'suspect:adler').click();
  await sees(panelOf(ann));
  expect(await ann.locator('[data-move]').count()).toBe(0);
  await makeMove(bo, 'cell:0:eye');
  await expect.poll(() => ann.evaluate(() => [...window.headings])).toContain('A bot is playing your seat');
  await sees(heading(bo, 'Your turn'));
  await makeMove(bo, 'suspect:hopkins');
  await sees(heading(ann, 'A bot wins in Ann’s seat'));
  expect(await ann.evaluate(() => [...window.headings])).not.toContain('Your turn');
});

test('after two swaps the ending shows each card once, and the review knows whose hand is whose', async () => {
  const page = await solo(firstMoves(6, { ...TWO_SWAPS, options: EXPERT }));
  await makeMove(page, 'suspect:adler');
  await sees(heading(page, 'You win!'));
  const cardsIn = (name) => page.getByRole('list', { name }).locator('ol > li').allTextContents();
  expect((await cardsIn('The cards as dealt')).join(' ')).toBe(
    'Moran1 Lestrade2 Watson3 Sherlock4 Mycroft5 Hopkins1 Moriarty2 Morstan3 Gregson4 Bradstreet5 Baynes Hudson',
  );
  await seesText(page, 'Turn 5: Ada took Hudson from the right, and laid down Gregson.');
  expect((await cardsIn('Swaps')).slice(5).join(' ')).toBe('Hopkins1 Baynes2 Morstan3 Hudson4 Bradstreet5');
  await page.getByText('Check every answer').click();
  await seesText(page, 'Bradstreet (silent)');

  await page.getByRole('link', { name: 'Replay' }).click();
  await sees(page.getByRole('list', { name: 'Your hand' }));
  await choose(page, 'As seen by', 'Ada');
  await spot(page, 'suspect:moriarty').click();
  await button(page, 'Why?').click();
  await seesText(page, 'Look at Ada’s own cards. So Ada’s whole hand has');
  await page.keyboard.press('Escape');
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  await seesText(page, 'Taken: Baynes');
  expect(await page.getByRole('main').ariaSnapshot()).not.toMatch(/\byour?\b/i);
});

const RESIZABLE = { ...DEVICES.laptop, reducedMotion: 'reduce' };
const SCREENS = [...Object.entries(DEVICES), ['laptop at 200% text', DEVICES.laptop, '200%']];

test.each(VARIANTS.flatMap((options) => ['en', 'ko'].map((locale) => ({ options, locale }))))(
  '$options.players players, expert $options.expert, in $locale: the table fits every device',
  async ({ options, locale }) => {
    const page = await solo(lateMatch(options), { help: 'hints' }, { ...RESIZABLE, locale });
    await sees(spot(page, 'hand'));
    const scrolling = [];
    for (const [name, ...screen] of SCREENS) {
      await showOn(page, ...screen);
      if (await scrolls(page)) scrolling.push(name);
    }
    expect(scrolling).toEqual([]);
  },
);

test.each([
  ['sideways', '100%'],
  ['small', '200%'],
  ['laptop', '200%'],
  ['tablet-sideways', '200%'],
])('on %s at %s text, a panel and a hint open in view', async (device, textSize) => {
  const page = await solo(lateMatch({ players: 4, expert: true }), { help: 'hints' }, RESIZABLE);
  await showOn(page, DEVICES[device], textSize);
  for (const opener of [spot(page, 'cell:1:eye'), spot(page, 'suspect:moriarty'), button(page, 'Hint')]) {
    await opener.click();
    await expect.poll(() => isInView(panelOf(page))).toBe(true);
    await page.keyboard.press('Escape');
  }
});
