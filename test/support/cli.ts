import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** The built program. `npm test` builds it first. */
export const PARLOUR = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs `parlour` to its end. */
export async function parlour(args, { input = '', env = {} } = {}) {
  const child = spawn(process.execPath, [PARLOUR, ...args], { env: { ...process.env, ...env } });
  // It may exit without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}
