import { setTimeout as sleep } from 'node:timers/promises';
import { REACTION_MS } from '../../src/web/platform/stray-taps.ts';

/** How long a real finger stays down. Playwright's own tap lifts at once, which hides a whole kind of fault. */
export const TOUCH_MS = 100;

const sessions = new WeakMap();

function sessionOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/** Touches whatever lies at a point of the viewport. The context needs `hasTouch`. */
export async function touchAt(page, { x, y }, downMs = TOUCH_MS) {
  const session = await sessionOf(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await sleep(downMs);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** The middle of a control, once it is in view and can be pressed. */
export async function pointOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Takes as long as a person to react to a control. The app drops a quicker touch as meant for the screen before. */
export async function notice(locator) {
  await locator.waitFor();
  await sleep(REACTION_MS);
}

export async function touch(locator) {
  await notice(locator);
  await touchAt(locator.page(), await pointOf(locator));
}
