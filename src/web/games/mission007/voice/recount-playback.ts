import { useStore } from '@nanostores/react';
import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Flipped } from '../../../../games/mission007/types.ts';
import { isAudible } from '../../../platform/sound.ts';
import { useStable } from '../../../ui/stable.ts';
import { toast } from '../../../ui/toast.ts';
import { type Clip, durationOf, loadPlayback } from './clips.ts';
import { TableVoicesContext } from './context.ts';
import { useVoiceTexts } from './texts.ts';

/** The challenge's own sound comes first. */
const FIRST_CALL_MS = 700;
const BETWEEN_CALLS_MS = 120;

export interface Playback {
  /** By place on the pile. */
  readonly clips: readonly (Clip | undefined)[];
  /** The place of the card whose call is being played. */
  readonly playing: number | null;
  /** For a tap on a card. */
  repeat(card: number): void;
  /** For a recount that has come to a card. */
  playInTurn(card: number): void;
}

/** The calls of one round's pile. The cards in `queue` are played by themselves, one after another, until a tap. */
export function usePlayback(
  round: number,
  pile: readonly Flipped[],
  queue: readonly number[] = [],
): Playback {
  const t = useVoiceTexts();
  const { clips: store, playsBack } = use(TableVoicesContext);
  useStore(store.all);
  const clips = pile.map(({ seat }, card) => store.of(round, card, seat));
  const [playing, setPlaying] = useState<number | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hasPlayed = useRef(false);

  const play = (card: number, isHeard: boolean, next?: () => void) => {
    const clip = clips[card];
    if (!clip) return next?.();
    hasPlayed.current = true;
    if (isHeard) void loadPlayback().then((playback) => playback?.playClip(clip.pieces));
    setPlaying(card);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      setPlaying(null);
      next?.();
    }, durationOf(clip) + BETWEEN_CALLS_MS);
  };
  const isPlayedHere = (card: number) => pile[card] !== undefined && playsBack(pile[card].seat);
  const playFrom: (place: number) => void = useStable((place: number) => {
    const card = queue[place];
    if (card !== undefined) play(card, isPlayedHere(card), () => playFrom(place + 1));
  });
  const stop = useEffectEvent(() => {
    clearTimeout(timer.current);
    if (hasPlayed.current) void loadPlayback().then((playback) => playback?.stopClip());
  });
  useEffect(() => {
    timer.current = setTimeout(playFrom, FIRST_CALL_MS, 0);
    return () => stop();
  }, [playFrom]);

  return {
    clips,
    playing,
    repeat: useStable((card: number) => (isAudible() ? play(card, true) : toast(t('soundOff')))),
    playInTurn: (card) => play(card, isPlayedHere(card)),
  };
}
