// Touch to paint on Mission 007's pad: a phone-sized Chromium, slowed four times, at a table with five bots.
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { below, seededRandom } from '../../src/core/random.ts';
import { quantile } from '../../src/core/statistics.ts';
import { DEFAULT_DECK } from '../../src/games/mission007/cards.ts';
import { recount } from '../../src/games/mission007/count.ts';
import { REACTION_MS } from '../../src/web/platform/stray-taps.ts';
import { button, spot, takeSeat } from '../../test/support/app.ts';
import { launchBrowser } from '../../test/support/browser.ts';
import { Guest, TestServer } from '../../test/support/server.ts';
import { flags, report } from '../flags.ts';
import { watchMachine } from '../machine.ts';
import { reserveCoreForPages } from './cores.ts';
import { fileText, openPhone } from './phone.ts';

const TOUCHES = flags.quick ? 30 : 120;
/** Each touch comes at some moment while the card or the call before it is still moving. */
const LANDING_MS = 160;
/** The usual mix, five times over, so that the match outlasts the touches. */
const DECK = Object.fromEntries(Object.entries(DEFAULT_DECK).map(([card, copies]) => [card, copies * 5]));

const random = seededRandom(flags.seed);
const [browser, server] = await Promise.all([launchBrowser(), TestServer.start()]);
let ownCore = false;

async function reserveCore(): Promise<void> {
  ownCore = !flags['share-cores'] && (await reserveCoreForPages(browser, [process.pid, server.child.pid]));
}

async function playAtTable(): Promise<number[]> {
  const { url, code } = await server.createRoom('mission007', { players: 6, limitMs: 1200, deck: DECK });
  const { page, ...phone } = await openPhone(browser);
  await page.goto(url);
  await takeSeat(page);
  await button(page, /^Start/).click();
  await spot(page, 'pad').waitFor();
  const watcher = await Guest.join(server.url, code, 'Watcher', { role: 'display' });
  const centres = Object.fromEntries(
    await page.locator('[data-spot=pad] [data-spot]').evaluateAll((keys) =>
      keys.map((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        return [key.getAttribute('data-spot'), { x: x + width / 2, y: y + height / 2 }];
      }),
    ),
  );
  const drawn = on(page as never, 'console');
  await phone.slowDown();
  await reserveCore();
  for await (const [message] of drawn) {
    await sleep(below(random, LANDING_MS));
    const due = message.text();
    if (due === 'recount') await page.keyboard.press('Enter');
    // The pad has only just appeared, and takes no touch sooner than a person could make one.
    if (due === 'lead') await sleep(REACTION_MS);
    if (due === 'lead' || due === 'flip') await phone.touch(centres.flip);
    if (due === 'call')
      for (const word of recount(watcher.view.pile, watcher.view.options).at(-1)?.right ?? [])
        await phone.touch(centres[`key:${word}`]);
    if (phone.touches() >= TOUCHES) break;
  }
  watcher.close();
  return phone.close();
}

async function tapBlankPage(): Promise<number[]> {
  const { page, ...phone } = await openPhone(browser);
  await page.setContent(fileText('blank.html'));
  await phone.slowDown();
  await reserveCore();
  while (phone.touches() < TOUCHES / 2) {
    await sleep(below(random, LANDING_MS));
    await phone.touch({ x: 40, y: 40 });
  }
  return phone.close();
}

const figures = (timings: number[]) => ({
  touches: timings.length,
  medianMs: quantile(timings, 0.5),
  p95Ms: quantile(timings, 0.95),
  worstMs: Math.max(...timings),
});

const machine = watchMachine();
const [before, table, after] = [await tapBlankPage(), await playAtTable(), await tapBlankPage()];
await Promise.all([browser.close(), server.stop()]);
report({ ...figures(table), blankPage: figures([...before, ...after]), ownCore, machine: machine() });
