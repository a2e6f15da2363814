import { Suspense } from 'react';
import { lazyScreen } from '../../../ui/lazy-screen.ts';
import { overlay } from '../../../ui/overlay.ts';
import type { Trouble } from './session.ts';
import { setMicrophoneOn } from './stores.ts';

const TroubleDialog = lazyScreen(() => import('./setup/TroubleDialog.tsx'));
const TeachingDialog = lazyScreen(() => import('./setup/TeachingDialog.tsx'));

const close = () => overlay.set(null);

/** Turns the microphone off there, and says why it cannot be had. */
export function explainTrouble(place: string, trouble: Trouble): void {
  setMicrophoneOn(place, false);
  overlay.set(
    <Suspense>
      <TroubleDialog trouble={trouble} onClose={close} />
    </Suspense>,
  );
}

/** Teaches Parlour the player's voice, and then turns the microphone on there. */
export function offerTeaching(place: string): void {
  overlay.set(
    <Suspense>
      <TeachingDialog onTaught={() => setMicrophoneOn(place, true)} onClose={close} />
    </Suspense>,
  );
}
