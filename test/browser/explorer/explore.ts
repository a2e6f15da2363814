import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { below, fraction, pick, seededRandom } from '../../../src/core/random.ts';
import { REACTION_MS } from '../../../src/web/platform/stray-taps.ts';
import { DEVICES } from '../../support/devices.ts';
import { startProxy } from '../../support/proxy.ts';
import { touchAt } from '../../support/touch.ts';
import { STARTS } from './starts.ts';
import { aim, survey } from './survey.ts';

/** A player looks at a screen before the next touch, except in a double tap. */
const LOOK_MS = REACTION_MS + 50;
/** How long a screen may take to load or settle, on a busy machine. */
const PATIENCE_MS = 30_000;
const OUTAGE_MS = 1500;
/** After this many steps elsewhere, the explorer goes back to the mode that it was sent to. */
const STRAY_STEPS = 6;
const TYPED = ['민아', 'Tom', '<b>Jo</b>', '배고파', '😀😀😀😀😀😀', 'W'.repeat(16), ' ', 'ABC234'];

class Explorer {
  trail = [];
  #pressed = new Map();
  #before = new Set();

  constructor(page, proxy, random) {
    Object.assign(this, { page, proxy, random });
  }

  /** The screen, once it has settled. Throws for a fault, or for a doubt that does not pass. */
  async look() {
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (;;) {
      // The page may be in the middle of a reload.
      const seen = await this.page.evaluate(survey).catch(() => ({ faults: [], doubts: ['no page'] }));
      const [problem] = [...seen.faults, ...(performance.now() > giveUpAt ? seen.doubts : [])];
      if (problem) throw new Error(problem);
      if (seen.doubts.length === 0) return seen;
      await sleep(LOOK_MS);
    }
  }

  /** Favours kinds of control that it has seldom pressed, and those that the last press brought up. */
  #choose(controls) {
    const weights = controls.map(({ kind, leaves }) => {
      const alike = controls.filter((other) => other.kind === kind).length;
      const novelty = (this.#before.has(kind) ? 1 : 15) / (1 + (this.#pressed.get(kind) ?? 0));
      return (novelty * (leaves ? 0.3 : 1)) / alike;
    });
    this.#before = new Set(controls.map(({ kind }) => kind));
    let left = fraction(this.random) * weights.reduce((total, weight) => total + weight);
    return weights.findIndex((weight) => {
      left -= weight;
      return left <= 0;
    });
  }

  async press({ controls, route }) {
    const { page, random } = this;
    const index = this.#choose(controls);
    const { name, kind, type } = controls[index];
    this.#pressed.set(kind, (this.#pressed.get(kind) ?? 0) + 1);
    const isDouble = below(random, 12) === 0;
    this.trail.push(`${route} ${isDouble ? 'double-tap' : 'tap'} "${name}"`);
    const point = await page.evaluate(aim, index).catch(() => null);
    if (!point) return;
    await touchAt(page, point);
    if (isDouble) await touchAt(page, point);
    if (type === 'select-one') await this.#keys(pick(random, ['ArrowDown', 'ArrowUp']), 'Enter');
    if (type === 'text') {
      await page.keyboard.insertText(pick(random, TYPED));
      await this.#keys('Enter');
    }
  }

  async #keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  mishaps = {
    reload: () => this.page.reload(),
    Escape: () => this.#keys('Escape'),
    Back: () => this.page.evaluate(() => navigation.canGoBack && history.back()),
    outage: async (screen) => {
      this.proxy.goSilent();
      await this.press(screen);
      await sleep(OUTAGE_MS);
      this.proxy.comeBack();
    },
  };

  async step(screen) {
    const mishap = below(this.random, 10) === 0 ? pick(this.random, Object.keys(this.mishaps)) : null;
    if (mishap) this.trail.push(mishap);
    await (mishap ? this.mishaps[mishap](screen) : this.press(screen));
    await sleep(LOOK_MS);
  }
}

/**
 * Presses random controls from one of the `STARTS`, and throws at the first fault, with the way there and a picture.
 * The seed fixes the device, the settings and the choices, though bots and clocks may make two runs drift apart.
 */
export async function explore(stage, start, seed, steps) {
  const random = seededRandom(start, seed);
  const [language, device] = [pick(random, ['en', 'ko']), pick(random, Object.keys(DEVICES))];
  const world = { server: stage.server, language, random: seededRandom(start, seed, 'world') };
  const { route, stored, afterOpening } = await STARTS[start](world);
  const proxy = await startProxy(stage.server.port);
  onTestFinished(proxy.close);
  const page = await stage.open(route, {
    ...{ ...DEVICES[device], hasTouch: true },
    origin: proxy.url,
    locale: language,
    colorScheme: pick(random, ['light', 'dark']),
    stored,
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('filechooser', () => {});

  const explorer = new Explorer(page, proxy, random);
  try {
    await explorer.look();
    await afterOpening?.();
    let strayed = 0;
    for (let step = 0; step < steps; step++) {
      await explorer.step(await explorer.look());
      if (errors.length > 0) throw errors[0];
      strayed = page.url().includes(`#${route}`) ? 0 : strayed + 1;
      if (strayed > STRAY_STEPS) await page.goto(`${proxy.url}/#${route}`);
    }
    await explorer.look();
    return explorer.trail;
  } catch (cause) {
    const picture = join(tmpdir(), `parlour-explorer-${start.replaceAll(' ', '-')}-${seed}.png`);
    await page.screenshot({ path: picture }).catch(() => {});
    const lines = [
      `${cause.message} (${device}, ${language}, ${picture}), after:`,
      ...explorer.trail.slice(-15),
    ];
    throw new Error(lines.join('\n  '), { cause });
  }
}
