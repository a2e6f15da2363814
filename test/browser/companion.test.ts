import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { button, spot } from '../support/app.ts';
import { parlour } from '../support/cli.ts';
import { DEVICES } from '../support/devices.ts';
import { touch } from '../support/touch.ts';
import { choose, chooseFile, downloaded, heading, scrolls, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

const topDialog = (page) => page.getByRole('dialog').last();
const press = (page, name) => button(page, name).last().click();
const pickCards = async (page, ...cards) => {
  for (const card of cards) await page.locator(`[data-pick=${card}]`).click();
};

async function noteAnswer(page, cell, count) {
  await touch(spot(page, `cell:${cell}`));
  await touch(button(page.getByRole('group', { name: 'Answer' }), `${count}`));
}

async function noteAccusation(page, suspect, outcome) {
  await touch(spot(page, `suspect:${suspect}`));
  await touch(button(page, 'Accused'));
  await touch(button(page, outcome));
}

async function fillIn(page, fields) {
  for (const [group, choice] of Object.entries(fields)) await choose(topDialog(page), group, choice);
  await press(page, 'Save');
}

async function savedFile(page) {
  await press(page, 'Menu');
  const path = await downloaded(page, () => press(page, 'Save the notes as a file'));
  await press(page, 'Close');
  return { path, json: JSON.parse(await readFile(path, 'utf8')) };
}

// The deal: Moran, Lestrade, Watson, Hudson | Moriarty, Morstan, Gregson, Hopkins | Baynes, Bradstreet, Sherlock, Mycroft.
test('it follows an expert game to the winning accusation, with every mistake mended on the way', async () => {
  const page = await stage.open('/sherlock13/companion', DEVICES.phone);
  await choose(page, 'Players', '3');
  await page.getByRole('switch', { name: 'Expert rules' }).click();
  await pickCards(page, 'moran', 'gregson', 'watson', 'hudson');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bp');
  await page.getByRole('textbox', { name: 'Player 3' }).fill('Cy');
  await press(page, 'Begin');
  await noteAnswer(page, '1:skull', 1);
  // Bo's turn is missed, so Cy's question is put down to Bo. Its answer comes from the wrong hand.
  await noteAnswer(page, '0:eye', 1);

  await press(page, 'Menu');
  await press(page, 'Correct my hand or the players');
  await pickCards(page, 'gregson', 'lestrade');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');
  await press(page, 'Save');
  await seesText(page, 'Bo asked You about eyes: 2.');

  await touch(spot(page, 'answer'));
  await press(page, 'Insert before entry 2');
  await fillIn(page, { 'Who was asked': 'Cy', Symbol: 'badge', Answer: '2' });
  await seesText(page, 'At entry 3, it was Cy’s turn.');
  await press(page, 'From here, put the askers in turn');
  await press(page, 'Edit entry 2');
  await fillIn(page, { 'What they did': 'Asked all', Symbol: 'skull' });
  await press(page, 'Close');

  // Undo takes back the edit, not the last entry, and the sheet stays hidden until it is asked for.
  await press(page, 'Hide');
  await page.reload();
  await sees(button(page, /Tap to show/));
  expect(await page.locator('[data-spot]').count()).toBe(0);
  await press(page, /Tap to show/);
  await press(page, 'Undo');

  await noteAnswer(page, '2:pipe', 2);
  await noteAccusation(page, 'moran', 'Wrong');
  await noteAccusation(page, 'adler', 'Right');
  await sees(heading(page, 'Cy wins'));
  expect(await scrolls(page)).toBe(false);

  const { path, json } = await savedFile(page);
  expect(json.hand).toEqual(['moran', 'lestrade', 'watson', 'hudson']);
  expect(json.turns).toEqual([
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull', count: 1 },
    { seat: 1, type: 'ask-one', target: 2, symbol: 'badge', count: 2 },
    { seat: 2, type: 'ask-one', target: 0, symbol: 'eye', count: 2 },
    { seat: 0, type: 'ask-one', target: 2, symbol: 'pipe', count: 2 },
    { seat: 1, type: 'accuse', suspect: 'moran', correct: false },
    { seat: 2, type: 'accuse', suspect: 'adler', correct: true },
  ]);
  const { deals, culprit } = JSON.parse((await parlour(['solve', path, '--json'])).stdout);
  expect([deals > 0, culprit.adler]).toEqual([true, deals]);

  await press(page, 'New game');
  await press(page, 'Clear the sheet');
  expect(await page.getByRole('textbox', { name: 'Player 2' }).inputValue()).toBe('Bo');
  await page.reload();
  await press(page, /^Undo/);
  await sees(heading(page, 'Cy wins'));
});

test('a file brings back the whole sheet, even in mid-swap, and replaces another only when told to', async () => {
  const notes = {
    format: 1,
    game: 'sherlock13',
    options: { players: 2, expert: false },
    first: 1,
    seat: 0,
    hand: ['moran', 'adler', 'baynes', 'watson', 'hudson'],
    turns: [{ seat: 1, type: 'take', side: 'left' }],
  };
  const page = await stage.open('/sherlock13/companion', {
    stored: { 'sherlock13-companion': { id: 'first', notes, names: ['', '다은'], help: 'none' } },
  });
  await pickCards(page, 'gregson');
  await touch(button(page, 'Cross off Hopkins'));
  await press(page, 'Menu');
  await choose(page, 'Deduce for me', 'Hints');
  await press(page, 'Close');
  const { json } = await savedFile(page);
  expect(json.companion).toEqual({
    names: ['', '다은'],
    help: 'hints',
    marks: { 'suspect:hopkins': 'innocent' },
  });

  await noteAnswer(page, '1:eye', 1);
  await press(page, 'Menu');
  await chooseFile(page, json);
  await press(page, 'Cancel');
  await press(page, 'New game');
  await press(page, 'Cancel');
  await seesText(page, 'You asked 다은 about eyes: 1.');
  await chooseFile(page, json);
  await press(page, 'Replace');
  await seesText(page, '다은 laid down Gregson.');
  expect((await savedFile(page)).json).toEqual(json);
  await press(page, 'Undo');
  await seesText(page, 'You asked 다은 about eyes: 1.');
});
