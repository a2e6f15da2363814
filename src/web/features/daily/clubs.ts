import { listGames, type Manifests } from '../../game-api/context.ts';
import { askAs, ownClubs } from '../../player/clubs.ts';
import { loadGameProfiles } from '../history/game-profiles.ts';
import { today } from './dates.ts';

/** What this page has sent, with the clubs that were there to hear it. */
const sent = new Set<string>();

/** Tells the player's clubs how today's dailies went. Whatever fails is sent the next time. */
export async function shareDailies(manifests: Manifests): Promise<void> {
  const [date, clubs] = [today(), ownClubs.get().map(({ id }) => id)];
  if (clubs.length === 0) return;
  const profiles = await loadGameProfiles(manifests);
  for (const game of listGames(manifests)) {
    const [marks, name] = [await profiles[game].marksOn(date), [game, date, ...clubs].join()];
    if (marks !== null && !sent.has(name) && (await askAs('clubs/daily', { game, date, marks })).ok)
      sent.add(name);
  }
}
