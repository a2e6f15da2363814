import { afterAll, beforeAll, describe, test } from 'vitest';
import { firefoxPath, webKitPaths } from '../support/engine-paths.ts';
import { launchFirefox, launchWebKit } from '../support/engines.ts';
import { TestServer } from '../support/server.ts';
import { playMission007, playSherlock13 } from '../support/short-matches.ts';

for (const [name, isInstalled, launch] of [
  ['Firefox', firefoxPath, launchFirefox],
  ['WebKit', webKitPaths, launchWebKit],
]) {
  describe.runIf(isInstalled)(name, () => {
    let browser;
    let server;
    beforeAll(async () => {
      server = await TestServer.start();
      browser = await launch();
    });
    afterAll(() => Promise.all([browser?.close(), server?.stop()]));

    test('plays Sherlock 13 to a winner', () => playSherlock13(browser, server));
    test('plays Mission 007 to a winner', () => playMission007(browser, server));
  });
}
