import { followGuide, type GuideRequest } from '../protocol/guide.ts';
import type { MemberId } from '../protocol/person.ts';
import { isConnected } from './connections/presence.ts';
import { type RoomState, withEffects } from './state/room-state.ts';
import { startWaiting } from './waits.ts';

/** The party is busy with the guide, so nobody is keeping it waiting. */
export function steerGuide(room: RoomState, member: MemberId, request: GuideRequest): RoomState {
  const state = followGuide(room.guide?.state ?? null, request, room.now, member);
  const { game } = room.saved;
  const steered = startWaiting({ ...room, guide: state && { game, state } });
  return state && !room.guide ? withEffects(steered, { type: 'guide-begun', game }) : steered;
}

/** A guide ends with its lobby, with a change of game, and once everyone who is there has looked away. */
export function endGuideIfUnwanted(room: RoomState): RoomState {
  const { guide, saved } = room;
  if (!guide) return room;
  const people = saved.members.filter(({ id, kind }) => kind === 'person' && isConnected(room, id));
  const isIgnored = people.length > 0 && people.every(({ id }) => guide.state.away.includes(id));
  return saved.stage !== 'lobby' || saved.game !== guide.game || isIgnored ? { ...room, guide: null } : room;
}
