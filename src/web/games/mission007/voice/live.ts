import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { RoomSettings } from '../../../../games/mission007/room.ts';
import type { Incoming, Voices } from '../../../game-api/voice.ts';
import { isAudible, soundOn } from '../../../platform/sound.ts';
import { currentToast, toast } from '../../../ui/toast.ts';
import { loadPlayback } from './clips.ts';
import { useVoiceTexts } from './texts.ts';

/** Someone is shown as talking for this long after their last piece. */
const TALKING_MS = 500;

/** Whether Parlour is how the players hear each other. */
export const isCarried = ({ place, voiceCall }: RoomSettings, voices: Voices | null): boolean =>
  Boolean(voices?.link && !voices.isDisplay) && place === 'apart' && !voiceCall;

/** Plays the others' voices as they come, if the party is apart. Gives the name of whoever is holding the button to talk. */
export function useLiveVoices(
  settings: RoomSettings,
  voices: Voices | null,
  isWanted: (piece: Incoming) => boolean = () => true,
): string | null {
  const t = useVoiceTexts();
  const [talker, setTalker] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const wants = useEffectEvent(isWanted);
  // After a reload the browser plays nothing until the page is touched.
  const askForTap = useEffectEvent(() => soundOn.get() && !currentToast.get() && toast(t('talk.blocked')));
  const link = isCarried(settings, voices) ? voices?.link : null;
  useEffect(() => {
    if (!link) return;
    const loading = loadPlayback();
    return link.listen((piece) => {
      if (piece.isLate || !wants(piece)) return;
      if (!isAudible()) askForTap();
      void loading.then((playback) => playback?.playLive(piece.from, piece.data));
      if (piece.call !== null) return;
      setTalker(piece.name);
      clearTimeout(timer.current);
      timer.current = setTimeout(setTalker, TALKING_MS, null);
    });
  }, [link]);
  return talker;
}
