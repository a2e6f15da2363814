import { CircleHelp, MessageCircle, Play, Undo2, X } from 'lucide-react';
import { memo, type RefObject, useEffect, useMemo, useRef } from 'react';
import { isPhone } from '../../../../games/mission007/cards.ts';
import { type Recounted, recount } from '../../../../games/mission007/count.ts';
import type { Flipped, Options } from '../../../../games/mission007/types.ts';
import { useSeatColours } from '../../../player/looks.ts';
import { classes } from '../../../ui/classes.ts';
import { FittedName } from '../../../ui/Name.tsx';
import { CardBack, CardFace } from '../art/CardFace.tsx';
import type { Clip } from '../voice/clips.ts';
import type { Playback } from '../voice/recount-playback.ts';
import styles from './Recount.module.css';
import { useTableTexts } from './texts.ts';
import { useWording } from './wording.ts';

type Rules = Pick<Options, 'customWord' | 'judge' | 'limitMs'>;

const MARKS = { said: MessageCircle, wrong: X, unsure: CircleHelp, overruled: Undo2 };

/** The call as Parlour has it. */
function Said({ laid: { words, wrong, heard } }: { readonly laid: Recounted }) {
  const t = useTableTexts();
  const wording = useWording();
  const mark = wrong ? 'wrong' : heard === 'unsure' || heard === 'overruled' ? heard : 'said';
  const Mark = MARKS[mark];
  const isNumber = typeof words?.[0] === 'number' && mark !== 'unsure';
  return (
    <span className={classes(styles.call, styles.said, isNumber && styles.numbers)} data-mark={mark}>
      <Mark />
      {mark !== 'unsure' && <span className="sr-only">{t(`recount.${mark}`)}: </span>}
      <span>{mark === 'unsure' ? t('recount.unsure') : wording.brief(words)}</span>
    </span>
  );
}

interface SoundProps extends Rules {
  readonly laid: Recounted;
  readonly name: string | undefined;
  readonly clip: Clip | undefined;
  onPlay(): void;
}

/** How long a call took to begin, and the button that plays it. Under `aloud` it marks what may be a mistake. */
function CallSound({ laid, name, clip, judge, limitMs, onPlay }: SoundProps) {
  const t = useTableTexts();
  if (!clip)
    return (
      <span className={classes(styles.call, styles.noSound)}>
        {/* A call that was tapped, or made by a bot, never had a sound to miss. */}
        <span>{judge === 'aloud' || laid.heard ? t('recount.noSound') : '\u00a0'}</span>
      </span>
    );
  const fault =
    judge !== 'aloud' ? null : laid.card === 'gun' ? 'noise' : clip.atMs > limitMs ? 'late' : null;
  const time = t('recount.seconds', { seconds: (clip.atMs / 1000).toFixed(1) });
  return (
    <>
      <span className={classes(styles.call, styles.sound)} data-mark={fault ?? undefined}>
        <Play />
        <span>{fault ? t(`recount.${fault}`, { time }) : time}</span>
      </span>
      <button
        type="button"
        className={styles.play}
        aria-label={t('recount.play', { name })}
        onClick={onPlay}
      />
    </>
  );
}

interface LaidCardProps extends Omit<SoundProps, 'onPlay'> {
  readonly index: number;
  readonly faceUp: boolean;
  readonly culprit: boolean;
  readonly isPlaying: boolean;
  /** The name of whoever it skips, where that is to be shown. */
  readonly skipped: string | undefined;
  /** Missing if no call on the pile has a sound. */
  onPlay?(index: number): void;
}

const LaidCard = memo(function LaidCard({
  index,
  faceUp,
  culprit,
  isPlaying,
  skipped,
  onPlay,
  ...props
}: LaidCardProps) {
  const t = useTableTexts();
  const wording = useWording();
  const seatColour = useSeatColours();
  const { laid, name, judge, customWord } = props;
  const { card, seat, numbers, wrong } = laid;
  // Nobody told the screen which word the table chose.
  const unheard = judge === 'aloud' && customWord && isPhone(card);
  const right = unheard ? t('roundWord') + (numbers.length > 1 ? ' ×2' : '') : wording.brief(laid.right);
  const isSpoken = typeof laid.right[0] === 'number';
  return (
    <li
      className={classes(styles.laid, faceUp && styles.faceUp, culprit && styles.culprit)}
      data-wrong={(faceUp && wrong) || undefined}
      data-playing={isPlaying || undefined}
    >
      <span className={styles.name} style={{ background: seatColour(seat) }}>
        <FittedName>{name}</FittedName>
      </span>
      <span className={styles.card}>
        {faceUp ? <CardFace card={card} label={wording.card(card)} /> : <CardBack />}
        {faceUp && !isSpoken && <span className={styles.used}>({numbers.join(', ')})</span>}
      </span>
      {onPlay && <CallSound {...props} onPlay={() => onPlay(index)} />}
      {judge !== 'aloud' && <Said laid={laid} />}
      <span className={classes(styles.call, styles.right, isSpoken && styles.numbers)}>
        <small>{t('recount.right')}</small> <span>{right}</span>
      </span>
      {skipped !== undefined && <span>{t('recount.skips', { name: skipped })}</span>}
    </li>
  );
});

function useInView(list: RefObject<HTMLElement | null>, card: number | undefined): void {
  useEffect(() => {
    if (card !== undefined) list.current?.children[card]?.scrollIntoView({ block: 'nearest' });
  }, [list, card]);
}

export const hasSound = (playback: Playback | undefined): boolean => playback?.clips.some(Boolean) ?? false;

interface RecountCardsProps {
  readonly pile: readonly Flipped[];
  readonly options: Rules;
  readonly names: readonly string[];
  /** How many are face up so far. Given this, the list scrolls to keep the latest in view. */
  readonly shown?: number;
  /** The places on the pile to ring. */
  readonly culprits?: readonly number[];
  readonly playback?: Playback;
  readonly showsSkips?: boolean;
}

/** A pile laid out in order: each card with its player, what was said, and what it should be. */
export function RecountCards({
  pile,
  options,
  names,
  shown,
  culprits = [],
  playback,
  showsSkips,
}: RecountCardsProps) {
  const { judge, customWord, limitMs } = options;
  const cards = useMemo(() => recount(pile, { customWord }), [pile, customWord]);
  const list = useRef<HTMLOListElement>(null);
  const latest = shown === undefined ? undefined : (culprits.at(-1) ?? shown - 1);
  const playing = playback?.playing ?? undefined;

  useInView(list, latest);
  useInView(list, playing);

  return (
    <ol ref={list} className={styles.cards}>
      {cards.map((laid, index) => (
        <LaidCard
          // biome-ignore lint/suspicious/noArrayIndexKey: a card's place on the pile is its identity
          key={index}
          index={index}
          laid={laid}
          name={names[laid.seat]}
          faceUp={index < (shown ?? Infinity)}
          culprit={culprits.includes(index)}
          clip={playback?.clips[index]}
          skipped={showsSkips && laid.numbers.length > 1 ? names[(laid.seat + 1) % names.length] : undefined}
          isPlaying={index === playing}
          onPlay={hasSound(playback) ? playback?.repeat : undefined}
          judge={judge}
          customWord={customWord}
          limitMs={limitMs}
        />
      ))}
    </ol>
  );
}

/** What the marks under the cards mean. */
export function RecountLegend({ pile, playback }: Pick<RecountCardsProps, 'pile' | 'playback'>) {
  const t = useTableTexts();
  return (
    <p className={styles.legend} aria-hidden>
      {pile.some(({ words }) => words) && (
        <span>
          <MessageCircle /> {t('recount.said')}
        </span>
      )}
      {hasSound(playback) && (
        <span>
          <Play /> {t('recount.tapToHear')}
        </span>
      )}
    </p>
  );
}
