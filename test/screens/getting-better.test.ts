import { expect, test } from 'vitest';
import { DAWDLED } from '../support/records.ts';
import { storedValue } from '../support/screens/profiles.ts';
import {
  button,
  currentRoute,
  gone,
  goTo,
  heading,
  hurryTo,
  link,
  makeMove,
  openApp,
  openSolo,
  press,
  reload,
  role,
  sees,
  seesText,
  select,
  spot,
  textsOf,
  until,
} from '../support/screens.ts';
import { TWO_SWAPS } from '../support/sherlock.ts';

/** Seat 0 is on turn, and certain of Adler. */
const CERTAIN = { ...DAWDLED, moves: DAWDLED.moves.slice(0, 5) };

test('help suggests a move with its reasons, and any other move shows its own', async () => {
  await openSolo({ ...DAWDLED, moves: DAWDLED.moves.slice(0, 2) }, { help: 'hints' });
  await press('Move');
  await sees(spot('analysis'));
  await seesText('Suspects left');
  await press(/^All \d+ moves/);
  await press(/Accuse Moran/);
  await seesText('The answers had already ruled out');
  await openSolo(CERTAIN, { help: 'none' });
  await sees(spot('hand'));
  await gone(button('Move'));
});

test('a reviewed mistake counts in the accuracy, and comes back as a puzzle until it is solved', async () => {
  await openSolo(CERTAIN, { help: 'hints' });
  await makeMove('suspect:baynes');
  await hurryTo(link('Review'));
  await press(link('Review'));
  await seesText(/Accuracy: \d+%/);
  await until(() => storedValue('sherlock13-mistakes'));
  goTo('/me');
  await seesText(/Accuracy with help on: \d+%/);
  await seesText(/Help on.*3 players · \w+0\/1/);

  goTo('/sherlock13/puzzles');
  await seesText('Easy.');
  const [held] = select('[data-spot^="card:"]')();
  await press(spot(held.dataset.spot.replace('card', 'suspect')));
  await press('Accuse');
  await sees(select('[data-verdict=wrong]'));
  await reload();
  await seesText('From a match of yours.');
  await press(spot('suspect:adler'));
  await press('Accuse');
  await sees(heading('Right!'));
  await seesText('Streak 1 · Best 1');
  expect(storedValue('sherlock13-mistakes').at(-1).isSolved).toBe(true);
});

test("a try keeps everyone's names, and leads back to its place in the review", async () => {
  await openSolo(CERTAIN);
  await makeMove('suspect:adler');
  await press(link('Review'));
  await sees(heading('Review'));
  const names = textsOf(select('fieldset bdi'));
  await press('Next');
  await press('Next');
  await until(() => location.hash.endsWith('?from=/solo/sherlock13&seat=0&turn=2'), { stepMs: 100 });
  await reload();
  await seesText('After turn 2');
  await press('Try again from here');
  await sees(spot('hand'));
  const { members } = storedValue(`room:${currentRoute()}`).table;
  expect(members.map(({ name }) => name)).toEqual(names);
  await press('Menu');
  await press(link('Back to the review'));
  await seesText('After turn 2');
});

test('a card that the player has laid down stays crossed out, and no hint is about it', async () => {
  const moves = [
    { seat: 0, type: 'take', side: 'left' },
    { seat: 0, type: 'discard', card: 'moran' },
    { seat: 1, type: 'ask-one', target: 0, symbol: 'eye' },
  ];
  await openSolo({ ...TWO_SWAPS, moves }, { help: 'hints' });
  await sees(role('img', 'Laid down from this hand'));
  await press('Hint');
  await gone(select('[data-panel]'));
});

test('any rung of the ladder can be challenged', async () => {
  await openApp('/ladder/sherlock13', { now: 1 });
  await press(link(/The Professor/));
  await sees(spot('hand'));
  expect(currentRoute()).toBe('/ladder/sherlock13/9');
});
