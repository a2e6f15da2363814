import type { Seat } from '../core/game.ts';
import type { Wait } from '../protocol/snapshot.ts';
import { isAway, isConnected, isLooking, isOffline } from './connections/presence.ts';
import { hasGone } from './members/members.ts';
import { queueOf } from './members/turns.ts';
import { isSlow, policyOf } from './policy.ts';
import { type RoomState, withSaved } from './state/room-state.ts';
import type { Member, TakenSeat } from './state/saved.ts';
import { seatsWhere } from './state/seats.ts';

// Whom the party is waiting for. Between matches, a wait that outlasts the policy's patience gives the others a way
// on: a guest may take the host's role, and a match may start without those who have not answered.

/** Restarts the wait, after something has happened that the others may want to answer. */
export const startWaiting = (state: RoomState): RoomState =>
  state.saved.waitingSince === state.date
    ? state
    : withSaved(state, { ...state.saved, waitingSince: state.date });

/** A date that has been set back must not make a wait last for longer. A room that has no date yet starts to wait now. */
export const keepWaitInThePast = (state: RoomState): RoomState =>
  state.saved.waitingSince > state.date || state.saved.waitingSince === 0 ? startWaiting(state) : state;

export const isOverdue = ({ saved, date }: RoomState, whom: 'host' | 'guest'): boolean =>
  date - saved.waitingSince >= policyOf(saved).patienceMs[whom];

const peopleWhere = (
  { saved }: RoomState,
  holds: (owner: Member, taken: TakenSeat, seat: Seat) => boolean,
): Seat[] =>
  seatsWhere(
    saved,
    (owner, taken, seat) => owner.kind === 'person' && !hasGone(owner) && holds(owner, taken, seat),
  );

/** In a slow room nobody has to be there for the deal, and the people at one device all are. */
const dealsToAll = ({ saved }: RoomState): boolean => isSlow(saved) || policyOf(saved).isLocal;

/** Between matches, the players who are not there. */
export const absentSeats = (state: RoomState): Seat[] =>
  dealsToAll(state) ? [] : peopleWhere(state, ({ id }) => !isConnected(state, id) || isAway(state, id));

/** The guests who are there, and have asked the host to wait. */
export function unreadySeats(state: RoomState): Seat[] {
  if (dealsToAll(state)) return [];
  const absent = absentSeats(state);
  return peopleWhere(
    state,
    ({ id }, { ready }, seat) => !ready && id !== state.saved.host && !absent.includes(seat),
  );
}

/** The players who have not voted, whether or not they are waited for. */
export const silentSeats = (state: RoomState): Seat[] =>
  peopleWhere(state, (_owner, _taken, seat) => !state.saved.votes.includes(seat));

/** The players whose votes are waited for. A look at another tab gives up a rematch, but never a match in progress. */
export function undecidedSeats(state: RoomState): Seat[] {
  const { saved } = state;
  const isExcused = (id: number, { hasResigned }: TakenSeat) =>
    saved.stage === 'playing'
      ? hasResigned || (!isSlow(saved) && isOffline(state, id))
      : !isSlow(saved) && isAway(state, id);
  return peopleWhere(state, ({ id }, taken, seat) => !saved.votes.includes(seat) && !isExcused(id, taken));
}

/** Programs may vote, but it takes a person to carry one. */
export const allHaveVoted = (state: RoomState): boolean =>
  state.saved.votes.length > 0 &&
  peopleWhere(state, (_owner, _taken, seat) => state.saved.votes.includes(seat)).length > 0 &&
  undecidedSeats(state).length === 0;

function allWaits(state: RoomState): Wait[] {
  const { saved } = state;
  const ownersOf = (seats: readonly Seat[]) => seats.flatMap((seat) => saved.seats[seat]?.owner ?? []);
  const forHost: Wait = {
    for: 'host',
    members: saved.host === null ? [] : [saved.host],
    isOverdue: isOverdue(state, 'host'),
  };
  if (saved.stage === 'lobby' && policyOf(saved).start === 'gathered') {
    const awaited = seatsWhere(saved, ({ id }) => !isLooking(state, id));
    return [{ for: 'ready', members: ownersOf(awaited), isOverdue: isOverdue(state, 'guest') }];
  }
  if (saved.stage === 'lobby') {
    const unready = saved.host === null ? [] : ownersOf(unreadySeats(state));
    return [forHost, { for: 'ready', members: unready, isOverdue: isOverdue(state, 'guest') }];
  }
  if (saved.votes.length > 0) {
    const hasWayOn = saved.stage === 'over' && isOverdue(state, 'guest');
    const undecided = ownersOf(undecidedSeats(state));
    if (undecided.length > 0) return [{ for: 'vote', members: undecided, isOverdue: hasWayOn }];
  }
  if (saved.stage === 'playing' || !policyOf(saved).rematches || queueOf(state).length === 0) return [];
  // Those who wait for a seat may take the room back to its lobby, once they have waited as long as for a host.
  const silent = ownersOf(silentSeats(state));
  return [silent.length > 0 ? { ...forHost, for: 'vote', members: silent } : forHost];
}

/** The people at one device do not need a screen to tell them whom they are waiting for. */
export const waitsOf = (state: RoomState): Wait[] =>
  policyOf(state.saved).isLocal ? [] : allWaits(state).filter(({ members }) => members.length > 0);
