import {
  ChevronLeft,
  ChevronRight,
  CircleHelp,
  ListOrdered,
  Pause,
  Play,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Ms, Seat } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import type { GameId } from '../../../games/index.ts';
import type { GuideRequest, GuideState } from '../../../protocol/guide.ts';
import { botNames } from '../../../room/members/bot-names.ts';
import { useGuide, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { soundOn, useAudible } from '../../platform/sound.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { type Look, SeatLooks, withLooks } from '../../player/looks.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useSampled } from '../../ui/clock.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useTitle } from '../../ui/Page.tsx';
import { TableBar } from '../../ui/TableBar.tsx';
import { CafeNote } from './CafeNote.tsx';
import styles from './Guide.module.css';
import { CAN_NARRATE, useNarration } from './narration.ts';
import { Picture } from './Picture.tsx';
import { fitPlayers } from './Questions.tsx';
import { indexAt, PRACTICE, type ScriptedStep, scriptFor } from './script.ts';
import { useGuideTexts } from './texts.ts';
import WhatIf from './WhatIf.tsx';

interface Learner extends Look {
  readonly name: string;
}

interface PlayerProps {
  readonly game: GameId;
  readonly state: GuideState;
  /** The clock that `state` is on. */
  now(): Ms;
  /** Those who are watching, in the order of their seats, and which of them this viewer is. */
  readonly learners: readonly Learner[];
  readonly own: Seat | null;
  /** How many will play, counting those who have looked away. */
  readonly seated?: number;
  /** Missing on a display, which only follows. */
  send?(request: GuideRequest): void;
  /** Whether this screen speaks without being asked. Several at one table would talk over each other. */
  readonly narrates: boolean;
  /** For the end of the bar. */
  readonly controls: ReactNode;
  /** The ways on, after the practice round. */
  readonly onward: ReactNode;
}

/** Made-up players fill the table to this many. */
function useCast(learners: readonly Learner[], players: number): Learner[] {
  const language = useLanguage();
  return useMemo(() => {
    const spare = botNames(language).filter((name) => !learners.some((learner) => learner.name === name));
    const stranger = (seat: Seat) => ({ name: spare[seat] ?? `${seat + 1}`, face: null, colour: null });
    return withLooks(range(players).map((seat) => learners[seat] ?? stranger(seat)));
  }, [learners, players, language]);
}

interface ChaptersProps {
  readonly titles: readonly { readonly index: number; readonly text: string }[];
  readonly current: number;
  onGo(index: number): void;
}

function Chapters({ titles, current, onGo }: ChaptersProps) {
  const shown = titles.findLast(({ index }) => index <= current);
  return (
    <ol className={styles.chapters}>
      {titles.map((title) => (
        <li key={title.index}>
          <Button
            wide
            variant={title === shown ? 'primary' : 'secondary'}
            aria-current={title === shown || undefined}
            onClick={() => onGo(title.index)}
          >
            {title.text}
          </Button>
        </li>
      ))}
    </ol>
  );
}

const startsChapter = (script: readonly ScriptedStep[], index: number): boolean =>
  script[index]?.chapter !== script[index - 1]?.chapter;

/** A game's guide: its steps one after another, and then the practice round. */
export function Player({
  game,
  state,
  now,
  learners,
  own,
  seated = 0,
  send,
  narrates,
  controls,
  onward,
}: PlayerProps) {
  const [t, language, guide] = [useGuideTexts(), useLanguage(), useGuide(game)];
  const { hasBox } = state.audience;
  // A latecomer counts, whatever the party said at first.
  const players = fitPlayers(guide, Math.max(state.audience.players, seated));
  const script = useMemo(
    () => scriptFor(guide, { ...state.audience, players }),
    [guide, state.audience, players],
  );
  const isPlaying = state.playingSince !== null;
  const index = useSampled(() => indexAt(guide, script, state, now()), isPlaying ? 100 : null);
  const step = script[index];
  const cast = useCast(learners, step ? players : fitPlayers(guide, learners.length));
  const names = cast.map(({ name }) => name);
  const caption = step ? guide.say(step.say, language) : null;
  const [panel, setPanel] = useState<'chapters' | 'what-if' | null>(null);
  useTitle(`${useManifests()[game].describe(language).title} · ${t('title')}`);
  useWakeLock();
  const [wantsVoice, setWantsVoice] = useState<boolean | null>(null);
  const speaks = useAudible() && (wantsVoice ?? narrates);
  useNarration(speaks ? caption : null, language);

  const go = (to: number, plays = isPlaying) =>
    send?.({ do: 'go', step: script[Math.max(0, to)]?.say ?? PRACTICE, isPlaying: plays });
  useKeys((key) => {
    // In the practice round the keys are its own.
    if (!step || !send) return false;
    if (key === ' ') go(index, !isPlaying);
    if (key === 'ArrowLeft' || key === 'ArrowRight') go(index + (key === 'ArrowLeft' ? -1 : 1));
    return [' ', 'ArrowLeft', 'ArrowRight'].includes(key);
  });
  const titles = [
    ...script.flatMap(({ chapter }, at) =>
      startsChapter(script, at) ? { index: at, text: guide.say(chapter.title, language) } : [],
    ),
    { index: script.length, text: t('practice') },
  ];
  const buttons = (
    <>
      {CAN_NARRATE && (
        <IconButton
          label={t(speaks ? 'voiceOn' : 'voiceOff')}
          onClick={() => {
            setWantsVoice(!speaks);
            if (!speaks) soundOn.set(true);
          }}
        >
          {speaks ? <Volume2 /> : <VolumeX />}
        </IconButton>
      )}
      {send && (
        <IconButton label={t('whatIf')} onClick={() => setPanel('what-if')}>
          <CircleHelp />
        </IconButton>
      )}
      {controls}
    </>
  );
  return (
    <SeatLooks value={cast}>
      <div className={styles.screen} data-guide={step?.say ?? PRACTICE}>
        <TableBar controls={buttons}>{titles.findLast((title) => title.index <= index)?.text}</TableBar>
        <CafeNote game={game} className={styles.cafe} />
        {step ? (
          <main className={styles.show}>
            <div className={styles.felt}>
              <Picture>{step.picture({ names, hasBox })}</Picture>
            </div>
            <p className={styles.caption} role="status">
              {caption}
            </p>
          </main>
        ) : (
          <guide.Practice
            names={names}
            hasBox={hasBox}
            seat={own}
            moves={state.practice}
            onMove={send && ((move) => send({ do: 'practise', after: state.practice.length, move }))}
            onward={onward}
          />
        )}
        <progress className={styles.progress} aria-label={t('progress')} value={index} max={script.length} />
        {send && (
          <nav className={styles.controls} aria-label={t('controls')}>
            <IconButton label={t('chapters')} onClick={() => setPanel('chapters')}>
              <ListOrdered />
            </IconButton>
            <IconButton label={t('back')} onClick={() => go(index - 1, isPlaying && step !== undefined)}>
              <ChevronLeft />
            </IconButton>
            <IconButton
              label={t(isPlaying ? 'pause' : 'play')}
              disabled={!step}
              onClick={() => go(index, !isPlaying)}
            >
              {isPlaying ? <Pause /> : <Play />}
            </IconButton>
            <IconButton label={t('next')} disabled={!step} onClick={() => go(index + 1)}>
              <ChevronRight />
            </IconButton>
          </nav>
        )}
      </div>
      <Dialog open={panel === 'chapters'} title={t('chapters')} onClose={() => setPanel(null)}>
        <Chapters
          titles={titles}
          current={index}
          onGo={(to) => {
            setPanel(null);
            go(to, true);
          }}
        />
      </Dialog>
      <Dialog open={panel === 'what-if'} title={t('title')} onClose={() => setPanel(null)}>
        <WhatIf game={game} hasBox={hasBox} />
      </Dialog>
    </SeatLooks>
  );
}
