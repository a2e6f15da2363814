import { readFileSync } from 'node:fs';

/** The cases of one file in test/cases, each `{ name, input, expected }`. */
export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
