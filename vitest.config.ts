import { defineConfig } from 'vitest/config';
import { chromiumPath } from './test/support/chromium.ts';
import { firefoxPath, webKitPaths } from './test/support/engine-paths.ts';

const BROWSERS = [
  [
    'Chromium',
    chromiumPath,
    'Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROMIUM_PATH.',
  ],
  ['Firefox', firefoxPath, 'Install Firefox (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH.'],
  ['WebKit', webKitPaths, 'On Debian: apt-get install webkit2gtk-driver xvfb.'],
];

for (const [name, , advice] of BROWSERS.filter(([, found]) => !found)) {
  if (process.env.CI) throw new Error(`The tests in ${name} cannot run. ${advice}`);
  console.warn(`Skipping the tests in ${name}. ${advice}`);
}

if (process.env.PARLOUR_TEST_CLUSTER !== '1') {
  console.warn(
    'Skipping the tests on PostgreSQL and Redis. With both installed, set PARLOUR_TEST_CLUSTER=1.',
  );
}

// The mode picks the files: *.test.ts by default, *.slow.ts for checks with real delays, *.package.ts for installs.
export default defineConfig(({ mode }) => ({
  test: {
    include: [`test/**/*.${mode}.ts`],
    exclude: chromiumPath ? [] : ['test/browser/**'],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait on a server or a browser.
    maxWorkers: 2,
    // Limits only end a hung test; no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
