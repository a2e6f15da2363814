// How soon a review shows, in Chromium with its CPU slowed four times.
// Chromium slows only a page's own thread, so it is measured twice: as the app runs, with the engine in a worker, and
// with workers turned off, so that the engine is slowed too and shares its thread with the drawing.
import { range } from '../../src/core/lists.ts';
import { quantile } from '../../src/core/statistics.ts';
import { spot } from '../../test/support/app.ts';
import { launchBrowser, PHONE } from '../../test/support/browser.ts';
import { TestServer } from '../../test/support/server.ts';
import { botMatch, VARIANTS } from '../../test/support/sherlock.ts';
import { flags, report } from '../flags.ts';

const MATCHES = flags.quick ? 1 : 4;
const SLOWDOWN = 4;

const [browser, server] = await Promise.all([launchBrowser(), TestServer.start()]);

async function timeReview(record: { moves: { seat: number }[] }, engineIn: 'worker' | 'page') {
  const page = await browser.newPage({ ...PHONE, locale: 'en', serviceWorkers: 'block' });
  if (engineIn === 'page') await page.route(/engine-worker/, (route) => route.abort());
  await page.goto(`${server.url}/#/history`);
  const input = page.locator('input[type=file]');
  await input.waitFor({ state: 'attached' });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await input.setInputFiles({
    name: 'match.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  });
  const timeUntil = async (selector: string) => {
    const startedAt = performance.now();
    await page.waitForFunction((css) => document.querySelector(css) !== null, selector);
    return performance.now() - startedAt;
  };
  await timeUntil('[aria-busy]');
  const reviewMs = await timeUntil('[aria-busy=false]');
  // The other players' positions have not been analysed yet.
  const positionsMs: number[] = [];
  for (const { seat } of record.moves.slice(1)) {
    const startedAt = performance.now();
    await page.keyboard.press('ArrowRight');
    await spot(page, 'analysis').waitFor({ state: 'attached' });
    if (seat !== 0) positionsMs.push(performance.now() - startedAt);
  }
  await page.close();
  return { reviewMs, positionsMs };
}

const spread = (times: number[]) => ({ medianMs: quantile(times, 0.5), worstMs: quantile(times, 1) });

try {
  const variants = [];
  for (const engineIn of ['worker', 'page'] as const)
    for (const options of VARIANTS) {
      const runs = [];
      for (const match of range(MATCHES))
        runs.push(
          await timeReview(
            botMatch(options, `${flags.seed}/${match}`, (seat) => ({ level: seat % 2 ? 'sharp' : 'casual' }))
              .record,
            engineIn,
          ),
        );
      variants.push({
        engineIn,
        ...options,
        position: spread(runs.flatMap(({ positionsMs }) => positionsMs)),
        review: spread(runs.map(({ reviewMs }) => reviewMs)),
      });
    }
  report({ slowdown: SLOWDOWN, variants });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
