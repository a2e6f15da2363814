import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { flags } from '../flags.ts';

/** Writes one of the engine's JSON files. `--quick` writes nothing. */
export function writeWeights(name: string, contents: object): void {
  if (flags.quick) return;
  const file = fileURLToPath(new URL(`../../src/games/sherlock13/engine/${name}.json`, import.meta.url));
  writeFileSync(file, JSON.stringify(contents));
  execFileSync('npx', ['biome', 'format', '--write', file]);
}
