import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { FinishedMatch } from '../../../protocol/match-result.ts';
import type { StoredRoom } from '../../../room/state/saved.ts';
import { navigate, useHashPath } from '../../platform/navigation.ts';
import type { Store } from '../../platform/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useRoomTexts } from '../room/texts.ts';
import { LocalRoom } from './local-room.ts';
import { dropFinishedSetMatches } from './saved-rooms.ts';

/** Enough for Back to return to a result, after a try from its review. */
const KEPT_RESULTS = 6;

interface LocalScreenProps {
  /** It must hold a room. */
  readonly store: Store<StoredRoom | null>;
  /** Brings the stored room up to date before it runs. It must be the same function each time. */
  prepare?(stored: StoredRoom): StoredRoom;
  /** Called as the end of a match is stored. */
  onEnd?(match: FinishedMatch): void;
  children(room: LocalRoom): ReactNode;
}

function Running({
  room,
  children,
  onTakeOver,
}: Pick<LocalScreenProps, 'children'> & { readonly room: LocalRoom; onTakeOver(): void }) {
  const t = useRoomTexts();
  const [[path]] = useState(useHashPath());
  const endedId = useStore(
    useMemo(
      () => computed(room.client.state, ({ snapshot }) => snapshot && (snapshot.match?.result?.id ?? '')),
      [room],
    ),
  );
  // `isResumed` reads this from the address.
  useEffect(() => {
    const isStillHere = location.hash.split('?')[0] === `#${path}`;
    if (isStillHere && endedId !== null)
      navigate(endedId ? `${path}?ended=${endedId}` : path, { replace: true });
  }, [endedId, path]);
  if (!useStore(room.elsewhere)) return children(room);
  return (
    <Notice title={t('link.elsewhere')}>
      <Button variant="primary" onClick={onTakeOver}>
        {t('link.playHere')}
      </Button>
    </Notice>
  );
}

/** Runs the stored room for as long as it is shown. */
export function LocalScreen({ store, prepare, onEnd, children }: LocalScreenProps) {
  const noteEnd = useEffectEvent((match: FinishedMatch) => onEnd?.(match));
  const [room, setRoom] = useState<LocalRoom | null>(null);
  const [openings, setOpenings] = useState(0);
  useEffect(() => {
    const stored = store.get();
    if (!stored) return;
    // The stamp changes what is stored, which tells any other tab to stop.
    const saved = { ...(prepare?.(stored) ?? stored), opened: [Date.now(), openings] };
    store.set(saved);
    const opened = new LocalRoom(store, saved, noteEnd);
    setRoom(opened);
    dropFinishedSetMatches(KEPT_RESULTS);
    return () => opened.close();
  }, [store, prepare, openings]);
  return (
    room && (
      <Running room={room} onTakeOver={() => setOpenings(openings + 1)}>
        {children}
      </Running>
    )
  );
}
