import { expect, onTestFinished, test } from 'vitest';
import { button, makeMove, spot } from '../support/app.ts';
import { serveStatic } from '../support/browser.ts';
import { heading, sees, seesText, setStage } from './stage.ts';

const stage = setStage();

/** Requests that match fail until `mend`. The browser is never told that it is offline. */
function outage(pattern, fail = (route) => route.abort()) {
  let isDown = true;
  return {
    before: (context) => context.route(pattern, (route) => (isDown ? fail(route) : route.continue())),
    mend() {
      isDown = false;
    },
  };
}

test.each([
  ['down', (route) => route.abort()],
  ['silent', () => {}],
  ['away behind its proxy', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' })],
])('rooms appear once a server that was %s answers', async (_state, fail) => {
  const { before, mend } = outage('**/api/info', fail);
  const page = await stage.open('/', { before });
  await seesText(page, 'none can be reached');
  mend();
  await sees(button(page, 'With friends'));
});

test('a static host is asked only once', async () => {
  const host = await serveStatic();
  onTestFinished(host.close);
  const countAsks = `const real = fetch; window.asks = 0;
    window.fetch = (url, ...rest) => ((asks += String(url).endsWith('/api/info')), real(url, ...rest));`;
  const before = (context) => Promise.all([context.clock.install(), context.addInitScript(countAsks)]);
  const page = await stage.open('/', { origin: host.url.slice(0, -1), before });
  await seesText(page, 'none can be reached');
  await page.clock.runFor(60_000);
  expect(await page.evaluate('asks')).toBe(1);
});

test('bots play while their worker cannot load, and use one once it can', async () => {
  const { before, mend } = outage('**/bot-worker-*');
  const page = await stage.open('/solo/sherlock13?easy', { before });
  await makeMove(page, 'symbol:eye');
  await seesText(page, /^(Ada|Ben) (asked|accused)/);
  mend();
  const worker = page.waitForEvent('worker');
  await makeMove(page, 'symbol:pipe');
  await worker;
});

test.each([
  ['a screen', /\/Solo-/],
  ["a game's table", /\/ui-/],
])('%s that could not load opens when the network is back', async (_part, chunk) => {
  const { before, mend } = outage('**/*', (route) =>
    chunk.test(route.request().url()) || route.request().method() === 'HEAD'
      ? route.abort()
      : route.continue(),
  );
  const page = await stage.open('/solo/sherlock13?easy', { before });
  await sees(heading(page, 'Waiting for the network'));
  mend();
  await sees(spot(page, 'hand'));
});

test.each(['index-*.js', 'style-*.css'])(
  'without %s the first page says so, and tries again',
  async (file) => {
    const { before, mend } = outage(`**/assets/${file}`);
    const page = await stage.open('/', { before });
    await seesText(page, 'did not finish loading');
    mend();
    await sees(heading(page, 'Sherlock 13'));
  },
);

test("a replay's link is asked for again", async () => {
  const { before, mend } = outage('**/api/matches/*');
  const page = await stage.open('/m/nosuchmatch0000', { before });
  await sees(page.locator('h1'));
  const answered = page.waitForResponse('**/api/matches/*');
  const offline = await page.locator('main p').textContent();
  mend();
  await answered;
  await expect.poll(() => page.locator('main p').textContent()).not.toBe(offline);
});

test('saving for offline play is tried again', async () => {
  const failsOnce = `const workers = navigator.serviceWorker ?? {}; const { register } = workers; let calls = 0;
    workers.register = function (url) {
      return calls++ ? register.call(this, url) : Promise.reject(new TypeError('No network'));
    };`;
  const page = await stage.open('/', {
    serviceWorkers: 'allow',
    before: (context) => context.addInitScript(failsOnce),
  });
  await button(page, 'Settings').click();
  await seesText(page, 'Ready to play offline');
});
