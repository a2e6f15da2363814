// Runs the manual's recipes as they are written. Only ports, names and the paths of certificates are put in.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parlour } from '../support/cli.ts';
import { keepAsking, startMatch, TestServer, temporaryFolder } from '../support/server.ts';
import { freePort, HAS_CLUSTER, notAsRoot, service, startPostgres } from '../support/services.ts';
import { askOverTls, makeCertificate } from '../support/tls.ts';
import { sitThrough } from '../support/visit.ts';

const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const blocks = (language) =>
  [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\\n([^\`]*)`, 'g'))].map(([, text]) => text);
const ROOM = JSON.stringify({ game: 'sherlock13' });

async function run(program) {
  await program.start();
  onTestFinished(() => program.stop());
  return program;
}

/** A room that is opened through the proxy invites by the proxy's address, and a browser gets a seat there. */
async function playThrough(site, path) {
  const origin = `https://${site.host}`;
  const { url } = JSON.parse((await askOverTls(site, `${path}/api/rooms`, ROOM, { origin })).text);
  expect(url).toMatch(`${origin}${path}/r/`);
  expect(await sitThrough(url, `MAP ${new URL(origin).hostname} 127.0.0.1`)).toBe(url);
  // The server allows one room an hour, and a visitor cannot pass for another.
  const again = await askOverTls(site, `${path}/api/rooms`, ROOM, { 'x-forwarded-for': '203.0.113.9' });
  expect(again.status).toBe(429);
}

describe.skipIf(!HAS_CLUSTER)('recipes', () => {
  test.each([
    ['at the root', 0, ''],
    ['under a path', 1, '/parlour'],
  ])('nginx, %s of a site on another port', async (_, index, path) => {
    const port = await freePort();
    const site = { port, host: `games.example.com:${port}` };
    const command = blocks('sh').filter((text) => text.includes('--trust-proxy'))[index];
    const flags = command.replace('games.example.com', site.host).trim().split(' ').slice(2);
    const server = await run(new TestServer([...flags, '--rooms-per-hour', '1']));
    const folder = temporaryFolder();
    const pem = makeCertificate(folder);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (kind) => `${kind}_temp_path ${folder};`,
    );
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
      http { access_log off; ${temporary.join(' ')} server {
        listen 127.0.0.1:${port} ssl; ssl_certificate ${pem}; ssl_certificate_key ${pem};
        ${blocks('nginx')[index].replace('2567', server.port)}
      } }`,
    );
    await run(service('/usr/sbin/nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], 'nginx/'));
    await playThrough(site, path);
    if (path) expect((await askOverTls(site, path)).headers.location).toBe(`${path}/`);
  });

  test('the Caddyfile, with the settings of compose.yaml', async () => {
    const port = await freePort();
    // Caddy makes its own certificate for such a name, and asks nobody for one.
    const site = { port, host: `games.localhost:${port}` };
    const settings = [...readFileSync('compose.yaml', 'utf8').matchAll(/(PARLOUR_\w+): "?([^"\n]*)/g)];
    const env = Object.fromEntries(
      settings.map(([, name, value]) => [name, value.replace(/\$\{DOMAIN.*\}/, site.host)]),
    );
    const server = await run(new TestServer(['--rooms-per-hour', '1'], { env }));
    const folder = temporaryFolder();
    const onLoopback = [
      'admin off',
      'default_bind 127.0.0.1',
      'skip_install_trust',
      'auto_https disable_redirects',
    ];
    writeFileSync(
      join(folder, 'Caddyfile'),
      `{\n${onLoopback.join('\n')}\n}\nimport ${resolve('Caddyfile')}\n`,
    );
    await run(
      service('caddy', ['run'], 'certificate obtained', {
        cwd: folder,
        env: {
          PATH: process.env.PATH,
          HOME: folder,
          DOMAIN: site.host,
          UPSTREAM: `127.0.0.1:${server.port}`,
        },
      }),
    );
    await expect.poll(() => askOverTls(site, '/healthz')).toMatchObject({ status: 200 });
    await playThrough(site, '');
  });

  test('PgBouncer, pooling transactions, over TLS', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const database = new URL(await postgres.createDatabase());
    const [folder, port] = [temporaryFolder(), await freePort()];
    const pem = makeCertificate(folder);
    writeFileSync(
      join(folder, 'pgbouncer.ini'),
      [
        '[databases]',
        `parlour = host=127.0.0.1 port=${database.port} user=parlour dbname=${database.pathname.slice(1)}`,
        '[pgbouncer]',
        ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
        ...['pool_mode = transaction', 'client_tls_sslmode = require'],
        ...[`client_tls_key_file = ${pem}`, `client_tls_cert_file = ${pem}`],
      ].join('\n'),
    );
    await run(service('/usr/sbin/pgbouncer', ['pgbouncer.ini'], 'process up', notAsRoot(folder)));
    const url = `postgres://parlour@127.0.0.1:${port}/parlour?sslmode=`;
    const server = await run(new TestServer([], { env: { DATABASE_URL: `${url}require` } }));
    const { guests } = await startMatch(server, 'sherlock13', { players: 2 });
    const asking = keepAsking(guests);
    await asking.more(4);
    await server.restart();
    await asking.more(4);
    asking.stop();
    for (const guest of guests) guest.close();

    const check = (mode) => parlour(['check', '--database-url', url + mode]);
    expect(await check('require')).toMatchObject({ status: 0, stdout: expect.stringContaining('rooms: 1') });
    expect(await check('verify-full')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('self-signed'),
    });
  });
});
