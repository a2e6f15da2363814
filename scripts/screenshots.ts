// Photographs every screen of the built app: tsx scripts/screenshots.ts FOLDER [en|ko] [DEVICE] [light|dark] [SCENE…]
import { launchBrowser } from '../test/support/browser.ts';
import { DEVICES } from '../test/support/devices.ts';
import { SCENES, walk } from '../test/support/scenes.ts';
import { TestServer } from '../test/support/server.ts';

/** An accusation takes the longest. */
const SETTLE_MS = { usual: 700, end: 2300 };

const [folder, language = 'en', device = 'phone', colorScheme = 'light', ...chosen] = process.argv.slice(2);
const [browser, server] = await Promise.all([
  launchBrowser(),
  TestServer.start(['--site-url', 'https://games.example.com']),
]);
for (const [name, scene] of Object.entries(SCENES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const stage = { browser, server, language, contextOptions: { ...DEVICES[device], colorScheme } };
  await walk(scene, stage, async (state, page) => {
    await page.waitForTimeout(state.includes('-end') ? SETTLE_MS.end : SETTLE_MS.usual);
    await page.screenshot({ path: `${folder}/${state}.png` });
  }).catch((error) => console.error(name, error.message));
}
await Promise.all([browser.close(), server.stop()]);
// A scene that failed may have left a guest trying to rejoin.
process.exit();
