import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isPushService } from '../../src/server/push/services.ts';
import { Guest, TestServer } from '../support/server.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://FCM.googleapis.com:443/a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.com/a', false],
  ['https://fcm.googleapis.com@example.com/a', false],
  ['https://name@fcm.googleapis.com/a', false],
  ['https://example.com/fcm.googleapis.com', false],
  ['https://storage.googleapis.com/a', false],
  ['https://notpush.apple.com/a', false],
  ['https://127.0.0.1/a', false],
  ['fcm.googleapis.com', false],
])('%s is a push service: %s', (endpoint, expected) => {
  expect(isPushService(endpoint)).toBe(expected);
});

describe('delivery, to a stand-in for the push service', () => {
  const received = [];
  const STATUSES = { '/gone': 410, '/moved': 307 };
  const standIn = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(STATUSES[request.url] ?? 201, { location: '/elsewhere' }).end();
  });
  const browser = createECDH('prime256v1');
  const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  let server;
  beforeAll(async () => {
    await once(standIn.listen(0, '127.0.0.1'), 'listening');
    const env = {
      PUSH_STAND_IN: `http://127.0.0.1:${standIn.address().port}`,
      NODE_OPTIONS: `--import ${new URL('../support/push-redirect.js', import.meta.url)}`,
    };
    server = await TestServer.start([], { env });
  });
  afterAll(async () => {
    await server.stop();
    standIn.close();
  });

  const subscribe = (token, endpoint) =>
    server.request('/api/profile/subscribe', {
      token,
      subscription: { endpoint, keys },
      text: '내 차례예요.',
    });
  const sentTo = (path) => received.filter((message) => message.path === path);

  /** The second player of a new slow match goes away, and their turn comes. */
  async function summon(path, token = crypto.randomUUID()) {
    if (path) await subscribe(token, `https://fcm.googleapis.com${path}`);
    const { code } = await server.createRoom('sherlock13', { players: 2 }, { turnMs: 86_400_000, first: 0 });
    const mover = await Guest.join(server.url, code, 'Mover');
    const away = await Guest.join(server.url, code, 'Away', { token });
    await Promise.all([mover, away].map((guest) => guest.send({ type: 'ready', ready: true })));
    await mover.until(() => mover.match);
    away.close();
    await mover.until(() => !mover.table.seats[1].present);
    await mover.play({ type: 'ask-one', target: 1, symbol: 'eye' });
    mover.close();
    return { code, token };
  }

  test('a message holds the words and the room’s code, signed by a key that outlasts a restart', async () => {
    const { publicKey } = (await server.request('/api/push-key')).body;
    await server.restart();
    const { code } = await summon('/one');
    await expect.poll(() => sentTo('/one')).toHaveLength(1);
    const [{ headers, body }] = sentTo('/one');
    const message = decrypt(body, { version: 'aes128gcm', privateKey: browser, authSecret: keys.auth });
    expect(JSON.parse(message)).toEqual({ text: '내 차례예요.', code });
    expect(headers.authorization).toContain(`k=${publicKey}`);
  });

  test('a redirect is not followed', async () => {
    await summon('/moved');
    await expect.poll(() => server.logs).toContain('The push service answered 307');
    expect(sentTo('/elsewhere')).toEqual([]);
  });

  test('a subscription that is gone is dropped', async () => {
    const { token } = await summon('/gone');
    await expect.poll(() => sentTo('/gone')).toHaveLength(1);
    await summon('/between');
    await summon(null, token);
    await summon('/after');
    await expect.poll(() => sentTo('/after')).toHaveLength(1);
    expect(sentTo('/gone')).toHaveLength(1);
  });

  test('any other endpoint is refused', async () => {
    const { body } = await subscribe(crypto.randomUUID(), `https://127.0.0.1:${standIn.address().port}/`);
    expect(body.error.code).toBe('bad-endpoint');
  });
});
