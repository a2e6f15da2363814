import type { Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { pick, type Random } from '../../core/random.ts';
import { games } from '../../games/index.ts';
import { standUp } from './lobby.ts';
import type { Occupant, SavedTable } from './saved.ts';
import { allowsBots, changeOccupant, keepScore, newBot, PAUSES_EACH } from './seats.ts';

const ID_ALPHABET = [...'abcdefghijkmnpqrstuvwxyz23456789'];

/** 100 random bits, because knowing a match's id or a transfer's pass is all the permission there is. */
export const randomId = (random: Random): string =>
  range(20)
    .map(() => pick(random, ID_ALPHABET))
    .join('');

const hasGone = (occupant: Occupant): boolean => occupant.kind !== 'bot' && occupant.key === null;

const playedOwnSeat = ({ kind, level }: Occupant): boolean => kind === 'bot' || level === null;

/** Deals. Those who have gone become bots; a bot goes on standing in for those who are only absent. */
export function beginMatch(
  table: SavedTable,
  random: Random,
  isPresent: (seat: Seat) => boolean,
): SavedTable {
  const { rules, bots } = games[table.game];
  const dealt = rules.deal(table.options, random);
  const movedOn = table.lastFirst === null ? null : (table.lastFirst + 1) % table.seats.length;
  const first = table.settings.first ?? movedOn ?? dealt.first;
  const seats = table.seats.map((occupant, seat) => {
    if (!occupant || hasGone(occupant)) return newBot(bots.defaultLevel);
    return {
      ...occupant,
      level: isPresent(seat) ? null : occupant.level,
      left: false,
      pausesLeft: PAUSES_EACH,
      // Once it has been played in, a seat is part of the table.
      broughtSeat: undefined,
      notes: undefined,
    };
  });
  const match = { id: randomId(random), setup: { ...dealt, first }, botSeed: random() };
  return { ...table, stage: 'playing', seats, votes: [], lastFirst: first, match };
}

/** A win that a bot earned while it stood in for someone is not theirs. */
export function endMatch(table: SavedTable, winner: Seat | null): SavedTable {
  const seats = table.seats.map((occupant, seat) =>
    occupant && seat === winner && playedOwnSeat(occupant)
      ? { ...occupant, wins: occupant.wins + 1 }
      : occupant,
  );
  return { ...table, stage: 'over', seats, votes: [] };
}

export function backToLobby(table: SavedTable): SavedTable {
  const seats = table.seats.map((occupant) => {
    if (!occupant || hasGone(occupant)) return null;
    if (occupant.kind === 'bot') return occupant;
    return { ...occupant, level: null, left: false, ready: occupant.kind === 'program' };
  });
  return { ...table, stage: 'lobby', seats, votes: [], match: null };
}

/** Everyone is ready, with the same stand-ins. A seat that neither a latecomer nor a bot can fill leaves it a lobby. */
export function readyForRematch(lobby: SavedTable, finished: SavedTable): SavedTable {
  const seats = lobby.seats.map((occupant) => {
    if (!occupant) return allowsBots(lobby) ? newBot(games[lobby.game].bots.defaultLevel) : null;
    const before = finished.seats.find((other) => other?.key && other.key === occupant.key);
    return { ...occupant, ready: true, level: before?.level ?? occupant.level };
  });
  return seats.includes(null) ? lobby : { ...lobby, seats };
}

/** Whether a player has left a match that no bot can play out. */
export const isStranded = (table: SavedTable): boolean =>
  !allowsBots(table) && table.seats.some((occupant) => occupant?.left);

export const handToBot = (table: SavedTable, seat: Seat): SavedTable =>
  changeOccupant(table, seat, { level: games[table.game].bots.defaultLevel });

export function resign(table: SavedTable, seat: Seat): SavedTable {
  const occupant = table.seats[seat];
  if (!occupant || occupant.left) return table;
  const change = { left: true, resignations: occupant.resignations + 1 };
  return vote(changeOccupant(handToBot(table, seat), seat, change), seat, false);
}

/** Outside the lobby the name stays, for the score. */
export function vacate(table: SavedTable, seat: Seat): SavedTable {
  if (table.stage === 'lobby') return standUp(table, seat);
  const settled = table.stage === 'playing' ? resign(table, seat) : vote(table, seat, false);
  return changeOccupant(keepScore(settled, seat), seat, { key: null });
}

export function vote(table: SavedTable, seat: Seat, agree: boolean): SavedTable {
  if (table.votes.includes(seat) === agree) return table;
  return { ...table, votes: agree ? [...table.votes, seat] : table.votes.filter((other) => other !== seat) };
}
