import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { siteAddress } from '../../scripts/site-address.ts';
import { findLink, readRoomLink } from '../../src/protocol/codes.ts';
import { accuseWrongly } from '../support/players.ts';
import { Guest, landingOf, startMatch, TestServer } from '../support/server.ts';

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
    const page = await (await visit(`/r/ABCDEF${tail}`)).text();
    expect(landingOf(link, page)).toBe(`${server.url}/#/r/ABCDEF`);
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

test('a passer-by who starts a game and never sits down, or leaves, does not keep the display', async () => {
  const { code } = (await scan('middle-table', 'Playing')).table;
  const shown = async () => (await server.request('/api/tables/middle-table')).body.code;
  await server.request('/api/tables/middle-table', { notOurs: code });
  expect(await shown()).toBe(code);
  const other = await scan('middle-table', 'Other', { notOurs: code });
  expect(await shown()).toBe(other.table.code);
  await other.send({ type: 'leave' });
  expect(await shown()).toBe(code);
});

async function cardAt(path) {
  const page = await (await fetch(server.url + path)).text();
  const tags = [...page.matchAll(/<meta property="og:([\w:]+)" content="([^"]*)"/g)].map(([, name, text]) => [
    name,
    text,
  ]);
  expect(new Set(tags.map(([name]) => name)).size).toBe(tags.length);
  const card = Object.fromEntries(tags);
  const { width, height } = PNG.sync.read(Buffer.from(await (await fetch(card.image)).arrayBuffer()));
  expect([width, height]).toEqual([1200, 630]);
  return { ...card, page };
}

test("a room's link has a card with its game, title and host, in which names stay text", async () => {
  const host = await scan('garden-table', '"><b>$&민아', { game: 'mission007', title: 'Garden' });
  const before = host.table;
  const { title, description, image, page } = await cardAt(`/r/${before.code}`);
  expect([title, image]).toEqual(['Garden · 미션 007 · Mission 007', `${server.url}/cards/mission007.png`]);
  expect(description).toContain('&quot;&gt;&lt;b&gt;$&amp;민아 invites you');
  expect(page).not.toContain('<b>');
  await host.send({ type: 'react', reaction: 'wow' });
  expect(host.table).toBe(before);
  expect((await cardAt('/r/ZZZZZZ')).title).toContain('Parlour');
});

test("a table's name is kept whole, or else refused", async () => {
  const title = `${'👍🏽'.repeat(30)} 2`;
  expect((await scan('long-table', 'Mina', { title })).table.title).toBe(title);
  const { status, body } = await server.request('/api/tables/longer-table', { title: `${title}3` });
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(/title.*32 characters/)]);
});

test('names that run from right to left keep their places in a card', async () => {
  const [sara, david, title] = ['שרה', 'דוד 2', 'طاولة 3'];
  const apart = (name) => `\u2068${name}\u2069`;
  const guests = [await scan('hebrew-table', sara, { title }), await scan('hebrew-table', david)];
  const invitation = await cardAt(`/r/${guests[0].table.code}`);
  expect(invitation.title).toContain(`${apart(title)} · 셜록 13`);
  expect(invitation.description).toContain(`${apart(sara)} invites you`);

  const [loser] = guests;
  await loser.send({ type: 'configure', options: { players: 2 }, settings: { first: 0 } });
  for (const guest of guests) await guest.send({ type: 'ready', ready: true });
  await loser.until(() => loser.match);
  await accuseWrongly(loser);
  const result = await cardAt(`/m/${loser.match.id}`);
  expect(result.title).toContain(`${apart(david)} wins`);
  expect(result.description).toContain(`${apart(sara)}, ${apart(david)}`);
});

test.each(['/', '/index.html', '/?from=chat', '/t/window-table'])(
  '%s has a picture at a whole address',
  async (path) => {
    expect((await cardAt(path)).image).toBe(`${server.url}/cards/parlour.png`);
  },
);

test('a build for a static host has its picture at the address that it was told', () => {
  const page = readFileSync('src/web/index.html', 'utf8');
  for (const site of ['https://mina.github.io/parlour', 'https://mina.github.io/parlour/'])
    expect(siteAddress(site).transformIndexHtml(page)).toContain(
      '"og:image" content="https://mina.github.io/parlour/cards/parlour.png"',
    );
});

test("a result's link has a card with its winner", async () => {
  const { guests } = await startMatch(server, 'sherlock13', { players: 2 });
  await guests[0].play({ type: 'accuse', suspect: guests[0].view.hand[0] });
  expect(await cardAt(`/m/${guests[0].match.id}`)).toMatchObject({
    title: expect.stringMatching(/P1 wins.*Sherlock 13/),
    description: expect.stringContaining('P0, P1'),
  });
  for (const guest of guests) guest.close();
});

test("a result's card gives a stand-in bot's win to nobody", async () => {
  const { guests } = await startMatch(server, 'sherlock13', { players: 3 });
  const [first, second, leaver] = guests;
  await leaver.send({ type: 'resign' });
  await accuseWrongly(first);
  await second.until(() => second.view.turn === 1);
  await accuseWrongly(second);
  expect(second.match.result).toMatchObject({ winner: 2, players: [{}, {}, { place: 3 }] });
  const { title } = await cardAt(`/m/${second.match.id}`);
  expect(title).toContain('A stand-in bot wins');
  expect(title).not.toContain('P2');
  for (const guest of guests) guest.close();
});

test('an invitation shows who is there and no key, and knows a player who has been in', async () => {
  const { code } = await server.createRoom();
  const host = await Guest.join(server.url, code, 'Mina', { face: 9 });
  const look = async (token) => (await server.request(`/api/rooms/${code}/look`, { token })).body;
  const shown = {
    code,
    game: 'sherlock13',
    stage: 'lobby',
    title: null,
    policy: host.table.policy,
    people: [{ name: 'Mina', face: 9, colour: 1 }],
  };
  expect(await look(crypto.randomUUID())).toEqual({ ...shown, isKnown: false });
  expect(await look(host.token)).toEqual({ ...shown, isKnown: true });
  host.close();
});
