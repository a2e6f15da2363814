import { expect, onTestFinished, test, vi } from 'vitest';
import { DAWDLED } from '../support/records.ts';
import {
  button,
  choose,
  dialog,
  field,
  fill,
  gone,
  heading,
  hurryTo,
  link,
  makeMove,
  openApp,
  openMatch,
  openSolo,
  press,
  reload,
  role,
  sees,
  seesText,
  select,
  spot,
  takeFaults,
  text,
  textsOf,
  type,
  until,
  wait,
} from '../support/screens.ts';
import { TWO_SWAPS } from '../support/sherlock.ts';
import { THREE } from '../support/short-matches.ts';

const EXPERT = { players: 2, expert: true };
const firstMoves = (count, record = TWO_SWAPS) => ({ ...record, moves: record.moves.slice(0, count) });
const askSkulls = (seat) => ({ seat, type: 'ask-one', target: 1 - seat, symbol: 'skull' });
const panel = select('[data-panel]');
const hand = () => select('[data-spot^="card:"]')().map((card) => card.dataset.spot.slice(5));

test('what was begun for a turn ends with it when the clock runs out', async () => {
  await openSolo(firstMoves(0), { turnMs: 120_000 });
  const logged = select('main ol:not([data-spot]) > li');
  const runOut = async () => {
    const turns = logged().length;
    await wait(120_000);
    await hurryTo(() => logged().slice(turns + 1));
    await hurryTo(heading('Your turn'));
  };
  await press(spot('suspect:baynes'));
  await press('Accuse');
  await sees(role('dialog', 'Accuse Baynes?'));
  await runOut();
  expect(dialog()).toHaveLength(0);
  await press(spot('cell:1:eye'));
  await sees(panel);
  await runOut();
  expect(panel()).toHaveLength(0);
});

test('a panel opened out of turn takes the focus, waits for the turn, and closes on Escape', async () => {
  const {
    others: [ann],
  } = await openMatch(firstMoves(0), ['Ann', 'Bo'], { as: 'Bo' });
  await press(spot('cell:0:eye'));
  await until(() => panel()[0]?.contains(document.activeElement));
  await ann.play({ type: 'ask-one', target: 1, symbol: 'skull' });
  await sees(select('[data-move]:not(:disabled)'));
  await press('Cross off Adler');
  await type('{Escape}');
  await gone(panel);
});

test('an answered cell says why, and a fault in that panel leaves the match standing', async () => {
  await openSolo({ ...TWO_SWAPS, moves: [0, 1].map(askSkulls) }, { help: 'hints' });
  await press(spot('cell:1:skull'));
  // Explanations join names with it. React logs what it catches.
  const spies = [
    vi.spyOn(Intl, 'ListFormat', 'get').mockReturnValue(undefined),
    vi.spyOn(console, 'error').mockReturnValue(),
  ];
  const mend = () => spies.map((spy) => spy.mockRestore());
  onTestFinished(mend);
  await press('Why?');
  await seesText('This part could not be shown.');
  expect(takeFaults().join()).toContain('ListFormat');
  mend();
  await press('Try again');
  await sees(heading('Ada, skulls: 1'));
});

test('an expert cell keeps its answer beside what the silent card adds', async () => {
  // Moriarty is silent for the second question only.
  const hands = [TWO_SWAPS.setup.hands[0], ['moriarty', 'hopkins', 'morstan', 'gregson', 'bradstreet']];
  const record = { ...TWO_SWAPS, options: EXPERT, setup: { ...TWO_SWAPS.setup, hands } };
  await openSolo({ ...record, moves: [0, 1, 0, 1].map(askSkulls) }, { help: 'odds' });
  await press('Ada, skulls: 0, and 1 on the silent card');
  expect(textsOf(spot('cell:1:skull'))).toEqual(['0+1']);
  await seesText('The answer was 0. The card that was silent has one, so the whole hand has 1.');
});

test('a player who has resigned is offered no move, and does not win', async () => {
  const {
    room,
    others: [bo],
  } = await openMatch(firstMoves(0), ['Ann', 'Bo']);
  const untilBosTurn = async () => {
    while (bo.match.awaited !== 1) await room.clock.advance(500);
  };
  await press('Menu');
  await press('Resign');
  await press(button('Resign', role('dialog', 'Resign')));
  await untilBosTurn();
  await sees(heading('Bo’s turn'));
  await press(spot('suspect:adler'));
  await sees(panel);
  expect(select('[data-move]')()).toHaveLength(0);
  await bo.play({ type: 'ask-one', target: 0, symbol: 'eye' });
  await sees(heading('A bot is playing your seat'));
  expect(heading('Your turn')()).toHaveLength(0);
  await untilBosTurn();
  await bo.play({ type: 'accuse', suspect: 'hopkins' });
  await sees(heading('A bot won in Ann’s seat'));
  expect(heading('Your turn')()).toHaveLength(0);
});

test('after two swaps the ending shows each card once, and the review knows whose hand is whose', async () => {
  await openSolo(firstMoves(6, { ...TWO_SWAPS, options: EXPERT }));
  await makeMove('suspect:adler');
  await sees(heading('You win!'));
  const cardsIn = (name) => textsOf(select('ol > li', role('list', name)));
  expect(cardsIn('The cards as dealt').join(' ')).toBe(
    'Moran1 Lestrade2 Watson3 Sherlock4 Mycroft5 Hopkins1 Moriarty2 Morstan3 Gregson4 Bradstreet5 Baynes Hudson',
  );
  await seesText('Turn 5: Ada took Hudson from the right, and laid down Gregson.');
  expect(cardsIn('Swaps').slice(5).join(' ')).toBe('Hopkins1 Baynes2 Morstan3 Hudson4 Bradstreet5');
  await press(text('Check every answer'));
  await seesText('Bradstreet (silent)');

  await press(link('Review'));
  await sees(role('list', 'Your hand'));
  await choose('As seen by', 'Ada');
  await press(spot('suspect:moriarty'));
  await press('Why?');
  await seesText('Look at Ada’s own cards. So Ada’s whole hand has');
  await type('{Escape}');
  await press('Next');
  await press('Next');
  await seesText('Taken: Baynes');
  // The markup has the labels that a screen reader speaks, as well as the text.
  expect(select('main')()[0].innerHTML).not.toMatch(/\byour?\b/i);
});

test('with no help the sheet concludes nothing; with hints it says why', async () => {
  const moves = [
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull' },
    { seat: 1, type: 'ask-one', target: 2, symbol: 'skull' },
    { seat: 2, type: 'ask-one', target: 0, symbol: 'eye' },
  ];
  await openSolo({ ...THREE, moves }, { help: 'none' });
  await press(spot('suspect:baynes'));
  await sees(panel);
  expect(document.body.textContent).not.toMatch(/Why\?|Hint|%/);
  await openSolo({ ...THREE, moves }, { help: 'hints' });
  await press(spot('suspect:baynes'));
  await press('Why?');
  await seesText(
    'There are 3 skulls in all. Your hand has 1, Ada has 1 (turn 1), Ben has none (turn 2). So the culprit has 1 skull.',
  );
  expect(select('[data-lit]')().map((cell) => cell.dataset.spot)).toEqual([
    'symbol:skull',
    'cell:0:skull',
    'cell:1:skull',
    'cell:2:skull',
  ]);
  await openSolo({ ...THREE, moves }, { help: 'odds' });
  await seesText('%');
});

test('a hint says where to look, then the step, then the answer, and the next hint moves on', async () => {
  await openSolo(firstMoves(5, DAWDLED), { help: 'hints' });
  const stages = select('ol[aria-live] > li');
  const hint = async () => {
    await press('Hint');
    await sees(stages);
    expect(stages()).toHaveLength(1);
    const total = Number((await seesText(/^1\/\d+$/)).textContent.slice(2));
    for (let shown = 1; shown < total; shown++) await press('Next');
    const texts = textsOf(stages);
    await type('{Escape}');
    return texts;
  };
  const [first, second] = [await hint(), await hint()];
  expect(first.length).toBeGreaterThanOrEqual(3);
  expect(first[0]).not.toMatch(/culprit is not/);
  expect(first.at(-1)).toMatch(/culprit is not/);
  expect(second.at(-1)).not.toBe(first.at(-1));
});

test('one device goes round, and shows a hand only to whoever asks for it', async () => {
  await openApp('/sherlock13/pass', { now: 0 });
  await choose('Players', '2');
  await fill(field('Player 1'), 'Ann');
  await choose('Who starts', 'Ann');
  await press('Start');
  const look = async (name) => {
    await sees(button(name));
    expect(hand()).toEqual([]);
    await press(name);
    await press(`I am ${name}`);
    await sees(spot('hand'));
    return hand();
  };
  const first = await look('Ann');
  await makeMove('side:right');
  await makeMove(`card:${first[0]}`);
  const announced = () => document.querySelector('#root > [data-announcer=polite]').textContent;
  expect(announced()).toContain('Ann took');
  await press('Hide, and pass to Player 2');
  expect(announced()).toBe('');
  await press(spot('answer'));
  await seesText(/^Ann took the right card\.$/);
  await reload();
  const second = await look('Player 2');
  expect(second.filter((card) => first.includes(card))).toEqual([]);
  await makeMove(`suspect:${second[0]}`);
  await sees(heading('Ann wins'));
  await press('Rematch');
  await seesText('Show the hand of');
});
