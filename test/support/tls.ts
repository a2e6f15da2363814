import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** A self-signed certificate and its key, in one file. */
export function makeCertificate(folder) {
  const path = join(folder, 'certificate.pem');
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', path];
  execFileSync('openssl', ['req', '-x509', ...key, '-out', path, '-subj', '/CN=parlour.test'], {
    stdio: 'pipe',
  });
  return path;
}

/** Asks a TLS port on loopback for the site `host`, whatever its certificate. */
export async function askOverTls({ port, host }, path, body = undefined, headers = {}) {
  const asked = request({
    host: '127.0.0.1',
    port,
    path,
    method: body === undefined ? 'GET' : 'POST',
    servername: host.split(':')[0],
    headers: { host, ...headers },
    rejectUnauthorized: false,
    agent: false,
  }).end(body);
  const [response] = await once(asked, 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}
