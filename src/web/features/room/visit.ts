import { atom } from 'nanostores';
import { readForTab, writeForTab } from '../../platform/tab-storage.ts';

/** The pages that a player can look at without leaving their room. */
const SIDE_PAGE = /^\/(m\/|\w+\/(learn|rules|guide|box|companion))/;

/** The code of the room that this tab is in, or has stepped aside from. */
export const visitedRoom = atom(readForTab('visited-room') ?? '');
visitedRoom.listen(() => writeForTab('visited-room', visitedRoom.get()));

/** The match that the room's page last showed. Any other was dealt after the player had stepped aside. */
export const shownMatch = atom(readForTab('shown-match') ?? '');
shownMatch.listen(() => writeForTab('shown-match', shownMatch.get()));

/** Set while the screen shows the room of a tournament's table. */
export const tournamentRoom = atom<{
  readonly tournament: string;
  readonly code: string;
  readonly isWaiting: boolean;
} | null>(null);

export const isSidePage = (path: string): boolean => SIDE_PAGE.test(path);

/** Any page but a room or its side pages ends the visit. */
export function noteRoute(path: string): void {
  if (!isSidePage(path) && !/^\/(r|quick)\//.test(path)) visitedRoom.set('');
}
