import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PARLOUR } from '../support/cli.ts';
import { Guest, TestServer, temporaryFolder } from '../support/server.ts';

const RELEASE = 'e373f5d';

function buildRelease() {
  const folder = temporaryFolder();
  const input = execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('sh', ['-c', 'npm ci --ignore-scripts --prefer-offline && npm run build'], {
    cwd: folder,
  });
  return join(folder, 'dist/cli/main.js');
}

test("the last release's join plays on through an upgrade of its server", { timeout: 900_000 }, async () => {
  const released = buildRelease();
  const server = await TestServer.start([], { command: [process.execPath, released] });
  const { code, url } = await server.createRoom('sherlock13', { players: 2 }, { first: 0 });
  const person = await Guest.join(server.url, code, 'Person');
  await person.send({ type: 'ready', ready: true });
  const bot = [process.execPath, released, 'bot', 'sherlock13', '--level', 'sharp'];
  const program = spawn(process.execPath, [released, 'join', url, '--json', '--', ...bot]);
  const ended = Promise.all([text(program.stdout), once(program, 'exit')]);
  const hasTurn = () =>
    person.until(() => person.state.live && (person.match?.awaited === 0 || person.match?.result));

  await hasTurn();
  await person.play({ type: 'ask-one', target: 1, symbol: 'pipe' });
  await hasTurn();
  await server.stop();
  server.command = [process.execPath, PARLOUR];
  await server.start();
  for (await hasTurn(); !person.match.result; await hasTurn())
    await person.play({ type: 'ask-one', target: 1, symbol: 'pipe' });

  const [printed, [status]] = await ended;
  expect([status, JSON.parse(printed)]).toEqual([0, { seat: 1, winner: person.match.result.winner }]);
  expect(person.view.turns.length).toBeGreaterThan(2);
  person.close();
  await server.stop();
});
