import { useEffect } from 'react';
import type { Language } from '../../locales/language.ts';

/** A little quicker than usual, so that a caption is over before its step is. */
const RATE = 1.1;

/** Browsers inside Android apps have no voice. */
export const CAN_NARRATE = 'speechSynthesis' in window;

/** Says a caption in the device's own voice. Null is silence. */
export function useNarration(caption: string | null, language: Language): void {
  useEffect(() => {
    if (caption === null || !CAN_NARRATE) return;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(caption), { lang: language, rate: RATE }),
    );
    return () => speechSynthesis.cancel();
  }, [caption, language]);
}
