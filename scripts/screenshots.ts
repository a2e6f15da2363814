// Photographs every screen of the built app: tsx scripts/screenshots.ts FOLDER [en|ko] [phone|desktop|tablet|tv] [light|dark] [SCENE…]
import { launchBrowser, PHONE } from '../test/support/browser.ts';
import { SCENES, walk } from '../test/support/scenes.ts';
import { TestServer } from '../test/support/server.ts';

const DEVICES: Record<string, object> = {
  phone: { ...PHONE, deviceScaleFactor: 2 },
  tablet: { viewport: { width: 820, height: 1180 }, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};
const SETTLE_MS = 700;

const [folder, language = 'en', device = 'phone', colorScheme = 'light', ...chosen] = process.argv.slice(2);
const [browser, server] = await Promise.all([
  launchBrowser(),
  TestServer.start(['--site-url', 'https://games.example.com']),
]);
for (const [name, scene] of Object.entries(SCENES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const stage = { browser, server, language, contextOptions: { ...DEVICES[device], colorScheme } };
  await walk(scene, stage, async (state, page) => {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `${folder}/${state}.png`, fullPage: true });
  }).catch((error) => console.error(name, error.message));
}
await Promise.all([browser.close(), server.stop()]);
