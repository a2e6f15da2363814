import { X } from 'lucide-react';
import { type CSSProperties, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { GameTypes } from '../../../core/game.ts';
import { makes } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import type { Reply } from '../../../protocol/messages.ts';
import { DEFAULT_SETTINGS } from '../../../protocol/settings.ts';
import { botNames } from '../../../room/members/bot-names.ts';
import type { TableProps } from '../../game-api/manifest.ts';
import { ALONE } from '../../game-api/voice.ts';
import { useLanguage } from '../../locales/language.ts';
import { playerFace } from '../../player/identity.ts';
import { SeatLooks, withLooks } from '../../player/looks.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { SoundButton } from '../../ui/SoundButton.tsx';
import type { Course } from './course.ts';
import styles from './Lessons.module.css';
import { LEARNER, type Lesson, type Place, placeAfter, sceneAt } from './script.ts';
import { useCoachTexts } from './texts.ts';

const NOT_NOW: Reply = { refusal: { code: 'outdated', message: 'the lesson is waiting for something else' } };
/** A card and its call go by quickly, but an answer takes some reading. */
const UNTIMED_PACE = 2.2;

const now = () => performance.now();

/**
 * Rings the spots that the step speaks of, and the button of the awaited move.
 * The table draws them, so they are found again after each of its changes.
 */
function useRings(spots: readonly string[], awaited: readonly string[]): void {
  const selector = [
    ...spots.map((spot) => `[data-spot="${spot}"]`),
    ...awaited.map((spot) => `[data-move="${spot}"]:enabled`),
  ].join();
  useEffect(() => {
    if (!selector) return;
    const ring = (on: boolean) => {
      for (const element of document.querySelectorAll(`${selector}, [data-ringed]`))
        element.toggleAttribute('data-ringed', on && element.matches(selector));
    };
    const watcher = new MutationObserver(() => ring(true));
    watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-move'] });
    ring(true);
    document.querySelector('[data-ringed]')?.scrollIntoView({ block: 'nearest' });
    return () => {
      watcher.disconnect();
      ring(false);
    };
  }, [selector]);
}

/** Tells the lesson's styles how tall the coach's words have made it, so that the table takes only what is left. */
function shareHeight(coach: HTMLElement) {
  const watcher = new ResizeObserver(() =>
    coach.parentElement?.style.setProperty('--coach-height', `${coach.getBoundingClientRect().height}px`),
  );
  watcher.observe(coach);
  return () => watcher.disconnect();
}

interface PlayerProps<T extends GameTypes, Text extends string> {
  readonly course: Course<T, Text>;
  readonly lesson: Lesson<T, Text>;
  readonly from: number;
  /** With the number of steps once the last is done. */
  onStep(step: number): void;
  onExit(): void;
}

/** One lesson, on the real table and the real rules. */
export function Player<T extends GameTypes, Text extends string>({
  course,
  lesson,
  from,
  onStep,
  onExit,
}: PlayerProps<T, Text>) {
  const t = useCoachTexts();
  const language = useLanguage();
  const { game, Table } = course;
  const [{ place, since }, setNow] = useState({ place: { step: from, beat: 0 } as Place, since: now() });
  const [correction, setCorrection] = useState<string | null>(null);
  const scene = useMemo(() => sceneAt(game, lesson, place), [game, lesson, place]);
  const view = useMemo(() => game.rules.view(scene.state, LEARNER), [game, scene]);
  const players = useMemo(() => {
    const names = [t('you'), ...botNames(language)];
    const seats = range(lesson.options.players).map((seat) => ({
      kind: 'person' as const,
      name: itemAt(names, seat),
      face: seat === LEARNER ? playerFace.get() : null,
      colour: null,
      level: null,
      present: true,
      left: false,
    }));
    return withLooks(seats);
  }, [t, language, lesson]);
  const { awaited, pendingMs, interludeMs, clock } = scene;
  const step = itemAt(lesson.steps, place.step);
  const waitsForNext = !awaited && pendingMs === null;

  const advance = () => {
    const next = placeAfter(lesson, place);
    if (next.step !== place.step) onStep(next.step);
    if (next.step < lesson.steps.length) setNow({ place: next, since: now() });
    setCorrection(null);
  };
  const playBeat = useEffectEvent(advance);
  useEffect(() => {
    if (pendingMs === null) return;
    const timer = setTimeout(
      playBeat,
      since + interludeMs + pendingMs * (game.pacing.timing ? 1 : UNTIMED_PACE) - now(),
    );
    return () => clearTimeout(timer);
  }, [pendingMs, interludeMs, since, game]);
  const awaitedSpots = awaited ? course.spotsOf(awaited) : [];
  useRings(step.spots ?? awaitedSpots, awaitedSpots);

  const play = async (action: T['action']) => {
    if (awaited && makes(awaited, action)) {
      advance();
      return {};
    }
    setCorrection(course.whyNot(action, awaited, view, language) ?? t('wait'));
    return NOT_NOW;
  };
  const props: TableProps<T> = {
    matchId: `lesson/${lesson.id}`,
    view,
    players,
    settings: DEFAULT_SETTINGS,
    play,
    // The clock runs only while the script plays by itself.
    matchNow: () => clock + Math.min(pendingMs ?? 0, now() - since),
    roomNow: now,
    hold: interludeMs > 0 ? { kind: 'interlude', endsAt: since + interludeMs, skippers: [] } : null,
    skipInterlude: advance,
    proposal: null,
    withdrawProposal() {},
    forcedAt: null,
    voices: ALONE,
    controls: (
      <>
        <SoundButton />
        <IconButton label={t('exit')} onClick={onExit}>
          <X />
        </IconButton>
      </>
    ),
    ending:
      game.rules.winner(scene.state) === null
        ? null
        : { record: scene.record, standInVerdict: null, podium: null, actions: null },
  };
  return (
    <div className={styles.lesson}>
      <aside
        ref={shareHeight}
        className={styles.coach}
        aria-label={t('coach')}
        data-step={place.step}
        data-awaits={awaited?.type}
        style={{ '--done': `${(place.step / lesson.steps.length) * 100}%` } as CSSProperties}
      >
        <div role="status">
          <p>{course.say(step.say, language)}</p>
          {correction && <p className={styles.correction}>{correction}</p>}
        </div>
        {waitsForNext && (
          <Button variant="primary" size="small" autoFocus onClick={advance}>
            {t(place.step === lesson.steps.length - 1 ? 'finish' : 'next')}
          </Button>
        )}
      </aside>
      <SeatLooks value={players}>
        <Table {...props} />
      </SeatLooks>
    </div>
  );
}
