import { useLayoutEffect, useMemo, useRef } from 'react';
import { ALONE, SHARED_DEVICE, type Voices } from '../../game-api/voice.ts';
import { nameOf, type RoomContext } from './handle.ts';
import { isMuted, mutes, talkOn } from './talk/muting.ts';

/** Sound that took longer than this to come from the room would be heard out of its turn. */
const LATE_MS = 600;

/** What the room's policy allows its game to do with voices. It stays the same object while that does. */
export function useVoices(room: RoomContext): Voices | null {
  const { isDisplay, handle } = room;
  const { code, policy } = room.table;
  const { speech, sharesDevice, isContest } = policy;
  const latest = useRef(room);
  useLayoutEffect(() => {
    latest.current = room;
  });
  return useMemo(() => {
    if (speech === 'none') return null;
    const own = { ...(sharesDevice ? SHARED_DEVICE : ALONE), allowsOverruling: !isContest };
    if (speech === 'own-device') return own;
    const { sound, roomNow } = handle.client;
    const link: Voices['link'] = {
      send: (piece) => sound.send(piece),
      listen: (listener) =>
        sound.listen(({ relayedAt, ...piece }) => {
          if (!talkOn.get() || isMuted(mutes.get(), code, piece.from, 'talk')) return;
          const seat = latest.current.table.seats.findIndex(({ member }) => member === piece.from);
          const name = nameOf(latest.current, piece.from);
          listener({ ...piece, name, seat: seat < 0 ? null : seat, isLate: roomNow() - relayedAt > LATE_MS });
        }),
    };
    return { ...own, place: code, isDisplay, link };
  }, [speech, sharesDevice, isContest, handle, code, isDisplay]);
}
