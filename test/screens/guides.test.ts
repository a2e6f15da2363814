import { expect, test } from 'vitest';
import {
  button,
  choose,
  fill,
  gone,
  goTo,
  link,
  openApp,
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

const step = () => document.querySelector('[data-guide]')?.dataset.guide;
const practice = () => document.querySelector('[data-practice]')?.dataset.practice;

async function turn(control = 'Next step') {
  const before = step();
  await press(control);
  await until(() => step() !== before);
}

async function start(game, players, hasBox) {
  await openApp(`/${game}/guide`);
  await choose('How many are playing?', `${players}`);
  await choose('Do you have the box?', hasBox ? 'Yes, real cards' : 'No, on screens');
  await press(button('Watch: about 2 minutes'));
  await press('Pause');
}

/** Every caption that this party is shown. */
async function watch(game, players, hasBox) {
  await start(game, players, hasBox);
  const captions = [];
  while (step() !== 'practice') {
    captions.push(...textsOf(select('main [role=status]')));
    await turn();
  }
  return captions.join(' ');
}

const WITH_THE_BOX = {
  sherlock13: [
    /13 suspect cards, 4 screens/,
    /needs a pen/,
    /nobody seeing it/,
    /clockwise/,
    /adds up/,
    /never how many/,
    /number aloud/,
    /tell nobody/,
  ],
  mission007: [
    /110 cards of five kinds/,
    /back in the box/,
    /face down/,
    /youngest/,
    /away from yourself/,
    /from its first card/,
  ],
};

test.each(Object.keys(WITH_THE_BOX))(
  '%s teaches the box and no screen, and its rules page says the same',
  async (game) => {
    const captions = await watch(game, 4, true);
    expect(captions).not.toMatch(/Parlour|on a screen|tap /i);
    await goTo(`/${game}/rules`);
    await sees(link('Watch the guide instead'));
    for (const fact of WITH_THE_BOX[game]) {
      expect(captions).toMatch(fact);
      expect(document.body.textContent).toMatch(fact);
    }
  },
);

test('two players learn the swap and not the raised hand, and nothing of a box that they lack', async () => {
  const captions = await watch('sherlock13', 2, false);
  expect(captions).toMatch(/5 cards each.*swap/);
  expect(captions).not.toMatch(/raise a hand|3 cards each|pen\b|last card is left out/);
});

test('a reload keeps the place, and Back and the chapters turn it', async () => {
  await start('mission007', 3, true);
  await turn();
  await reload();
  await until(() => step() === 'box.contents');
  await turn('Previous step');
  expect(step()).toBe('game.goal');
  await press('Chapters');
  await press('Mistakes');
  await until(() => step() === 'mistakes.kinds');
});

test.each([
  ...[2, 3, 4].map((players) => ['sherlock13', players]),
  ...[2, 3, 4, 5, 6].map((players) => ['mission007', players]),
])('in the practice round of %s, each of %i players takes a turn', async (game, players) => {
  await start(game, players, true);
  await press('Chapters');
  await press('Practice round');
  await until(practice);
  const turns = new Set();
  while (practice() !== 'over') {
    turns.add(practice());
    const caption = document.querySelector('main [role=status]').textContent;
    await press(
      select('[data-practice] :is([data-ask], button:has(.lucide-check), button:has(.lucide-layers))'),
    );
    await until(() => document.querySelector('main [role=status]').textContent !== caption);
  }
  expect(turns.size).toBe(players);
  await press(link('Play with the box'));
  await sees(role('textbox', `Player ${players}`));
  await gone(role('textbox', `Player ${players + 1}`));
});

test("Mission 007's helpers deal, recount with skips, and split a pile", async () => {
  await openApp('/mission007/box');
  await seesText('Deal 27 cards each.');
  await choose('Who flipped its first card?', 'Player 2');
  for (const card of ['spy', 'two spies', 'phone', 'gun', 'spy', 'two spies', 'spy'])
    await press(button(card));
  await seesText('Player 3 was to flip next.');
  expect(textsOf(select('main ol li')).map((card) => card.match(/should be (.*)/)[1])).toEqual([
    '1',
    '2, 3skips Player 4',
    'ahem',
    'silence',
    '6',
    '7, 6skips Player 1',
    '5',
  ]);
  await choose('Challengers', '3');
  await seesText(/they take 3, 2, 2\./);
});

test("the party's score follows a new name and the other game, and a table's link sets up each companion", async () => {
  await openApp('/mission007/box');
  await choose('Players', '3');
  await press('+1 win for Player 2');
  await fill(role('textbox', 'Player 2'), 'Mina');
  await goTo('/sherlock13/box');
  await sees(role('switch', 'Expert rules'));
  expect(textsOf(select('main li strong'))).toEqual(['0', '1', '0']);
  await choose('Who starts', 'Mina');
  expect(textsOf(select('[data-link]'))[0]).toContain('/#/sherlock13/companion?table=');
  await press(link('Open my sheet on this device'));
  await choose('Which player are you?', 'Player 3');
  for (const card of ['moran', 'lestrade', 'watson', 'hudson']) await press(select(`[data-pick=${card}]`));
  await press('Begin');
  await seesText('Mina to play');

  await press(spot('cell:0:eye'));
  await press('Pencil');
  await press(button('1+'));
  await sees(button(/^Player 1.*eyes.*1\+/));
  await press('Pencil');
  await press(button('3', role('group', 'Answer')));
  await press(button(/No deal fits/));
  await seesText('There are only 3 eyes, but your cards and these answers need 5.');
});

test('when a player leaves and the others move up, each keeps their wins', async () => {
  const score = [
    { name: 'Bob', wins: 1 },
    { name: 'Dee', wins: 3 },
  ];
  await openApp('/mission007/box', {
    stored: { party: { players: 4, names: ['Ann', 'Bob', 'Cy', 'Dee'], first: null, score } },
  });
  await choose('Players', '3');
  await fill(role('textbox', 'Player 2'), 'Cy');
  await fill(role('textbox', 'Player 3'), 'Dee');
  await choose('Players', '4');
  await sees(button('+1 win for Bob'));
  expect(textsOf(select('main li strong'))).toEqual(['0', '0', '3', '1']);
});
