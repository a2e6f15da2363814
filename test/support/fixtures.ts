import { readdirSync, readFileSync } from 'node:fs';

/** One folder for each released version of what users store. They are never edited; a new version adds one. */
export const VERSIONS = readdirSync('test/fixtures').filter((name) => name.startsWith('version-'));

export const fixturePath = (version, name) => `test/fixtures/${version}/${name}`;
export const readFixture = (version, name) =>
  JSON.parse(readFileSync(fixturePath(version, `${name}.json`), 'utf8'));
