import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The versions that have this file. A folder holds what changed in its version, and is never edited. */
export const versionsOf = (name) =>
  readdirSync('test/fixtures').filter((version) => existsSync(fixturePath(version, name)));

export const fixturePath = (version, name) => `test/fixtures/${version}/${name}`;
export const readFixture = (version, name) =>
  JSON.parse(readFileSync(fixturePath(version, `${name}.json`), 'utf8'));
