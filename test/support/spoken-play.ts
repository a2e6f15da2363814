// Whole journeys by voice. The tests take them with synthetic voices, and `bench speech` with recorded ones.
import { DEFAULT_OPTIONS } from '../../src/games/mission007/schemas.ts';
import { atDevice, button, dealOnServer, resume, savedMatch, spot } from './app.ts';
import { microphoneOpens, REACTION_MS, speak } from './microphone.ts';
import { joined } from './sounds.ts';

export const dealOf = (stacks, options = {}) => ({
  game: 'mission007',
  // No limit runs out, however slow the machine.
  options: { ...DEFAULT_OPTIONS, players: stacks.length, limitMs: 600_000, ...options },
  setup: { first: 0, stacks },
});

/** What a browser has stored when this match against bots awaits it. */
export const soloMatch = (deal, name = 'Ann') => ({
  'room:/solo/mission007': savedMatch(deal, atDevice(name), { level: 'rung/10' }),
});

export const due = (page, kind) => page.locator(`[data-status=${kind}]`).waitFor();

/** Flips by the keyboard, and says the call. Gives when the speech began and ended. */
export async function flipAndSay(page, card, ...sounds) {
  await page.keyboard.press('Space');
  await page.locator(`[data-card="${card}"]`).waitFor();
  await page.waitForTimeout(REACTION_MS);
  return sounds.length > 0 ? speak(page, joined(...sounds)) : null;
}

export async function resumeListening(page) {
  await resume(page);
  await microphoneOpens(page);
}

/**
 * Against one bot, with a referee. The first call is a slip. Every card uses two numbers or is the last, so with two
 * players the turn stays with the speaker, and the bot's pace changes nothing.
 */
export const SLIP_AND_WIN = dealOf(
  [
    ['two-spies', 'two-phones', 'two-spies'],
    ['spy', 'spy', 'spy'],
  ],
  { judge: 'referee' },
);

export async function slipAndWin(page, say) {
  await resumeListening(page);
  await flipAndSay(page, 'two-spies', say(1), say(3));
  await page.getByText('Ann said “1, 3” instead of “1, 2”.').first().waitFor();
  await page.keyboard.press('Enter');
  await due(page, 'lead');
  await flipAndSay(page, 'two-phones', say('cough'), say('cough'));
  await due(page, 'flip');
  await flipAndSay(page, 'two-spies', say(3), say(4));
  await due(page, 'flip');
  await flipAndSay(page, 'two-spies', say(5), say(6));
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
}

/** Three phones at a match aloud, with their microphones open. `open` gives a page for a route and what it has stored. */
export async function threeAloud(server, open, place, options = {}) {
  const stacks = [
    ['spy', 'spy', 'spy'],
    ['gun', 'spy', 'spy'],
    ['spy', 'spy', 'spy'],
  ];
  const deal = dealOf(stacks, { judge: 'aloud', ...options });
  const { code, tokens } = await dealOnServer(server, deal, ['Ann', 'Bo', 'Cy'], { place });
  const pages = await Promise.all(tokens.map((token) => open(`/r/${code}`, { token, microphone: [code] })));
  // A browser plays nothing until its page has been touched.
  for (const page of pages) await page.getByRole('heading').first().click();
  await resume(pages[0]);
  await Promise.all(pages.map(microphoneOpens));
  return { pages };
}

/** Ann says 1, Bo's gun is silent unless he `blurts`, and Cy forgets that it used a number. Gives the times of the two numbers. */
export async function playToSlip([ann, bo, cy], voices, blurts = false) {
  const one = await flipAndSay(ann, 'spy', voices[0](1));
  await spot(bo, 'pile').and(bo.locator('[data-card=spy]')).waitFor();
  await flipAndSay(bo, 'gun', ...(blurts ? [voices[1](2)] : []));
  await cy.locator('[data-card=gun]').waitFor();
  return [one, await flipAndSay(cy, 'spy', voices[2](2))];
}

/** Ann challenges, and once the recount has played every call, Bo hears Cy's again and names her. */
export async function settleFromPlayback([ann, bo]) {
  await ann.waitForTimeout(REACTION_MS);
  await ann.keyboard.press('Enter');
  const cysCard = bo.locator('[data-blame] li').nth(2);
  await cysCard.and(bo.locator('[data-playing]')).waitFor();
  await bo.locator('[data-playing]').waitFor({ state: 'detached' });
  await button(bo, 'Hear Cy’s call').click();
  await button(bo, 'Cy').click();
  await due(ann, 'waiting');
}
