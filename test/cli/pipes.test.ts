import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PARLOUR } from '../support/cli.ts';
import { manyQuestions } from '../support/long-matches.ts';

test('standard input may come more slowly than it is read', async () => {
  const child = spawn(process.execPath, [PARLOUR, 'replay', '-', '--json']);
  const output = Promise.all([text(child.stdout), text(child.stderr)]);
  child.stdin.on('error', () => {});
  // Far more than a pipe holds, a few bytes at a time, so the reader is sure to catch up.
  for (const piece of JSON.stringify(manyQuestions(10_000)).match(/.{1,16}/g))
    await new Promise((resolve) => child.stdin.write(piece, () => setImmediate(resolve)));
  child.stdin.end();
  const [stdout, stderr] = await output;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).turns).toHaveLength(10_000);
});
