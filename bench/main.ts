import { existsSync, readdirSync } from 'node:fs';

// Each folder with a main.ts is a benchmark, which reads its own flags from process.argv.
const entry = (name: string) => new URL(`${name}/main.ts`, import.meta.url);
const names = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(entry(name)));
const [name = ''] = process.argv.splice(2, 1);

if (names.includes(name)) {
  await import(entry(name).href);
} else {
  console.error(`Usage: npm run bench -- <${names.join(' | ')}> [--quick] [--json]`);
  process.exitCode = 2;
}
