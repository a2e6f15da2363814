// A tournament's tables and their rooms. A result is read from its stored room into the table's one place for it, so
// it counts once however often that is done, and whichever process does it.

import { isPending, type Table, type Tournament, withTable } from '../../club/tournament.ts';
import { itemAt } from '../../core/lists.ts';
import { games } from '../../games/index.ts';
import { placesFor } from '../../protocol/match-result.ts';
import type { TournamentSetup } from '../../protocol/tournament.ts';
import type { RoomRequest } from '../../room/state/lobby.ts';
import type { SavedRoom } from '../../room/state/saved.ts';

/** The settings are those of a match between strangers, so there is no deduction help. */
export const roomFor = (
  { game, title, options, settings }: TournamentSetup,
  players: number,
): RoomRequest => ({
  game,
  title,
  kind: 'tournament',
  options: { ...options, players },
  settings: { ...settings, ...games[game].room.withStrangers, first: 0, firstTo: null },
});

/** Changes each table of the latest round that has no result. */
async function withPendingTables(
  tournament: Tournament,
  changeOf: (table: Table) => Promise<Partial<Table> | null>,
): Promise<Tournament> {
  let changed = tournament;
  for (const [index, table] of tournament.rounds.at(-1)?.tables.entries() ?? []) {
    const change = isPending(table) && !table.isBoxed ? await changeOf(table) : null;
    if (change) changed = withTable(changed, tournament.rounds.length - 1, index, change);
  }
  return changed;
}

export const withRoomsOpened = (
  id: string,
  tournament: Tournament,
  open: (room: RoomRequest) => Promise<string | null>,
) =>
  withPendingTables(tournament, async ({ code, players }) => {
    if (code !== null) return null;
    const seated = players
      .map((player) => itemAt(tournament.entrants, player))
      .map(({ key, name, face }) => ({ key: key ?? '', name, face }));
    return { code: await open({ ...roomFor(tournament.setup, players.length), tournament: id, seated }) };
  });

/** Someone whom the match began without is last. */
function placesIn({ seats, match }: SavedRoom, { players }: Table): number[] {
  const placeOf = (member: number) =>
    match?.result?.players[seats.findIndex((taken) => taken?.owner === member)]?.place ?? Infinity;
  return placesFor(players.map((_, member) => placeOf(member)));
}

/** It gives the same tournament if nothing has happened. A room that is gone or damaged is left for the organiser. */
export const withNewsFromRooms = (
  tournament: Tournament,
  find: (code: string) => Promise<SavedRoom | null>,
) =>
  withPendingTables(tournament, async (table) => {
    const room = table.code === null ? null : await find(table.code);
    if (room?.match?.result)
      return { isPlaying: false, result: { places: placesIn(room, table), from: 'room' } };
    return room?.stage === 'playing' && !table.isPlaying ? { isPlaying: true } : null;
  });
