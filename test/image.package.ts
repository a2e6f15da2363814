// There may be no Docker engine, so this follows the Dockerfile in a clean folder, with the machine's own Node.
import { exec, execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startMatch, TestServer, temporaryFolder } from './support/server.ts';

const lines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));
const STEPS = lines('Dockerfile').map((line) => /^(\w+) (.*)/.exec(line).slice(1));
const argumentOf = (name) => STEPS.findLast(([step]) => step === name)[1];

function buildContext() {
  const folder = temporaryFolder();
  const kept = lines('.dockerignore').flatMap((line) =>
    line[0] === '!' ? RegExp(`^${line.slice(1).replace('*', '.*')}$`) : [],
  );
  for (const name of readdirSync('.').filter((entry) => kept.some((pattern) => pattern.test(entry))))
    cpSync(name, join(folder, name), { recursive: true });
  return folder;
}

/** Gives the last stage's /app. The step that needs the image's own users and folders is left out. */
async function build() {
  const context = buildContext();
  const stages = [];
  for (const [step, text] of STEPS) {
    if (step === 'FROM') stages.push(temporaryFolder());
    const app = stages.at(-1);
    if (step === 'RUN' && text.startsWith('npm'))
      await promisify(exec)(text, {
        cwd: app,
        env: { ...process.env, NODE_ENV: '', npm_config_prefer_offline: 'true' },
      });
    if (step !== 'COPY') continue;
    const words = text.split(' ');
    const from = words[0] === '--from=build' ? words.shift() && stages[0] : context;
    const target = words.pop();
    for (const source of words.map((word) => word.replace('/app/', '')))
      cpSync(join(from, source), join(app, target.endsWith('/') ? basename(source) : target), {
        recursive: true,
        verbatimSymlinks: true,
      });
  }
  return stages.at(-1);
}

test("the Dockerfile's steps give a server that plays, and a health check that tells", {
  timeout: 900_000,
}, async () => {
  const app = await build();
  expect(readdirSync(join(app, 'node_modules'))).not.toContain('vite');
  expect(argumentOf('USER')).not.toBe('root');
  const server = await TestServer.start([], { command: [process.execPath, join(app, 'dist/cli/main.js')] });
  onTestFinished(() => server.stop());
  expect(await (await fetch(server.url)).text()).toContain('<title>Parlour');
  const { guests } = await startMatch(server, 'sherlock13', { players: 2 });
  expect(await guests[0].play({ type: 'ask-one', target: 1, symbol: 'eye' })).toEqual({});
  for (const guest of guests) guest.close();

  const [file, ...args] = JSON.parse(argumentOf('HEALTHCHECK').split('CMD ')[1]);
  const checkHealth = () =>
    promisify(execFile)(file, args, { env: { ...process.env, PORT: `${server.port}` } });
  await checkHealth();
  await server.stop();
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
});
