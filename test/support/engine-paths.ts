import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const firstThere = (paths) => paths.find((path) => path && existsSync(path));
const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** Undefined if this machine has no Firefox. */
export const firefoxPath = firstThere([
  process.env.FIREFOX_PATH,
  ...['firefox-esr', 'firefox'].flatMap(onPath),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]);

const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
const webKit = {
  driver: firstThere(onPath('WebKitWebDriver')),
  screen: firstThere(onPath('Xvfb')),
  browser: firstThere(libraries.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)),
};

/** Undefined unless this machine has all three of Debian's programs. */
export const webKitPaths = Object.values(webKit).every(Boolean) ? webKit : undefined;
