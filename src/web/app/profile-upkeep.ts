// The first page loads this file, and the code that does the work only when there is some.

import { computed } from 'nanostores';
import { ROOM_PREFIX } from '../features/local/stored-matches.ts';
import { ownGames } from '../features/room/own-games/store.ts';
import { manifests } from '../games/index.ts';
import { peek, storedKeys } from '../platform/storage.ts';
import { hasToken } from '../player/browser.ts';
import { ownClubs, refreshOwnClubs } from '../player/clubs.ts';
import { playerFace, playerName } from '../player/identity.ts';
import { isKept } from '../player/kept.ts';
import { askAsSelf } from '../player/own-routes.ts';
import { serverInfo } from '../player/server.ts';

const hasOldStores = (): boolean =>
  ['history', 'played', ...Object.keys(manifests).map((game) => `${game}-daily`)].some(
    (key) => peek(key) !== undefined,
  );

/** Moves the rooms and results that an earlier release stored. If the code for that cannot load, they wait for the next visit. */
export async function upgradeStorage(): Promise<void> {
  if (storedKeys(ROOM_PREFIX).some((key) => !key.includes('/')))
    await import('../features/local/version-1.ts').then(({ moveSlots }) => moveSlots()).catch(() => {});
  if (!hasOldStores()) return;
  await import('../features/profile/version-1.ts')
    .then(({ upgradeStores }) => upgradeStores(manifests))
    .catch(() => {});
}

/** Without a profile there is seldom anything to collect, and asking loses nothing. */
async function hasWork(): Promise<boolean> {
  if (isKept.get()) return true;
  const answer = await askAsSelf((routes) => routes.sync({ cursor: null, rows: [], received: [] }));
  return answer.ok && (answer.value.cursor !== null || answer.value.rows.length > 0);
}

/** Another of the profile's browsers may have joined a club, and a daily may have been played offline. */
async function syncClubs(): Promise<void> {
  await refreshOwnClubs();
  if (ownClubs.get().length === 0) return;
  await import('../features/daily/clubs.ts')
    .then(({ shareDailies }) => shareDailies(manifests))
    .catch(() => {});
}

/** A failure waits for the next time. */
export async function syncInBackground(): Promise<void> {
  const info = serverInfo.get();
  if (!hasToken() || info === null || info === 'asking') return;
  if (info.clubs && (isKept.get() || ownClubs.get().length > 0)) void syncClubs();
  if (!(await hasWork())) return;
  await import('../features/profile/sync.ts')
    .then(({ syncProfile }) => syncProfile(manifests))
    .catch(() => {});
}

/** Syncs when a server answers, when the player's name or portrait changes, when one of their matches ends, and as a tab is left or returned to. */
export function keepInSync(): void {
  serverInfo.listen(syncInBackground);
  for (const store of [playerName, playerFace]) store.listen(syncInBackground);
  addEventListener('visibilitychange', syncInBackground);
  let running: string[] = [];
  computed(ownGames, (games) =>
    games.filter(({ stage }) => stage === 'playing').map(({ code }) => code),
  ).listen((codes) => {
    if (running.some((code) => !codes.includes(code))) void syncInBackground();
    running = [...codes];
  });
}
