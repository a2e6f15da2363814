import { useStore } from '@nanostores/react';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Cue } from '../../../../hearing/listener.ts';
import { isPageVisible } from '../../../platform/visibility.ts';
import type { Session, SessionListener } from './session.ts';

/**
 * Keeps the microphone open while it is wanted and the page is in view. Gives the session once sound is arriving.
 * Whoever calls this must show that the microphone is open, from the moment when it is wanted.
 */
export function useSession(isWanted: boolean, listener: SessionListener): Session | null {
  const [session, setSession] = useState<Session | null>(null);
  const onReport = useEffectEvent(listener.onReport);
  const onTrouble = useEffectEvent(listener.onTrouble);
  const isOpen = useStore(isPageVisible) && isWanted;
  useEffect(() => {
    if (!isOpen) return;
    let isCurrent = true;
    const own: SessionListener = {
      onReport: (report) =>
        report.type === 'ready'
          ? opening.then((opened) => isCurrent && setSession(opened))
          : onReport(report),
      onTrouble: (trouble) => isCurrent && onTrouble(trouble),
    };
    const opening: Promise<Session | null> = import('./session.ts').then(
      ({ openSession }) => (isCurrent ? openSession(own) : null),
      () => {
        own.onTrouble('offline');
        return null;
      },
    );
    return () => {
      isCurrent = false;
      setSession(null);
      void opening.then((opened) => opened?.close());
    };
  }, [isOpen]);
  return session;
}

/** Tells the session what to listen for, each time that `key` changes. A null key is nothing. */
export function useCue(session: Session | null, key: string | null, cueOf: () => Cue): void {
  const current = useEffectEvent(cueOf);
  // Before the card is painted, so that the time of a call is counted from then.
  useLayoutEffect(
    () => session?.send({ type: 'attend', cue: key === null ? null : current() }),
    [session, key],
  );
}
