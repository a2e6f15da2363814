import type { OwnGame } from '../../protocol/http.ts';
import { personOf } from '../../protocol/person.ts';
import { awaited, openMatch } from '../../room/match/match.ts';
import type { StoredRoom } from '../../room/state/saved.ts';
import { playsOwnSeat, seatOf } from '../../room/state/seats.ts';
import { isDamage } from '../storage/damage.ts';
import type { Store } from '../storage/store.ts';

const MOST_LISTED = 50;
const STAGES_IN_ORDER = ['playing', 'lobby', 'over'];

/** Null for a room that the player is done with. */
function ownGame({ table, log }: StoredRoom, key: string): OwnGame | null {
  const { code, game, stage, title, seats, access, slowTurn } = table;
  const seat = seatOf(table, key);
  if (seat === null || seats[seat]?.left || (access === 'quick' && stage !== 'playing')) return null;
  const match = stage === 'playing' ? openMatch(table, log) : null;
  const people = seats.flatMap((occupant) =>
    occupant?.key && occupant.key !== key ? personOf(occupant) : [],
  );
  const isYourTurn = match !== null && awaited(match) === seat && playsOwnSeat(table, seat);
  return { code, game, stage, title, people, isYourTurn, dueAt: slowTurn?.dueAt ?? null };
}

/** "My games": the rooms in which any of a player's keys has a seat, with those that wait for them first. */
export async function ownGames(store: Store, keys: readonly string[]): Promise<OwnGame[]> {
  const found = new Map<string, OwnGame>();
  for (const { key, code } of await store.roomsOf(keys, MOST_LISTED)) {
    try {
      const game = ownGame(await store.loadRoom(code), key);
      if (game) found.set(code, game);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
  }
  const place = ({ isYourTurn, stage }: OwnGame) => (isYourTurn ? -1 : STAGES_IN_ORDER.indexOf(stage));
  return [...found.values()].sort((one, other) => place(one) - place(other));
}
