import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findLink, readRoomLink } from '../../src/protocol/codes.ts';
import { Guest, TestServer } from '../support/server.ts';

let server;
beforeAll(async () => {
  server = await TestServer.start();
});
afterAll(() => server.stop());

const visit = (path) =>
  fetch(server.url + path, { redirect: 'manual', headers: { accept: 'text/html,*/*;q=0.8' } });

test.each(['.', ')', ').', '!', ',', '?', '_', '"', '>', '%20', '에서', '😀', '%E2%80%8B', '%', '/'])(
  'an invitation followed by %s still leads to its room',
  async (tail) => {
    const link = `${server.url}/r/ABCDEF${tail}`;
    const { headers } = await visit(`/r/ABCDEF${tail}`);
    expect(new URL(headers.get('location'), link).href).toBe(`${server.url}/#/r/ABCDEF`);
    expect(readRoomLink(`Come along: ${link}`)).toEqual({ server: server.url, code: 'ABCDEF' });
  },
);

test('a pasted link keeps its pass', () => {
  expect(findLink('(https://example.com/play/#/r/ABCDEF?pass=abc23).')).toEqual({
    server: 'https://example.com/play',
    route: '/r/ABCDEF?pass=abc23',
  });
});

test.each(['/nothing', '/r/', '/a/b/c', '/%zz', '/api/nothing', '/api/rooms/ZZZZZZ/record', '/<script>'])(
  'a browser that opens %s gets a page, and a program gets JSON',
  async (path) => {
    const page = await visit(path);
    expect([page.status, page.headers.get('content-type')]).toEqual([404, 'text/html; charset=utf-8']);
    const [, onward] = /url=([^"]+)/.exec(await page.text());
    expect(new URL(onward, server.url + path).href).toBe(`${server.url}/#/missing`);
    expect((await server.request(path)).body.error.code).toMatch(/not-found/);
  },
);

async function scan(table, name, body = {}) {
  const { code } = (await server.request(`/api/tables/${table}`, body)).body;
  const guest = await Guest.join(server.url, code, name);
  onTestFinished(() => guest.close());
  return guest;
}

test("a cafe's next party gets a fresh room as soon as the last has left", async () => {
  const last = await scan('corner-table', 'Last');
  await last.send({ type: 'configure', options: { expert: true } });
  await last.send({ type: 'set-bot', seat: 1, level: 'master' });
  await last.send({ type: 'leave' });
  const next = await scan('corner-table', 'Next');
  expect(next.table).toMatchObject({
    options: { expert: false },
    seats: [{ name: 'Next' }, { kind: 'empty' }],
  });
  expect((await scan('corner-table', 'Friend')).table.code).toBe(next.table.code);
});

test("a party that takes a table over leaves the earlier party's match as it is", async () => {
  const earlier = await scan('window-table', 'Earlier');
  await earlier.send({ type: 'configure', settings: { first: 0 } });
  await earlier.send({ type: 'start' });
  const notOurs = earlier.table.code;
  expect((await server.request('/api/tables/window-table', {})).body.code).toBe(notOurs);

  const party = [await scan('window-table', 'A', { notOurs }), await scan('window-table', 'B', { notOurs })];
  expect(party.map(({ table, seat }) => [table.stage, seat])).toEqual([
    ['lobby', 0],
    ['lobby', 1],
  ]);
  expect(await earlier.play({ type: 'ask-one', target: 1, symbol: 'eye' })).toEqual({});
});
