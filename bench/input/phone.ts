import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { PHONE } from '../../test/support/browser.ts';

const SLOWDOWN = 4;
const FINGER_DOWN_MS = 60;
/** The browser reports no touch that is quicker than this. */
const LEAST_MS = 16;

export const fileText = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');

export async function openPhone(browser: Browser) {
  const page = await browser.newPage({
    ...PHONE,
    deviceScaleFactor: 2,
    locale: 'en',
    serviceWorkers: 'block',
  });
  const devtools = await page.context().newCDPSession(page);
  let touches = 0;
  return {
    page,
    touches: () => touches,

    async slowDown() {
      await page.evaluate(fileText('in-page.js'));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    },

    // Not `page.tap`: that stamps its touch and then holds it back for a whole frame, as no finger is.
    async touch(point: { x: number; y: number }) {
      touches++;
      await devtools.send('Input.synthesizeTapGesture', {
        ...point,
        duration: FINGER_DOWN_MS,
        gestureSourceType: 'touch',
      });
    },

    /** Gives each touch's time to paint. */
    async close(): Promise<number[]> {
      await page.waitForTimeout(500);
      const paintedMs: number[] = await page.evaluate('paintedMs');
      const arrived: number = await page.evaluate('performance.eventCounts.get("pointerdown")');
      if (arrived < touches) throw new Error(`Only ${arrived} of ${touches} touches reached the page.`);
      await page.close();
      return [...paintedMs, ...Array(touches - paintedMs.length).fill(LEAST_MS)];
    },
  };
}
