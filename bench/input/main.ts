// Touch to paint on Mission 007's pad: a phone-sized Chromium, slowed four times, at a table with five bots.
import { quantile } from '../../src/core/statistics.ts';
import { button, spot } from '../../test/support/app.ts';
import { launchBrowser, PHONE } from '../../test/support/browser.ts';
import { TestServer } from '../../test/support/server.ts';
import { flags, report } from '../flags.ts';

const TOUCHES = flags.quick ? 20 : 60;
const SLOWDOWN = 4;

/** From the touch's own time stamp to the first task after the next frame has been painted. */
function timeTouches() {
  const timings: number[] = [];
  Object.assign(window, { timings });
  addEventListener(
    'pointerdown',
    ({ timeStamp, target }) => {
      if (!(target as Element).closest('[data-spot=pad]')) return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => timings.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    },
    true,
  );
}

const [browser, server] = await Promise.all([launchBrowser(), TestServer.start()]);
// Phones alone, so that the right call is always known and play seldom stops.
const { url } = await server.createRoom('mission007', {
  players: 6,
  limitMs: 1200,
  deck: { phone: 700, 'two-phones': 300 },
});
const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, locale: 'en', serviceWorkers: 'block' });
await page.goto(url);
await button(page, /^Start/).click();
await spot(page, 'pad').waitFor();
const centres = Object.fromEntries(
  await page.locator('[data-spot=pad] [data-spot]').evaluateAll((keys) =>
    keys.map((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      return [key.getAttribute('data-spot'), { x: x + width / 2, y: y + height / 2 }];
    }),
  ),
);
// tsx wraps named functions in a helper of its own.
await page.evaluate(`{ const __name = (fn) => fn; (${timeTouches})() }`);
const devtools = await page.context().newCDPSession(page);
await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

let timings: number[] = [];
while (timings.length < TOUCHES) {
  // Each touch is a real move, made while the card that called for it is still landing.
  const next = await page.waitForFunction(
    () =>
      document.querySelector('[data-recount]')
        ? 'recount'
        : document.querySelector('[data-status]:not([data-status=waiting])')?.getAttribute('data-status'),
    null,
    { polling: 50 },
  );
  const due = await next.jsonValue();
  if (due === 'recount') await page.keyboard.press('Enter');
  else {
    const { x, y } = centres[due === 'call' ? 'key:cough' : 'flip'];
    await page.touchscreen.tap(x, y);
  }
  await page.waitForTimeout(110);
  timings = await page.evaluate('timings');
}
await Promise.all([browser.close(), server.stop()]);
report({
  touches: timings.length,
  medianMs: quantile(timings, 0.5),
  p95Ms: quantile(timings, 0.95),
  worstMs: Math.max(...timings),
});
