import { AudioLines, Mic, MicOff } from 'lucide-react';
import { type KeyboardEvent, useEffect } from 'react';
import { IconButton } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { useStable } from '../../../ui/stable.ts';
import { useVoiceTexts } from './texts.ts';
import styles from './Voice.module.css';

/** `resting` is turned on, but closed while there is nothing to hear. */
export type MicrophoneState = 'off' | 'resting' | 'opening' | 'open';

export function MicrophoneButton({ state, onClick }: { readonly state: MicrophoneState; onClick(): void }) {
  const t = useVoiceTexts();
  return (
    <IconButton
      label={t(`microphone.${state}`)}
      className={styles.microphone}
      data-microphone={state}
      onClick={onClick}
    >
      {state === 'off' ? <MicOff /> : <Mic />}
    </IconButton>
  );
}

interface TalkButtonProps {
  readonly isHeld: boolean;
  /** The microphone has opened, so the others can hear. */
  readonly isLive: boolean;
  /** The name of someone else who is talking. */
  readonly talker: string | null;
  readonly className?: string;
  onHold(isHeld: boolean): void;
}

export function TalkButton({ isHeld, isLive, talker, className, onHold }: TalkButtonProps) {
  const t = useVoiceTexts();
  const release = useStable(() => onHold(false));
  // A finger cannot be lifted from a button that has gone, or from a window that has lost the focus.
  useEffect(() => {
    addEventListener('blur', release);
    return () => {
      removeEventListener('blur', release);
      release();
    };
  }, [release]);
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    onHold(event.type === 'keydown');
  };
  const idle = talker === null ? t('talk.hold') : t('talk.other', { name: talker });
  return (
    <button
      type="button"
      className={classes(styles.talk, className)}
      aria-pressed={isHeld}
      data-talk-button={isHeld && isLive ? 'live' : 'idle'}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onHold(true);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {isHeld || talker === null ? <Mic /> : <AudioLines />}
      <span>{isHeld ? t(isLive ? 'talk.live' : 'talk.opening') : idle}</span>
    </button>
  );
}
