import { useStore } from '@nanostores/react';
import { BellRing, Check, ConciergeBell } from 'lucide-react';
import { useEffect } from 'react';
import { guestTable } from '../../../platform/guests.ts';
import { askCafe, cafe } from '../../../player/cafe.ts';
import { Button } from '../../../ui/Button.tsx';
import { useChange } from '../../../ui/change.ts';
import { toast } from '../../../ui/toast.ts';
import { useRoomTexts } from '../texts.ts';

const LOOK_EVERY_MS = { usual: 30_000, calling: 3000 };
const ICONS = { none: ConciergeBell, waiting: BellRing, taken: Check };

/** Tells the party when its call is taken, whatever its screen is showing. */
export function useCallNews(isWanted: boolean): void {
  const t = useRoomTexts();
  const call = useStore(cafe)?.call;
  useChange(
    call,
    (before) => isWanted && before === 'waiting' && call === 'taken' && toast(t('staff.taken')),
  );
}

/** Follows the cafe whose table a room is at. A tablet follows its own, with every report. */
export function useCafeAt(table: string | null): void {
  const id = guestTable ? null : table;
  const everyMs = LOOK_EVERY_MS[(useStore(cafe)?.call ?? 'none') === 'none' ? 'usual' : 'calling'];
  useCallNews(id !== null);
  useEffect(() => {
    if (id === null) return;
    void askCafe(id);
    const timer = setInterval(() => askCafe(id), everyMs);
    return () => clearInterval(timer);
  }, [id, everyMs]);
  useEffect(() => (id === null ? undefined : () => cafe.set(null)), [id]);
}

/** It shows only at a cafe's table. A second tap takes the call back. */
export function CallStaff({ className }: { readonly className?: string }) {
  const [t, here] = [useRoomTexts(), useStore(cafe)];
  if (!here) return null;
  const { id, call } = here;
  const Icon = ICONS[call];
  const toggle = async () => (await askCafe(id, { call: call !== 'waiting' })) && toast(t('staff.failed'));
  return (
    <Button size={className ? 'medium' : 'small'} className={className} icon={<Icon />} onClick={toggle}>
      {t(`staff.${call}`)}
    </Button>
  );
}
