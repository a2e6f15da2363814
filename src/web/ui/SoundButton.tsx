import { Volume2, VolumeX } from 'lucide-react';
import { soundOn, useAudible } from '../platform/sound.ts';
import { IconButton } from './Button.tsx';
import { useControlTexts } from './texts.ts';

/** Shows what will be heard, so blocked sound looks muted; the tap that turns it on also unblocks it. */
export function SoundButton() {
  const t = useControlTexts();
  const audible = useAudible();
  return (
    <IconButton label={t(audible ? 'soundOn' : 'soundOff')} onClick={() => soundOn.set(!audible)}>
      {audible ? <Volume2 /> : <VolumeX />}
    </IconButton>
  );
}
