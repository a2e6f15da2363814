import type { Seat } from '../core/game.ts';
import { type GameCommand, games } from '../games/index.ts';
import type { Command } from '../protocol/messages.ts';
import type { MemberId } from '../protocol/person.ts';
import type { Policy } from '../protocol/policy.ts';
import type { RefusalCode } from '../protocol/refusals.ts';
import type { Permission, Stage } from '../protocol/snapshot.ts';
import { mayTakeBack } from './match/absences.ts';
import { hasGone, memberWith, ownsSeat } from './members/members.ts';
import { policyOf } from './policy.ts';
import type { RoomState } from './state/room-state.ts';
import type { Member } from './state/saved.ts';
import { seatOf } from './state/seats.ts';
import { isOverdue, unreadySeats } from './waits.ts';

// Who may send each command. The room refuses by this table, and each snapshot lists what it allows its viewer.

interface Asker {
  readonly state: RoomState;
  readonly policy: Policy;
  readonly member: Member;
  readonly seat: Seat | null;
}

/** Gives why the asker is refused, or null. */
type Rule = (asker: Asker) => RefusalCode | null;

const needs =
  (holds: (asker: Asker) => boolean, refusal: RefusalCode): Rule =>
  (asker) =>
    holds(asker) ? null : refusal;

/** For something that a room's policy rules out. */
const policyAllows =
  (holds: (policy: Policy) => boolean): Rule =>
  ({ policy }) =>
    holds(policy) ? null : policy.hasStrangers ? 'not-with-strangers' : 'not-here';

const firstRefusal = (rules: readonly Rule[], asker: Asker): RefusalCode | null =>
  rules.reduce<RefusalCode | null>((refusal, rule) => refusal ?? rule(asker), null);

const at = (stage: Stage) => needs(({ state }) => state.saved.stage === stage, 'wrong-stage');
const seated = needs(({ seat }) => seat !== null, 'not-seated');
/** Someone who has left may keep the page open, but nobody can see them there, or remove them. */
const inRoom = needs(({ member }) => !hasGone(member), 'not-seated');
const hasHost = policyAllows(({ host }) => host !== 'none');
const online = policyAllows(({ isLocal }) => !isLocal);
const rematches = policyAllows((policy) => policy.rematches);
const isHost = ({ state, member }: Asker) => state.saved.host === member.id && !hasGone(member);
const isPlayer = ({ member }: Asker) => member.kind === 'person' && member.status === 'player';
const takenSeat = ({ state, seat }: Asker) => (seat === null ? null : state.saved.seats[seat]);

const asHost = [hasHost, needs(isHost, 'not-host')];
const asHostInLobby = [...asHost, at('lobby')];
const inMatch = [seated, at('playing')];
const stillPlaying = [...inMatch, needs((asker) => !takenSeat(asker)?.hasResigned, 'bot-is-playing')];

const mayStart: Rule = (asker) => {
  const { state, policy, seat } = asker;
  if (policy.start === 'countdown') return firstRefusal([seated, at('lobby')], asker);
  if (policy.start === 'gathered')
    return firstRefusal([seated, at('lobby'), needs(() => isOverdue(state, 'guest'), 'not-ready')], asker);
  if (state.saved.stage === 'over') {
    const hasWaited = seat !== null && state.saved.votes.includes(seat) && isOverdue(state, 'guest');
    return hasWaited ? null : 'not-ready';
  }
  const areReady = unreadySeats(state).length === 0 || isOverdue(state, 'guest');
  return firstRefusal([...asHostInLobby, needs(() => areReady, 'not-ready')], asker);
};

const RULES: Readonly<Record<Permission, readonly Rule[]>> = {
  sit: [policyAllows(({ isReserved }) => !isReserved)],
  watch: [needs(({ state, member }) => !ownsSeat(state.saved, member.id), 'wrong-stage')],
  // A seat that was given out in advance is kept for its player until the deal.
  leave: [
    online,
    needs(({ state, policy }) => policy.start !== 'gathered' || state.saved.stage !== 'lobby', 'not-here'),
  ],
  rename: [],
  react: [policyAllows(({ talk }) => talk !== 'none'), inRoom],
  say: [policyAllows(({ talk }) => talk === 'typed'), inRoom],
  'request-transfer': [online, needs(({ member }) => member.status === 'player', 'not-seated')],
  'remove-member': [online, ...asHost],
  'take-host': [
    online,
    hasHost,
    at('lobby'),
    needs(isPlayer, 'not-seated'),
    needs((asker) => !isHost(asker) && isOverdue(asker.state, 'host'), 'host-active'),
  ],
  'keep-notes': [seated, needs(({ state }) => state.saved.match !== null, 'outdated')],

  ready: [hasHost, seated, at('lobby')],
  configure: asHostInLobby,
  'set-bot': asHostInLobby,
  'remove-seat': asHostInLobby,
  list: [online, policyAllows(({ isInPerson }) => !isInPerson), ...asHostInLobby],
  guide: [online, hasHost, at('lobby'), inRoom],
  score: [online, hasHost, policyAllows(({ hasStrangers }) => !hasStrangers), seated, at('lobby')],
  start: [mayStart],
  'game-command': [policyAllows(({ hasStrangers }) => !hasStrangers), seated, at('lobby')],

  move: [seated, needs(({ state }) => state.saved.stage === 'playing', 'outdated')],
  resign: inMatch,
  abandon: stillPlaying,
  'hand-to-bot': inMatch,
  'take-back': [
    ...stillPlaying,
    needs((asker) => !takenSeat(asker)?.standIn || mayTakeBack(asker.state, asker.seat ?? 0), 'rival-left'),
  ],
  pause: [
    ...inMatch,
    needs(({ state }) => games[state.saved.game].pacing.timing !== undefined, 'wrong-stage'),
  ],
  resume: inMatch,
  skip: inMatch,
  'withdraw-proposal': inMatch,

  rematch: [rematches, seated, at('over')],
  'to-lobby': [
    rematches,
    // Someone who waits for a seat must not be kept waiting by players who have all walked off.
    needs(
      (asker) => asker.seat !== null || isHost(asker) || (isPlayer(asker) && isOverdue(asker.state, 'host')),
      'not-seated',
    ),
    at('over'),
  ],
};

export const isRoomCommand = (command: Command): command is Exclude<Command, GameCommand> =>
  command.type in RULES;

const askerOf = (state: RoomState, id: MemberId): Asker => ({
  state,
  policy: policyOf(state.saved),
  member: memberWith(state.saved, id),
  seat: seatOf(state.saved, id),
});

export const whyRefused = (state: RoomState, id: MemberId, permission: Permission): RefusalCode | null =>
  firstRefusal(RULES[permission], askerOf(state, id));

/** A display is not a member, and may do nothing. */
export function allowedTo(state: RoomState, id: MemberId | null): Permission[] {
  if (id === null) return [];
  const asker = askerOf(state, id);
  return (Object.keys(RULES) as Permission[]).filter((permission) => !firstRefusal(RULES[permission], asker));
}
