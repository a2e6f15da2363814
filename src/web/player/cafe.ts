// The cafe whose table this page is at, if it is a club's: on the table's tablet, or in a room that its card opened.

import { atom } from 'nanostores';
import { ask } from '../../client/routes.ts';
import type { GameId } from '../../games/index.ts';
import type { CafeForGuests, TabletReport } from '../../protocol/club.ts';
import { guestTable } from '../platform/guests.ts';
import { accepting, defineStore } from '../platform/storage.ts';
import { SERVER } from './server.ts';

export const cafe = atom<(CafeForGuests & { readonly id: string }) | null>(null);

/** Gives the refusal's code, if there is one. An outage leaves what was last heard. */
export async function askCafe(
  id: string,
  request: { call?: boolean; secret?: string; report?: TabletReport } = {},
): Promise<string | null> {
  const answer = await ask<{ cafe: CafeForGuests | null }>(SERVER, `tables/${id}/cafe`, request);
  if (!answer.ok) return answer.error.code;
  const heard = answer.value.cafe && { ...answer.value.cafe, id };
  if (JSON.stringify(heard) !== JSON.stringify(cafe.get())) cafe.set(heard);
  return null;
}

type Tally = Pick<TabletReport, 'party' | 'guides' | 'matches'>;

/** What the party at a tablet has done on it, for the cafe's figures. */
export const tally = defineStore({
  key: 'tally',
  version: 1,
  schema: accepting((input): input is Tally =>
    ['party', 'guides', 'matches'].every((field) => field in Object(input)),
  ),
  initial: { party: 0, guides: {}, matches: {} },
});

/** It does nothing except on a table's tablet. */
export function addToTally(what: 'guides' | 'matches', game: GameId): void {
  if (guestTable)
    tally.update((before) => ({
      ...before,
      [what]: { ...before[what], [game]: (before[what][game] ?? 0) + 1 },
    }));
}
