import { expect } from 'vitest';
import { MAX_ROWS_AT_ONCE, MAX_UPLOAD_BYTES } from '../../../src/protocol/profile.ts';
import { ownResult, playedFor, profileFile } from '../results.ts';
import { TestServer } from '../server.ts';
import { openApp } from './app.ts';
import { addFile, followLink, getLink, savedFile, seesFigures, upToDate, watchRequests } from './profiles.ts';

/** The requests of a sync that has one new match to send. A cursor's count of rows is all that may grow, by its digits. */
async function ordinarySync() {
  const { keepRow } = await import('../../../src/web/player/results/rows.ts');
  const { matchRow } = await import('../../../src/web/player/results/matches.ts');
  const { syncInBackground } = await import('../../../src/web/app/profile-upkeep.ts');
  await keepRow(matchRow(ownResult(0, { id: 'yesterdays-match' })));
  await syncInBackground();
  const requests = watchRequests();
  await keepRow(matchRow(ownResult(0, { id: 'todays-match' })));
  await syncInBackground();
  const sizeOf = (text) => text.replace(/ \d+ /g, ' ').length;
  return requests
    .filter(({ path }) => path !== '/api/profile/games')
    .map(({ path, body, answer }) => ({ path, sent: sizeOf(body), received: sizeOf(answer) }));
}

/** Imports this much play, takes it to a second browser by the link and out again as a file, and compares a sync's cost. */
export async function checkLongPlay(days, matches) {
  const server = await TestServer.start();
  await openApp('/me', { server, stored: { name: 'Mina', face: 1 } });
  await addFile(profileFile(playedFor(7, 38)));
  await getLink();
  const inFirstWeek = await ordinarySync();
  expect(inFirstWeek.map(({ path }) => path)).toEqual([
    '/api/clubs/own',
    '/api/profile/sync',
    '/api/profile',
  ]);

  const rows = playedFor(days, matches);
  const device = await openApp('/me', { server, stored: { name: 'Mina', face: 1 } });
  expect(await addFile(profileFile(rows))).toContain(`${matches} new matches${2 * days} new daily results`);
  const requests = watchRequests();
  const link = await getLink();
  const uploads = requests.filter(({ path }) => path.endsWith('/sync'));
  expect(Math.max(...uploads.map(({ body }) => Buffer.byteLength(body)))).toBeLessThanOrEqual(
    MAX_UPLOAD_BYTES,
  );
  const counts = uploads.map(({ body }) => JSON.parse(body).rows.length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(MAX_ROWS_AT_ONCE);
  expect(counts.reduce((sum, count) => sum + count)).toBe(matches + 2 * days);

  await followLink(link, { server });
  await seesFigures('matches', [matches / 2, matches / 2]);
  const file = await savedFile();
  expect(JSON.parse(file).rows).toEqual(rows);
  await openApp('/me');
  await addFile(file);
  expect(JSON.parse(await savedFile()).rows).toEqual(rows);

  await openApp('/me', { server, device });
  await upToDate();
  expect(await ordinarySync()).toEqual(inFirstWeek);
}
