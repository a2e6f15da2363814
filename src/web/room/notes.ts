import { useEffect } from 'react';
import { type RoomContext, useClientState } from './handle.ts';

/** Keeps the room's copy of a player's marks up to date, and takes over those that they made in another browser. */
export function useKeptNotes({ handle, ui, seat, movedNotes }: RoomContext, match: string): void {
  const { live } = useClientState(handle.client);
  useEffect(() => {
    const notes = seat === null || handle.local || !live ? undefined : ui.notesOf?.(match, seat);
    if (!notes) return;
    if (movedNotes !== null) notes.set(movedNotes);
    let sent = movedNotes === null ? '' : null;
    const send = () => {
      if (notes.get() === sent) return;
      sent = notes.get();
      void handle.send({ type: 'keep-notes', match, notes: sent });
    };
    send();
    return notes.subscribe(send);
  }, [handle, ui, match, seat, movedNotes, live]);
}
