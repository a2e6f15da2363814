import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './server.ts';

/**
 * A program that keeps every line that it is sent. `answer` runs in that program, so it can use nothing from
 * the test. It is not called for a result.
 */
export function scriptedProgram(hello, answer) {
  const folder = temporaryFolder();
  const [script, log] = [join(folder, 'scripted.cjs'), join(folder, 'heard.jsonl')];
  writeFileSync(
    script,
    `${hello ? `console.log(${JSON.stringify(JSON.stringify({ type: 'hello', ...hello }))});` : ''}
    require('node:readline').createInterface({ input: process.stdin }).on('line', (text) => {
      require('node:fs').appendFileSync(${JSON.stringify(log)}, text + '\\n');
      const line = JSON.parse(text);
      if (line.type !== 'result') console.log(JSON.stringify((${answer})(line)));
    });`,
  );
  const heard = () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).map((line) => JSON.parse(line));
  return {
    words: [process.execPath, script],
    command: `"${process.execPath}" "${script}"`,
    heard,
    results: () => heard().filter(({ type }) => type === 'result'),
  };
}

/** Ends a two-player match of Sherlock 13 at its first turn. */
export const accuses = ({ legal }) => legal.at(-1);

/** Plays Mission 007 at once, and rightly if there are only spies and fewer than eight of them on the pile. */
export const countsSpies = ({ phase, seat, pile }) => {
  if (phase.seat !== seat) return { type: 'wait' };
  return phase.kind === 'call' ? { type: 'call', words: [pile.length] } : { type: 'flip' };
};
