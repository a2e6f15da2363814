import type { Seat } from '../core/game.ts';
import { range } from '../core/lists.ts';
import { pick, type Random } from '../core/random.ts';
import { games } from '../games/index.ts';
import type { Occupant, SavedTable } from './saved.ts';
import { allowsBots, changeOccupant, newBot, PAUSES_EACH, withOccupant } from './table.ts';

const ID_ALPHABET = [...'abcdefghijkmnpqrstuvwxyz23456789'];

/** 100 random bits, because knowing a match's id or a transfer's pass is all the permission there is. */
export const randomId = (random: Random): string =>
  range(20)
    .map(() => pick(random, ID_ALPHABET))
    .join('');

const hasGone = (occupant: Occupant): boolean => occupant.kind !== 'bot' && occupant.key === null;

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
    };
  });
  const match = { id: randomId(random), setup: { ...dealt, first }, botSeed: random() };
  return { ...table, stage: 'playing', seats, votes: [], lastFirst: first, match };
}

/** A win that a bot earned for someone who had left is not theirs. */
export function endMatch(table: SavedTable, winner: Seat | null): SavedTable {
  const seats = table.seats.map((occupant, seat) =>
    occupant && seat === winner && !occupant.left ? { ...occupant, wins: occupant.wins + 1 } : occupant,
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

/** Whether the same seats can play again as they are. */
export const canRematch = (table: SavedTable): boolean =>
  allowsBots(table) || table.seats.every((occupant) => occupant?.key);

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
  if (table.stage === 'lobby') return withOccupant(table, seat, null);
  const settled = table.stage === 'playing' ? resign(table, seat) : vote(table, seat, false);
  return changeOccupant(settled, seat, { key: null });
}

export function vote(table: SavedTable, seat: Seat, agree: boolean): SavedTable {
  if (table.votes.includes(seat) === agree) return table;
  return { ...table, votes: agree ? [...table.votes, seat] : table.votes.filter((other) => other !== seat) };
}
