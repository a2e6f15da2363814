import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/core/dates.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { newProfile, onBothDatabases, profile, serveAt, sync } from '../support/players.ts';
import { startMatch } from '../support/server.ts';

const ASK = { type: 'ask-one', target: 1, symbol: 'eye' };

onBothDatabases((newPlace, dialect) => {
  async function serveMatch(...flags) {
    const place = await newPlace();
    const server = await serveAt({ ...place, flags: [...place.flags, ...flags] });
    const { guests } = await startMatch(server, 'sherlock13', { players: 2 });
    onTestFinished(() => {
      for (const guest of guests) guest.close();
      return server.stop();
    });
    return { place, server, guests };
  }

  const newRoom = async (server, headers) =>
    (await server.request('/api/rooms', { game: 'sherlock13' }, headers)).body.error?.code ?? 'made';
  const upload = (server, token) => {
    const json = Buffer.from(crypto.getRandomValues(new Uint8Array(65_000))).toString('hex');
    return profile(server, token, '/save-replay', { id: crypto.randomUUID(), at: Date.now(), json });
  };

  test('one address that loops abandon and rematch is stopped until the next day, and others are not', async () => {
    const { server, guests } = await serveMatch('--mb-per-day', '1', '--trust-proxy', '1');
    const token = await newProfile(server);
    for (let count = 0; count < 7; count++) await upload(server, token);
    let refusal;
    for (let matches = 0; matches < 100 && !refusal; matches++) {
      await guests[0].until(() => guests[0].table.stage === 'playing');
      expect(await guests[0].play(ASK)).toEqual({});
      for (const guest of guests) await guest.send({ type: 'abandon', agree: true });
      for (const guest of guests)
        ({ refusal } = await guest.send({ type: 'rematch', match: guest.match.id }));
    }
    expect(refusal.code).toBe('room-quota');
    expect([await newRoom(server), (await upload(server, token)).error.code]).toEqual([
      'address-quota',
      'address-quota',
    ]);
    expect(await sync(server, token)).toHaveProperty('rows');
    expect(await newRoom(server, { 'x-forwarded-for': '203.0.113.7' })).toBe('made');
    await server.skip(DAY_MS);
    await expect.poll(() => newRoom(server)).toBe('made');
  });

  test('when space runs short, new rooms and uploads are refused, and a match goes on', async () => {
    // An empty PostgreSQL database takes about 8 MB.
    const { server, guests } = await serveMatch('--max-database-mb', dialect === 'sqlite' ? '1' : '10');
    const token = await newProfile(server);
    for (let count = 0; count < 25; count++) await upload(server, token);
    await server.skip(10_000);
    await expect.poll(() => newRoom(server)).toBe('storage-low');
    expect((await upload(server, token)).error.code).toBe('storage-low');
    await guests[0].until(() => guests[0].state.live);
    expect(await guests[0].play(ASK)).toEqual({});
    expect((await server.request('/healthz')).status).toBe(200);
  });

  test('/healthz fails while rooms cannot write, even if its own small write can', async () => {
    const { place, server, guests } = await serveMatch();
    const { db } = await openDatabase(place);
    onTestFinished(() => db.destroy());
    // SQLite may be locked for a moment.
    const run = (statement) => expect.poll(() => sql.raw(statement).execute(db)).toBeTruthy();
    const health = async () => (await server.request('/healthz')).status;
    await run('alter table moves rename to gone');
    const played = guests[0].play(ASK);
    await guests[0].until(() => guests[0].state.storageFailing);
    expect(await health()).toBe(503);
    await run('alter table gone rename to moves');
    expect(await played).toEqual({});
    await expect.poll(health).toBe(200);
  });
});
