import { useEffect, useEffectEvent, useRef } from 'react';
import type { Ms } from '../../../../core/game.ts';
import { openMicrophones, playTones } from '../../../platform/sound.ts';
import styles from './Fuse.module.css';

const CHECK_MS = 100;
/** The shares of the time at which it ticks, ever closer together. */
const TICKS = [0.45, 0.62, 0.74, 0.83, 0.9, 0.95];
const HOT = 0.62;

interface FuseProps {
  /** Null while no time is running. */
  readonly since: Ms | null;
  readonly limitMs: Ms;
  /** The clock that `since` is on. The fuse stops when it does. */
  now(): Ms;
  /** It is this player's time that is running out, so it ticks. */
  readonly urgent?: boolean;
}

/** The time left, as a burning fuse. The compositor moves it, so that it costs a tap nothing. */
export function Fuse({ since, limitMs, now, urgent }: FuseProps) {
  const cord = useRef<HTMLDivElement>(null);
  const read = useEffectEvent(now);

  useEffect(() => {
    const element = cord.current;
    if (!element || since === null) return;
    const burning = element.animate(
      { transform: ['translateX(0)', 'translateX(-100%)'] },
      { duration: limitMs, fill: 'both' },
    );
    let last: Ms | null = null;
    const follow = () => {
      const elapsed = Math.min(limitMs, Math.max(0, read() - since));
      const rate = elapsed === last ? 0 : 1;
      if (rate !== burning.playbackRate || Math.abs(Number(burning.currentTime) - elapsed) > CHECK_MS / 2) {
        burning.playbackRate = rate;
        burning.currentTime = elapsed;
      }
      const tick = TICKS.findLastIndex(
        (share) => (last ?? elapsed) < share * limitMs && share * limitMs <= elapsed,
      );
      // A tick would cover the start of a spoken call.
      if (urgent && tick >= 0 && openMicrophones.get() === 0)
        playTones([{ hz: 700 + tick * 110, ms: 45, wave: 'square', gain: 0.04 }]);
      element.toggleAttribute('data-hot', elapsed >= HOT * limitMs);
      last = elapsed;
    };
    follow();
    const timer = setInterval(follow, CHECK_MS);
    return () => {
      clearInterval(timer);
      burning.cancel();
    };
  }, [since, limitMs, urgent]);

  return (
    <div className={styles.fuse} data-spot="timer">
      {since !== null && <div ref={cord} className={styles.cord} />}
    </div>
  );
}
