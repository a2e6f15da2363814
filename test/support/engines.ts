// Playwright drives only its own builds of Firefox and WebKit, which must be downloaded. These are the system's,
// each behind the same four functions.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { vi } from 'vitest';
import { firefoxPath, webKitPaths } from './engine-paths.ts';
import { temporaryFolder } from './server.ts';
import { freePort } from './services.ts';

const START_MS = 90_000;

/** Firefox would otherwise call its makers. */
const LOOPBACK_ONLY = {
  'network.dns.disabled': true,
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,',
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    extraPrefsFirefox: LOOPBACK_ONLY,
    defaultViewport: { width: 450, height: 700 },
    timeout: START_MS,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: START_MS }),
    run: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

export async function launchWebKit() {
  const children = [];
  const start = (file, args, options) => {
    const child = spawn(file, args, options);
    children.unshift({ child, exited: once(child, 'exit') });
    return child;
  };
  const stopAll = async () => {
    for (const { child, exited } of children) {
      child.kill();
      await exited;
    }
  };
  try {
    // The screen picks a free display, and prints its number once it is ready.
    const screen = start(webKitPaths.screen, ['-displayfd', '1', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(START_MS) });
    const port = await freePort();
    start(webKitPaths.driver, ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
      env: {
        ...process.env,
        HOME: temporaryFolder(),
        DISPLAY: `:${String(display).trim()}`,
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        NO_AT_BRIDGE: '1',
      },
    });
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), { timeout: START_MS, interval: 200 });
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary: webKitPaths.browser, args: ['--automation'] },
      })
      .build();
    return {
      goto: (address) => driver.get(address),
      run: (script, argument) => driver.executeScript(script, argument),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      close: () => driver.quit().finally(stopAll),
    };
  } catch (error) {
    await stopAll();
    throw error;
  }
}
