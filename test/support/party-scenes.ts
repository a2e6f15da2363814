import { iconButton } from './app.ts';
import { Guest } from './server.ts';

const GAMES = ['sherlock13', 'mission007'];

/** Chooses the value of a group of radio buttons by its place, which is the same in both languages. */
const chooseAt = (page, group, place) =>
  page.getByRole('group').nth(group).getByRole('radio').nth(place).click();

export const stepOf = (page) => page.locator('[data-guide]').getAttribute('data-guide');

/** Goes from a guide's questions to its first step, paused. */
export async function startGuide(page, { players, hasBox, hasExtras = true }) {
  await page.getByRole('radio', { name: `${players}`, exact: true }).click();
  await chooseAt(page, 1, hasBox ? 0 : 1);
  if (hasExtras) await page.getByRole('switch').click();
  await iconButton(page, 'play').click();
  await iconButton(page, 'pause').click();
}

/** Turns to each step until the practice round, and calls `onStep` with its id. */
export async function turnSteps(page, onStep) {
  for (let step = await stepOf(page); step !== 'practice'; step = await stepOf(page)) {
    await onStep(step);
    await iconButton(page, 'chevron-right').click();
    await page.locator(`[data-guide="${step}"]`).waitFor({ state: 'detached' });
  }
}

/** The button that makes a practice round's next move, in either game. */
export const practiceButton = (page) =>
  page.locator('[data-practice] :is([data-ask], button:has(.lucide-check, .lucide-layers))').first();

/** The steps with the most in them. */
const CROWDED = ['sheet.three', 'cards.twoPhones'];

export const PARTY_SCENES = {
  async guides({ open, look, names }) {
    for (const game of GAMES) {
      const party = { players: 4, names: names.slice(0, 4), first: 1, score: [{ name: names[1], wins: 2 }] };
      const page = await open(`/${game}/guide`, { party });
      await look(`${game}-guide`, '.lucide-play');
      await startGuide(page, { players: 4, hasBox: true });
      await turnSteps(page, (step) => CROWDED.includes(step) && look(`${game}-guide-step`, '[data-picture]'));
      await look(`${game}-practice`, '[data-practice]');
      await iconButton(page, 'list-ordered').click();
      await look(`${game}-chapters`, 'dialog ol');
      await page.keyboard.press('Escape');
      await iconButton(page, 'circle-question-mark').click();
      await page.locator('summary').nth(3).click();
      await look(`${game}-what-if`, 'details[open]');
      const box = await open(`/${game}/box`, { party });
      for (const card of game === 'mission007' ? [0, 1, 2, 4, 3] : [])
        await box.locator('button:has(> svg[role=img])').nth(card).click();
      await look(`${game}-box`, 'summary');
    }
  },
  async tablet({ open, look, server, names }) {
    const page = await open('/t/terrace-table/display');
    await look('tablet', '[data-link]');
    await page.locator('nav a').last().click();
    await look('tablet-ways', '.lucide-presentation');
    const { code } = await server.createRoom('sherlock13', { players: 3 });
    const guests = [];
    for (const name of names.slice(0, 3)) guests.push(await Guest.join(server.url, code, name));
    const audience = { players: 3, hasBox: false, extras: [] };
    await guests[0].send({ type: 'guide', request: { do: 'start', audience } });
    await guests[1].send({ type: 'guide', request: { do: 'go', step: 'turn.askAll', isPlaying: false } });
    await open(`/r/${code}/display`);
    await look('guide-display', '[data-picture]');
    for (const guest of guests) guest.close();
    await open('/t/terr');
    await look('cut-link');
  },
};
