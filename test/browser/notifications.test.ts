// The service worker, its notifications and the server are real. No browser can subscribe without its maker's
// service, so `PushManager` is a stand-in, and Chromium's debugger hands the worker what the server sent.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { makeMove, takeSeat } from '../support/app.ts';
import { startPushService } from '../support/push-service.ts';
import { Guest } from '../support/server.ts';
import { sees, seesText, setStage } from './stage.ts';

const service = await startPushService();
const stage = setStage([], { env: service.env });
afterAll(() => service.close());

/** Runs in pages and in the worker, which share the subscription through a cache. */
function standIn(keys) {
  if (!self.PushManager || !self.caches) return;
  const current = async () => {
    const endpoint = await (await caches.match('/endpoint'))?.text();
    const unsubscribe = () => caches.delete('stand-in');
    return endpoint ? { endpoint, unsubscribe, toJSON: () => ({ endpoint, keys }) } : null;
  };
  PushManager.prototype.getSubscription = current;
  PushManager.prototype.subscribe = async () => {
    if (self.isServiceDown) throw new DOMException('Registration failed - push service error', 'AbortError');
    const fresh = new Response(`https://fcm.googleapis.com/${crypto.randomUUID()}`);
    if (!(await current())) await (await caches.open('stand-in')).put('/endpoint', fresh);
    return current();
  };
  navigator.setAppBadge = async (count) => (await caches.open('badge')).put('/badge', new Response(count));
}

const cached = (page, path) => page.evaluate(async (key) => (await caches.match(key))?.text(), path);
const toggle = (page) => page.getByRole('switch', { name: 'Tell me when it is my turn' });
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

/** The lobby of a slow room, in which the page has the second seat. */
async function openLobby(options = {}) {
  const { code } = await stage.server.createRoom(
    'sherlock13',
    { players: 2 },
    { turnMs: 86_400_000, first: 0 },
  );
  const host = await Guest.join(stage.server.url, code, 'Host');
  onTestFinished(() => host.close());
  const settings = { serviceWorkers: 'allow', accepts: false, ...options };
  const page = await stage.open(`/r/${code}`, settings);
  await takeSeat(page);
  await sees(toggle(page));
  return { code, host, page };
}

async function subscribedPlayer() {
  const before = (context) => context.addInitScript(standIn, service.keys);
  const { page, ...room } = await openLobby({ permissions: ['notifications'], before });
  await toggle(page).click();
  await expect.poll(() => toggle(page).isChecked()).toBe(true);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(standIn, service.keys);
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => session.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await session.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem('parlour:token')).data);
  const shown = () =>
    worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ tag, body, renotify }) => ({ tag, body, renotify })),
    );
  return {
    ...room,
    page,
    worker,
    token,
    shown,
    onServer: async () => (await stage.server.request('/api/profile/subscription', { token })).body.endpoint,
    async deliver(message) {
      const data = JSON.stringify(message);
      await session.send('ServiceWorker.deliverPushMessage', {
        origin: stage.server.url,
        registrationId,
        data,
      });
      await expect.poll(shown).toContainEqual({ tag: message.code, body: message.text, renotify: true });
    },
  };
}

/** Only a person can cause these events, or let a worker show a window. Gives what the worker did with windows. */
const fire = (worker, type, code = undefined) =>
  worker.evaluate(
    async ([name, tag]) => {
      const done = [];
      clients.openWindow = async (url) => done.push(`open ${url}`);
      WindowClient.prototype.focus = async () => done.push('focus');
      const [notification = { tag, close() {} }] = await registration.getNotifications();
      await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event(name), { notification, waitUntil })),
      );
      return done;
    },
    [type, code],
  );

const turnIn = (code, waiting = [code]) => ({
  about: 'turn',
  text: 'Go',
  code,
  waiting,
  waitingCount: waiting.length,
});

test('a hidden tab’s player is notified, and coming back to move clears the notification and the badge', async () => {
  const { page, host, code, deliver, shown, onServer } = await subscribedPlayer();
  await setHidden(page, true);
  await host.send({ type: 'start' });
  await host.play({ type: 'ask-one', target: 1, symbol: 'eye' });
  const { pathname } = new URL(await onServer());
  await expect.poll(() => service.sentTo(pathname)).toHaveLength(1);
  await deliver(service.sentTo(pathname)[0].message);
  expect(await shown()).toMatchObject([{ tag: code, body: 'It is your turn.' }]);
  await expect.poll(() => cached(page, '/badge')).toBe('1');

  await setHidden(page, false);
  await expect.poll(shown).toEqual([]);
  await makeMove(page, 'cell:0:pipe');
  await expect.poll(() => cached(page, '/badge')).toBe('0');
});

test('a turn that was played elsewhere goes with the next message, or the next visit', async () => {
  const { page, deliver, shown } = await subscribedPlayer();
  const tags = async () => (await shown()).map(({ tag }) => tag).sort();
  await deliver({ ...turnIn('ENDED', []), about: 'end' });
  await deliver(turnIn('FIRST'));
  await deliver(turnIn('SECOND', ['FIRST', 'SECOND']));
  await deliver(turnIn('THIRD', ['SECOND', 'THIRD']));
  await expect.poll(tags).toEqual(['ENDED', 'SECOND', 'THIRD']);
  await expect.poll(() => cached(page, '/badge')).toBe('2');
  await setHidden(page, false);
  await expect.poll(tags).toEqual(['ENDED']);
  await expect.poll(() => cached(page, '/badge')).toBe('0');
});

test('a tap uses the room’s tab or the first page, leaves any other alone, and is never turned away', async () => {
  const { page, worker, code, token, deliver, shown } = await subscribedPlayer();
  const tap = () => fire(worker, 'notificationclick', code);
  const knownRoutes = () =>
    worker.evaluate(async () =>
      Promise.all((await (await caches.open('tabs')).matchAll()).map((saved) => saved.text())),
    );
  const goTo = async (route) => {
    await page.goto(`${stage.server.url}/#${route}`);
    await expect.poll(knownRoutes).toEqual([route]);
  };
  const isBack = async (tab) => {
    await sees(toggle(tab));
    await expect.poll(() => tab.url()).toBe(`${stage.server.url}/#/r/${code}`);
  };

  await goTo('/');
  await deliver({ ...turnIn(code, []), about: 'end' });
  expect(await tap()).toEqual(['focus']);
  await isBack(page);
  await expect.poll(shown).toEqual([]);

  const laptop = await Guest.join(stage.server.url, code, 'Me', { token });
  laptop.remote.takeOver();
  onTestFinished(() => laptop.close());
  await sees(page.getByRole('button', { name: 'Play here' }));
  expect(await tap()).toEqual(['focus']);
  await isBack(page);

  await goTo('/paper');
  laptop.remote.takeOver();
  await laptop.until(() => laptop.state.live);
  const url = `${stage.server.url}/#/r/${code}?here`;
  expect(await tap()).toEqual([`open ${url}`]);
  const opened = await page.context().newPage();
  await opened.goto(url);
  await isBack(opened);
  expect(page.url()).toBe(`${stage.server.url}/#/paper`);
});

test('the worker replaces a subscription that the browser has dropped, unless the switch is off', async () => {
  const { page, worker, onServer } = await subscribedPlayer();
  const first = await onServer();
  // An open page checks the subscription too, and could replace it before the worker does.
  await page.goto(`${stage.server.url}/healthz`);
  await worker.evaluate(() => caches.delete('stand-in'));
  await fire(worker, 'pushsubscriptionchange');
  expect(await onServer()).toBe(await cached(page, '/endpoint'));
  expect(await onServer()).not.toBe(first);

  await page.goBack();
  await expect.poll(() => toggle(page).isChecked()).toBe(true);
  await toggle(page).click();
  await expect.poll(onServer).toBe(null);
  await fire(worker, 'pushsubscriptionchange');
  expect([await onServer(), await cached(page, '/endpoint')]).toEqual([null, undefined]);
});

test('a page replaces a subscription that the server has dropped, and turns the switch off if it cannot', async () => {
  const { page, token, onServer } = await subscribedPlayer();
  const first = await onServer();
  await stage.server.request('/api/profile/unsubscribe', { token });
  await page.reload();
  await expect.poll(onServer).not.toBeOneOf([null, first]);
  await expect.poll(() => toggle(page).isChecked()).toBe(true);

  await page.evaluate('self.isServiceDown = true');
  await stage.server.request('/api/profile/unsubscribe', { token });
  await setHidden(page, false);
  await seesText(page, 'Notifications have stopped');
  expect(await toggle(page).isChecked()).toBe(false);
  await toggle(page).click();
  await seesText(page, 'could not reach its notification service');
});

const iphone = (version, rest = `Version/${version} Mobile/15E148 Safari/604.1`) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15 ${rest}`;
const OLD_IPAD =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/16.3 Safari/605.1.15';
const SAFARI = 'delete self.PushManager; delete self.Notification; navigator.standalone = false';
const answering = (answer) =>
  `Object.defineProperty(Notification, 'permission', { value: 'default' }); Notification.requestPermission = async () => '${answer}'`;

test.each([
  ['Safari on an iPhone', { userAgent: iphone('16.4') }, SAFARI, 'add Parlour to the home screen'],
  ['an old iPhone', { userAgent: iphone('15.8') }, SAFARI, '16.4 or later'],
  ['an old iPad', { userAgent: OLD_IPAD }, SAFARI, '16.4 or later'],
  [
    'KakaoTalk',
    { userAgent: iphone('17.0', 'Mobile/15E148 KAKAOTALK 10.8.0') },
    SAFARI,
    'inside another app',
  ],
  [
    'a window with no service workers',
    {},
    'delete Navigator.prototype.serviceWorker',
    'A private window cannot',
  ],
  ['a dismissed prompt', {}, answering('default'), 'without answering'],
  ['a refused prompt', {}, answering('denied'), 'blocks this site’s notifications'],
  // Every context of Playwright's is a private window, and this one has Chromium's own `PushManager`.
  ['Chromium’s private window', { permissions: ['notifications'] }, '', 'A private window cannot'],
])('the switch gives the reason for %s', async (_where, options, script, reason) => {
  const { page } = await openLobby({ ...options, before: (context) => context.addInitScript(`${script};`) });
  if (await toggle(page).isEnabled()) await toggle(page).click();
  await seesText(page, reason);
  expect(await toggle(page).isChecked()).toBe(false);
});
