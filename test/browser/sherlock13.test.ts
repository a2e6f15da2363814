import { expect, test } from 'vitest';
import { SUSPECTS } from '../../src/games/sherlock13/cards.ts';
import { atDevice, button, dealOnServer, makeMove, savedMatch, spot } from '../support/app.ts';
import { parlour } from '../support/cli.ts';
import { THREE } from '../support/short-matches.ts';
import { choose, chooseFile, downloaded, heading, scrolls, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const handOf = (page) =>
  page
    .locator('[data-spot^="card:"]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.spot.slice(5)));

/** From the first page, as friends do: one opens a room, and the others type its code. */
async function gather(names, prepare = async () => {}) {
  const host = await stage.open('/', { stored: { name: names[0] } });
  await button(host.getByRole('region', { name: 'Sherlock 13' }), 'With friends').click();
  const code = await host.locator('[data-code]').textContent();
  const pages = [host];
  for (const name of names.slice(1)) {
    const page = await stage.open('/', { stored: { name } });
    await page.getByLabel('Have a room code?').fill(` ${code.toLowerCase()}`);
    await page.keyboard.press('Enter');
    await sees(button(page, 'Wait for me'));
    pages.push(page);
  }
  await choose(host, 'Who starts', names[0]);
  await prepare(host);
  await button(host, 'Start').click();
  await Promise.all(pages.map((page) => sees(spot(page, 'hand'))));
  return { code, pages };
}

test('four friends play to a winner, replay it, and play again with the score kept', async () => {
  const { code, pages } = await gather(['Ann', 'Bo', '<b>Cy</b>', '다은']);
  const hands = await Promise.all(pages.map(handOf));
  const culprit = SUSPECTS.find((card) => !hands.flat().includes(card));
  expect(await Promise.all(pages.map(scrolls))).toEqual([false, false, false, false]);

  await makeMove(pages[0], 'symbol:skull');
  await makeMove(pages[1], 'cell:2:pipe');
  await seesText(pages[3], /Bo asked <b>Cy<\/b> about pipes: \d/);
  await button(pages[3], /^Cross off/)
    .first()
    .click();
  await pages[3].reload();
  await sees(pages[3].locator('[aria-pressed=true]'));
  expect(await handOf(pages[3])).toEqual(hands[3]);

  const latecomer = await stage.open(`/r/${code}`);
  await seesText(latecomer, 'Hands stay hidden');
  expect(await handOf(latecomer)).toEqual([]);

  await makeMove(pages[2], `suspect:${hands[0][0]}`);
  await seesText(pages[2], 'You accused wrongly');
  await makeMove(pages[3], `suspect:${culprit}`);
  await sees(heading(pages[3], 'You win!'));
  await sees(heading(latecomer, '다은 wins'));
  const record = await downloaded(pages[0], () => button(pages[0], 'Save file').click());
  expect(JSON.parse((await parlour(['replay', record, '--json'])).stdout).winner).toBe(3);
  const replay = await pages[0].getByRole('link', { name: 'Replay' }).getAttribute('href');

  await button(latecomer, 'Only watch').click();
  await Promise.all(pages.map((page) => button(page, 'Rematch').click()));
  await sees(heading(pages[0], 'Your turn'));
  for (const page of pages.slice(0, 3)) await makeMove(page, `suspect:${(await handOf(page))[0]}`);
  await sees(heading(pages[3], 'You win!'));
  expect(await pages[1].getByRole('list', { name: 'Score' }).locator('strong').allTextContents()).toEqual([
    '0',
    '0',
    '0',
    '2',
  ]);

  const stranger = await stage.open(replay.slice(1));
  await choose(stranger, 'As seen by', '다은');
  await seesText(stranger, /The odds behind it: \d+%/);
});

test('two play the expert rules, with a swap that dates an answer', async () => {
  const {
    pages: [ann, bo],
  } = await gather(['Ann', 'Bo'], (host) => host.getByRole('switch', { name: 'Expert rules' }).click());
  const dealt = await handOf(bo);
  await makeMove(ann, 'cell:1:fist');
  await sees(heading(bo, 'Your turn'));
  expect(await handOf(bo)).toEqual([...dealt.slice(1), dealt[0]]);
  await makeMove(bo, 'side:left');
  await makeMove(bo, `card:${dealt[2]}`);
  await sees(button(ann, /^Bo, fists: \d, out of date$/));
  await sees(button(ann, /^left: /));
  await seesText(ann, 'card 5 silent');
  expect(await scrolls(ann)).toBe(false);
  await makeMove(ann, `suspect:${dealt[2]}`);
  await sees(heading(bo, 'You win!'));
});

test('a game against bots is two taps away, and they answer from a worker', async () => {
  const page = await stage.open('/');
  await page.getByRole('link', { name: 'Play bots' }).first().click();
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    button(page, 'Start')
      .click()
      .then(() => makeMove(page, 'symbol:eye')),
  ]);
  expect(worker.url()).toContain('bot-worker');
  await seesText(page, /^(Ada|Ben) (asked|accused)/);
});

test('a whole match by keyboard, with every answer announced', async () => {
  const { code, tokens } = await dealOnServer(stage.server, THREE, ['Ann', 'Bo', 'Cy']);
  const [ann, bo, cy] = await Promise.all(
    tokens.map((token) => stage.open(`/r/${code}`, { stored: { token }, hasTouch: false, isMobile: false })),
  );
  const reach = async (page, name) => {
    while (!(await spot(page, name).evaluate((element) => element === document.activeElement)))
      await page.keyboard.press('Tab');
  };
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await reach(ann, 'symbol:pipe');
  await press(ann, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter', 'Enter');
  await sees(bo.locator('[data-announcer]').getByText('Ann asked Bo about bulbs: 1. Your turn'));
  expect(await spot(ann, 'cell:1:bulb').evaluate((cell) => cell === document.activeElement)).toBe(true);
  await reach(bo, 'symbol:skull');
  await press(bo, 'Enter', 'Enter');
  await sees(heading(cy, 'Your turn'));
  await reach(cy, 'suspect:adler');
  await press(cy, 'Enter', 'Enter', 'Tab', 'Tab', 'Tab', 'Enter');
  await sees(heading(ann, 'Cy wins'));
});

test('with no help the sheet concludes nothing; with hints it says why', async () => {
  const moves = [
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull' },
    { seat: 1, type: 'ask-one', target: 2, symbol: 'skull' },
    { seat: 2, type: 'ask-one', target: 0, symbol: 'eye' },
  ];
  const at = (help) =>
    stage.open('/solo/sherlock13', {
      stored: {
        'room:solo-sherlock13': savedMatch({ ...THREE, moves }, atDevice('Ann'), { settings: { help } }),
      },
    });
  const plain = await at('none');
  await spot(plain, 'suspect:baynes').click();
  expect(await plain.getByText(/Why\?|Hint|%/).count()).toBe(0);
  const helped = await at('hints');
  await spot(helped, 'suspect:baynes').click();
  await button(helped, 'Why?').click();
  await seesText(
    helped,
    'There are 3 skulls in all. Your hand has 1, Ada has 1 (turn 1), Ben has none (turn 2). So the culprit has 1 skull.',
  );
  expect(
    await helped.locator('[data-lit]').evaluateAll((lit) => lit.map((cell) => cell.dataset.spot)),
  ).toEqual(['symbol:skull', 'cell:0:skull', 'cell:1:skull', 'cell:2:skull']);
  await seesText(await at('odds'), '%');
});

test('one device goes round, and shows a hand only to whoever asks for it', async () => {
  const page = await stage.open('/sherlock13/pass');
  await choose(page, 'Players', '2');
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ann');
  await choose(page, 'Who starts', 'Ann');
  await button(page, 'Start').click();
  const look = async (name) => {
    await button(page, name).waitFor();
    expect(await handOf(page)).toEqual([]);
    await button(page, name).click();
    await button(page, `I am ${name}`).click();
    await sees(spot(page, 'hand'));
    return handOf(page);
  };
  const first = await look('Ann');
  await makeMove(page, 'side:right');
  await makeMove(page, `card:${first[0]}`);
  await button(page, 'Hide, and pass to Player 2').click();
  await spot(page, 'answer').click();
  await seesText(page, /^Ann took the right card\.$/);
  await page.reload();
  const second = await look('Player 2');
  expect(second.filter((card) => first.includes(card))).toEqual([]);
  await makeMove(page, `suspect:${second[0]}`);
  await sees(heading(page, 'Ann wins'));
  await button(page, 'Rematch').click();
  await seesText(page, 'Show the hand of');
});

test('a record file opens in the viewer, and a broken one says what is wrong', async () => {
  const page = await stage.open('/history');
  await chooseFile(page, '{"format":1,"game":"sherlock13","setup":');
  await seesText(page, 'The file stops here, unfinished.');
  await page.keyboard.press('Escape');
  await chooseFile(page, {
    format: 1,
    ...THREE,
    moves: [
      { seat: 0, type: 'ask-one', target: 1, symbol: 'eye' },
      { seat: 1, type: 'accuse', suspect: 'Irene Adler' },
    ],
  });
  await choose(page, 'As seen by', 'Player 2');
  await seesText(page, /That was too early\. Better: ask /);
  await seesText(page, 'Player 1 never had enough to be certain.');
  await seesText(page, 'Player 2 accused before it was possible to be certain.');
});
