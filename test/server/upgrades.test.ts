import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProgress } from '../../src/games/mission007/training.ts';
import { parlour } from '../support/cli.ts';
import { fixturePath, readFixture, versionsOf } from '../support/fixtures.ts';
import { Guest, TestServer, temporaryFolder } from '../support/server.ts';

test.each(versionsOf('parlour.db'))('a database of %s opens whole', async (version) => {
  const data = temporaryFolder();
  copyFileSync(fixturePath(version, 'parlour.db'), join(data, 'parlour.db'));
  const server = await TestServer.start(['--room-days', '36500', '--record-days', '36500'], { data });
  const { rooms, finished, table } = readFixture(version, 'database');
  for (const { code, token, wins, view } of rooms) {
    const guest = await Guest.join(server.url, code, 'Back', { token });
    expect([guest.view, guest.table.seats.map((seat) => seat.wins)]).toMatchObject([view, wins]);
    guest.close();
  }
  expect((await server.request(`/api/matches/${finished.id}`)).body).toMatchObject(finished);
  expect((await server.request(`/api/rooms/${table}`)).body.stage).toBe('lobby');
  await server.stop();
});

test.each(versionsOf('training.json'))('the files of %s still open', async (version) => {
  for (const [command, name] of [
    ['replay', 'sherlock13-record'],
    ['replay', 'mission007-record'],
    ['solve', 'sherlock13-notes'],
  ]) {
    const { winner, deals } = JSON.parse(
      (await parlour([command, fixturePath(version, `${name}.json`), '--json'])).stdout,
    );
    expect(winner ?? deals).toEqual(expect.any(Number));
  }
  expect(readProgress(readFixture(version, 'training')).bests).toEqual([3]);
});
