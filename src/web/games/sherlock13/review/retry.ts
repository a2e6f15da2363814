import type { Seat } from '../../../../core/game.ts';
import { secureRandom } from '../../../../core/random.ts';
import type { MatchRecord } from '../../../../core/record.ts';
import { dealAgain } from '../../../../games/sherlock13/retry.ts';
import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import { beginMatch } from '../../../../room/state/lifecycle.ts';
import { newLocalRoom, savedRoom } from '../../../features/local/saved-rooms.ts';
import type { Look } from '../../../player/looks.ts';

/** Each seat and turn of each review has a try of its own. `review` is that page's route. */
export const retryRoute = (review: string, seat: Seat, moves: number): string =>
  `/sherlock13/retry/${seat}/${moves}${review}`;

export const retryRoom = (route: string) => savedRoom(route, 'practice');

/** Stores a match against bots that begins after this many of a record's moves, unless that try is unfinished. `players` is by the record's seats. */
export function setUpRetry(
  route: string,
  record: MatchRecord<Sherlock13>,
  seat: Seat,
  moves: number,
  players: readonly (Look & { readonly name: string })[],
): void {
  const store = retryRoom(route);
  if (store.get()?.table.stage === 'playing') return;
  const random = secureRandom(crypto);
  const again = dealAgain(record, seat, moves, random);
  const looks = [...players.slice(seat), ...players.slice(0, seat)].map(({ name, face, colour }) => ({
    name,
    face: face ?? undefined,
    colour: colour ?? undefined,
  }));
  const { table: lobby } = newLocalRoom({
    game: 'sherlock13',
    kind: 'practice',
    options: record.options,
    // As in the review, since the player's own marks may date from later turns.
    settings: { help: 'odds' },
    people: looks.slice(0, 1),
    opponents: looks.slice(1),
    level: 'sharp',
  });
  const table = beginMatch(lobby, random);
  const match = table.match && { ...table.match, setup: again.setup };
  store.set({
    table: { ...table, match, waitingSince: Date.now() },
    log: again.moves.map((move) => ({ move })),
  });
}
