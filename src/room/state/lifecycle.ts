import type { Seat } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { games } from '../../games/index.ts';
import { randomId } from '../../protocol/codes.ts';
import { standUp } from './lobby.ts';
import type { SavedRoom } from './saved.ts';
import {
  allowsBots,
  changeOccupant,
  defaultLevel,
  keepScore,
  newBot,
  PAUSES_EACH,
  playsOwnSeat,
} from './seats.ts';

// A room's way from lobby to match to rematch, as pure transitions.

/** Deals. A bot goes on standing in for a player only if they are absent. */
export function beginMatch(room: SavedRoom, random: Random, isPresent: (seat: Seat) => boolean): SavedRoom {
  const dealt = games[room.game].rules.deal(room.options, random);
  const movedOn = room.lastFirst === null ? null : (room.lastFirst + 1) % room.seats.length;
  const first = room.settings.first ?? movedOn ?? dealt.first;
  const fresh = { left: false, pausesLeft: PAUSES_EACH, broughtSeat: false, notes: null };
  const seats = room.seats.map(
    (occupant, seat) =>
      occupant && {
        ...occupant,
        ...fresh,
        playedAs: occupant.key,
        level: isPresent(seat) ? null : occupant.level,
      },
  );
  const match = { id: randomId(random), setup: { ...dealt, first }, botSeed: random() };
  return { ...room, stage: 'playing', seats, votes: [], lastFirst: first, match };
}

/** A win that a bot earned while it stood in for someone is not theirs. */
export function endMatch(room: SavedRoom, winner: Seat | null): SavedRoom {
  const scorer =
    winner !== null && (room.seats[winner]?.kind === 'bot' || playsOwnSeat(room, winner)) ? winner : null;
  const seats = room.seats.map(
    (occupant, seat) =>
      occupant && {
        ...occupant,
        wins: occupant.wins + Number(seat === scorer),
        matchesInARow: occupant.matchesInARow + 1,
      },
  );
  const hasWonEvening = scorer !== null && (seats[scorer]?.wins ?? 0) >= (room.settings.firstTo ?? Infinity);
  return {
    ...room,
    stage: 'over',
    seats,
    votes: [],
    slowTurn: null,
    champion: hasWonEvening ? scorer : null,
  };
}

function withFreshScore(room: SavedRoom): SavedRoom {
  const fresh = { wins: 0, resignations: 0 };
  return {
    ...room,
    seats: room.seats.map((occupant) => occupant && { ...occupant, ...fresh }),
    formerScores: room.formerScores.map((score) => ({ ...score, ...fresh })),
  };
}

export function backToLobby(finished: SavedRoom): SavedRoom {
  const room = finished.champion === null ? finished : withFreshScore(finished);
  const seats = room.seats.map((occupant) => {
    if (occupant?.kind === 'bot') return occupant;
    return occupant?.key
      ? { ...occupant, level: null, left: false, ready: occupant.kind === 'program' }
      : null;
  });
  return { ...room, stage: 'lobby', seats, votes: [], champion: null, match: null };
}

/** Everyone is ready, with the same stand-ins. A seat that neither a latecomer nor a bot can fill leaves it a lobby. */
export function readyForRematch(lobby: SavedRoom, finished: SavedRoom): SavedRoom {
  const seats = lobby.seats.map((occupant) => {
    if (!occupant) return allowsBots(lobby) ? newBot(defaultLevel(lobby)) : null;
    const before = finished.seats.find((other) => other?.key && other.key === occupant.key);
    return { ...occupant, ready: true, level: before?.level ?? occupant.level };
  });
  return seats.includes(null) ? lobby : { ...lobby, seats };
}

/** Whether a player has left a match that no bot can play out. */
export const isStranded = (room: SavedRoom): boolean =>
  !allowsBots(room) && room.seats.some((occupant) => occupant?.left);

export const handToBot = (room: SavedRoom, seat: Seat): SavedRoom =>
  changeOccupant(room, seat, { level: defaultLevel(room) });

export function resign(room: SavedRoom, seat: Seat): SavedRoom {
  const occupant = room.seats[seat];
  if (!occupant || occupant.left) return room;
  const change = { left: true, resignations: occupant.resignations + 1 };
  return vote(changeOccupant(handToBot(room, seat), seat, change), seat, false);
}

/** Outside the lobby the name stays, for the score. */
export function vacate(room: SavedRoom, seat: Seat): SavedRoom {
  if (room.stage === 'lobby') return standUp(room, seat);
  const settled = room.stage === 'playing' ? resign(room, seat) : vote(room, seat, false);
  return changeOccupant(keepScore(settled, seat), seat, { key: null });
}

/** To abandon the match or, once it is over, for a rematch. */
export function vote(room: SavedRoom, seat: Seat, agree: boolean): SavedRoom {
  if (room.votes.includes(seat) === agree) return room;
  return { ...room, votes: agree ? [...room.votes, seat] : room.votes.filter((other) => other !== seat) };
}
