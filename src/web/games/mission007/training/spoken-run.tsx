import { useState } from 'react';
import type { Word } from '../../../../games/mission007/types.ts';
import { ALONE } from '../../../game-api/voice.ts';
import { MicrophoneButton } from '../voice/Buttons.tsx';
import { explainTrouble } from '../voice/dialogs.tsx';
import { setMicrophoneOn, useIsMicrophoneOn, useIsTaught } from '../voice/stores.ts';
import { useVoiceTexts } from '../voice/texts.ts';
import { useCue, useSession } from '../voice/use-session.ts';
import { taughtWordOf } from '../voice/words.ts';

interface SpokenRun {
  /** How many cards have been dealt, and the right call for the last. */
  readonly dealt: number;
  readonly right: readonly Word[];
  /** Whether speech that begins now is in time. */
  isInTime(): boolean;
  /** Null is a call that began too late. */
  onCall(words: readonly Word[] | null): void;
  onAdvice(text: string): void;
  onTrouble(): void;
}

/** Listens for a run's calls, if the player speaks them. `begunAt` is when they last began to, on this card. */
export function useSpokenRun({ dealt, right, isInTime, onCall, onAdvice, onTrouble }: SpokenRun) {
  const t = useVoiceTexts();
  const isTaught = useIsTaught();
  const isOn = useIsMicrophoneOn(ALONE.place) && isTaught;
  const [begun, setBegun] = useState({ dealt: 0, at: 0 });
  const session = useSession(isOn, {
    onTrouble(trouble) {
      onTrouble();
      explainTrouble(ALONE.place, trouble);
    },
    onReport(report) {
      if (!('cue' in report) || report.cue !== `${dealt}`) return;
      if (report.type === 'call') onCall(report.words.map(taughtWordOf));
      if (right.length === 0) return;
      if (report.type === 'began' && !isInTime()) onCall(null);
      else if (report.type === 'began') setBegun({ dealt, at: performance.now() });
      if (report.type === 'no-call' && report.why !== 'noise') onAdvice(t(`heard.${report.why}`));
    },
  });
  useCue(session, `${dealt}`, () => ({
    id: `${dealt}`,
    type: 'judge',
    expected: { words: right.map(String) },
  }));
  const state = isOn ? (session ? 'open' : 'opening') : 'off';
  return {
    isOpening: state === 'opening',
    begunAt: begun.dealt === dealt ? begun.at : null,
    button: isTaught && (
      <MicrophoneButton state={state} onClick={() => setMicrophoneOn(ALONE.place, !isOn)} />
    ),
  };
}
