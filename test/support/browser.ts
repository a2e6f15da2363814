import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import axeCore from 'axe-core';
import express from 'express';
import { chromium } from 'playwright-core';
import { chromiumPath } from './chromium.ts';

/** Maps to loopback, yet is no secure context: what a phone on a home network sees. */
export const LAN_HOST = 'parlour.test';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const DISABLED_FEATURES = [
  // Each new window would load the address bar's pop-ups, at twice the cost of the window itself.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's own. These of its entries keep pages predictable, and traffic on loopback.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** `rules` lead further names to loopback, as in `MAP example.test 127.0.0.1:8443`. */
export function launchBrowser(...rules) {
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--disable-features=${DISABLED_FEATURES.join()}`,
      `--host-resolver-rules=${[...rules, `MAP ${LAN_HOST} 127.0.0.1`].join(', ')}, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
    ],
  });
}

/** Serves the built web app as a plain static host would, with no Parlour server behind it. */
export async function serveStatic(path = '/') {
  const files = express.static(fileURLToPath(new URL('../../dist/web', import.meta.url)));
  const server = createServer(express().use(path, files));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** What axe finds against WCAG 2.2 AA, as short lines. */
export async function accessibilityProblems(page, onlyRules = undefined) {
  if (await page.evaluate('window.axe === undefined')) await page.evaluate(`${axeCore.source}; null`);
  const runOnly = onlyRules ?? ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Describing what passed would take most of the time.
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
    runOnly,
    resultTypes: ['violations'],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(' ')}`));
}
