import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { useHashPath } from '../../platform/navigation.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { tally } from '../../player/cafe.ts';
import { Button } from '../../ui/Button.tsx';
import { useSampled, useSecondsUntil } from '../../ui/clock.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useCallNews } from '../room/cafe/CallStaff.tsx';
import { isShowingRoom, resetTablet, touchedAt } from './guests.ts';
import { useCafeReports } from './reports.ts';
import { useTabletTexts } from './texts.ts';

/** How long the tablet may go untouched before it asks. A game with the box needs no touch from start to end. */
const PATIENCE_MS = { usual: 10 * 60_000, withBox: 40 * 60_000 };
const ANSWER_MS = 60_000;
/** A touch is noted no more often than this, so that a quick game is not slowed by storing. */
const NOTE_EVERY_MS = 5000;

function stay(): void {
  touchedAt.set(Date.now());
  if (tally.get().party === 0) tally.set({ ...tally.get(), party: Date.now() });
}

function StillHere() {
  const t = useTabletTexts();
  const [endsAt] = useState(() => Date.now() + ANSWER_MS);
  const seconds = useSecondsUntil(endsAt, Date.now);
  useEffect(() => {
    if (seconds === 0) void resetTablet();
  }, [seconds]);
  const footer = (
    <>
      <Button onClick={resetTablet}>{t('still.new')}</Button>
      <Button variant="primary" onClick={stay}>
        {t('still.here')}
      </Button>
    </>
  );
  return (
    <Dialog placement="centre" title={t('still.title')} footer={footer}>
      <p>{t('still.text', { count: seconds ?? 0 })}</p>
    </Dialog>
  );
}

/** Runs beside every page of a table's tablet. It keeps it awake, and resets it once its party has gone. */
export default function Attendant() {
  const [touched, isInRoom, [path]] = [useStore(touchedAt), useStore(isShowingRoom), useHashPath()];
  const patienceMs = PATIENCE_MS[path.endsWith('/box') ? 'withBox' : 'usual'];
  const isIdle = useSampled(
    () => touched > 0 && !isInRoom && Math.abs(Date.now() - touched) > patienceMs,
    1000,
  );
  useWakeLock();
  useCafeReports();
  useCallNews(true);
  useEffect(() => {
    // While it asks, only an answer counts.
    if (isIdle) return;
    const stop = new AbortController();
    const note = () => Date.now() - touchedAt.get() > NOTE_EVERY_MS && stay();
    for (const event of ['pointerdown', 'keydown'])
      addEventListener(event, note, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, [isIdle]);
  return isIdle && <StillHere />;
}
