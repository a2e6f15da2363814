// Changes to a round that has been drawn, for people who come late or never come. A table whose players change gets
// a new room, so only one that has not begun can change.

import { itemAt } from '../core/lists.ts';
import {
  isPending,
  type Round,
  smallestTable,
  type Table,
  type Tournament,
  withTable,
} from './tournament.ts';

/** Someone with no phone cannot play in a room, so their table uses the box. */
export const tableFor = (
  { entrants, setup }: Tournament,
  players: readonly number[],
  isBoxed = setup.isBoxed,
): Table => ({
  players,
  isBoxed: isBoxed || players.some((id) => itemAt(entrants, id).key === null),
  isPlaying: false,
  code: null,
  result: null,
});

type Seated = Pick<Table, 'players' | 'result' | 'isPlaying'>;

const isWaiting = (table: Seated): boolean => isPending(table) && !table.isPlaying;

const withByes = (tournament: Tournament, change: (byes: Round['byes']) => Round['byes']): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((round, index, all) =>
    index === all.length - 1 ? { ...round, byes: change(round.byes) } : round,
  ),
});

function withPlayers(tournament: Tournament, index: number, players: readonly number[]): Tournament {
  const { isBoxed } = itemAt(itemAt(tournament.rounds, -1).tables, index);
  return withTable(tournament, tournament.rounds.length - 1, index, tableFor(tournament, players, isBoxed));
}

/** Whether a table of the latest round could take one more player. */
export const hasFreeSeat = (table: Seated, tableSize: number): boolean =>
  isWaiting(table) && table.players.length < tableSize;

/**
 * Puts someone at the smallest table of this round that has room and has not begun. Null if there is none.
 * Only the organiser can see whether a table with the box has begun, so one is used only at their request.
 */
export function seatEntrant(tournament: Tournament, id: number, mayUseBox = false): Tournament | null {
  const round = tournament.rounds.at(-1);
  if (!round || round.isFinal) return null;
  if (round.tables.some(({ players }) => players.includes(id))) return tournament;
  const [table] = round.tables
    .filter((other) => hasFreeSeat(other, tournament.setup.tableSize) && (mayUseBox || !other.isBoxed))
    .sort((one, other) => one.players.length - other.players.length);
  if (!table) return null;
  const seated = withPlayers(tournament, round.tables.indexOf(table), [...table.players, id]);
  return withByes(seated, (byes) => byes.filter((other) => other !== id));
}

/**
 * Takes someone off a table that has not begun. If that leaves it too small, a player with a bye fills the seat.
 * Failing that it is broken up, and its players get seats elsewhere, or byes. A final is never broken up.
 */
export function unseatEntrant(tournament: Tournament, id: number): Tournament {
  const round = tournament.rounds.at(-1);
  const table = round?.tables.find((other) => other.players.includes(id));
  if (!round || !table || !isWaiting(table)) return tournament;
  const [index, rest] = [round.tables.indexOf(table), table.players.filter((other) => other !== id)];
  if (rest.length >= smallestTable(tournament.setup)) return withPlayers(tournament, index, rest);
  if (round.isFinal) return tournament;
  const spare = round.byes.find((other) => !itemAt(tournament.entrants, other).isWithdrawn);
  if (spare !== undefined)
    return withByes(withPlayers(tournament, index, [...rest, spare]), (byes) =>
      byes.filter((other) => other !== spare),
    );
  return rest.reduce(
    (changed, other) => seatEntrant(changed, other) ?? withByes(changed, (byes) => [...byes, other]),
    withPlayers(tournament, index, []),
  );
}
