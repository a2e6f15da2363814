import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { secureRandom } from '../../../../core/random.ts';
import type { Card } from '../../../../games/mission007/cards.ts';
import { ONSET_MS, SPEECH_HOLD_MS } from '../../../../games/mission007/clock.ts';
import {
  arrivalAt,
  callFor,
  limitFor,
  nextCard,
  type PlayedRun,
  type Situation,
} from '../../../../games/mission007/training.ts';
import type { Word } from '../../../../games/mission007/types.ts';
import { playTones } from '../../../platform/sound.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { announce } from '../../../ui/announce.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useChange } from '../../../ui/change.ts';
import { classes } from '../../../ui/classes.ts';
import { useStable } from '../../../ui/stable.ts';
import { TableBar } from '../../../ui/TableBar.tsx';
import { useRuleTexts } from '../rules/texts.ts';
import { useCallEntry } from '../table/call-entry.ts';
import { SOUNDS } from '../table/events.ts';
import { Fuse } from '../table/Fuse.tsx';
import { Pad } from '../table/Pad.tsx';
import { Pile } from '../table/Pile.tsx';
import styles from '../table/Table.module.css';
import { loadVoice, speak } from '../table/voice.ts';
import { useWording } from '../table/wording.ts';
import { useSpokenRun } from './spoken-run.tsx';
import { useTrainingTexts } from './texts.ts';

/** Time to read about a kind of card that has not come before. */
const READING_MS = 2500;
const SILENCE_MS = 1000;

const random = secureRandom(crypto);
const now = () => performance.now();

export interface EndedRun extends PlayedRun {
  /** The words of the slip, or null if none came in time. */
  readonly said: readonly Word[] | null;
}

interface RunProps {
  readonly drill: Situation | null;
  readonly slowness: number;
  /** Called once, however the run ends: by a slip, by Stop, or by leaving the page or the tab. */
  onEnd(run: EndedRun): void;
}

export function Run({ drill, slowness, onEnd }: RunProps) {
  const t = useTrainingTexts();
  const ruleText = useRuleTexts();
  const wording = useWording();
  const deal = (before: readonly Card[]) => ({
    cards: [...before, nextCard(before, random, drill)],
    since: now(),
  });
  const [{ cards, since }, setRun] = useState(() => deal([]));
  const [before, card] = [cards.slice(0, -1), itemAt(cards, -1)];
  const isNew = !drill && arrivalAt(before.length) !== undefined;
  const limitMs = limitFor(before.length, card, slowness) + (isNew ? READING_MS : 0);
  const waitMs =
    card === 'gun' ? Math.min(limitMs, SILENCE_MS * slowness + (isNew ? READING_MS : 0)) : limitMs;

  const hasEnded = useRef(false);
  const end = (run: EndedRun) => {
    if (!hasEnded.current) onEnd(run);
    hasEnded.current = true;
  };
  const stop = useStable(() => end({ cards: before, hasSlipped: false, said: null }));
  useEffect(() => {
    document.addEventListener('visibilitychange', stop);
    return () => {
      document.removeEventListener('visibilitychange', stop);
      stop();
    };
  }, [stop]);

  const judge = (said: readonly Word[] | null) => {
    const isRight = (said ?? []).join() === callFor(before, card).join();
    playTones(isRight ? SOUNDS.flip : SOUNDS.bad);
    if (isRight) setRun(deal(cards));
    else end({ cards, hasSlipped: true, said });
  };
  const entry = useCallEntry(`${cards.length}`, card, judge);
  const [begun, setBegun] = useState<{ cards: readonly Card[]; text: string } | null>(null);
  const tap = (word: Word) => {
    const words = entry.tap(word);
    if (!words) return;
    setBegun({ cards, text: wording.call(words) });
    speak([word], 0);
  };
  const spoken = useSpokenRun({
    dealt: cards.length,
    right: callFor(before, card),
    isInTime: () => now() <= since + limitMs + ONSET_MS,
    onCall: judge,
    onAdvice: (text) => setBegun({ cards, text }),
    onTrouble: stop,
  });
  // The time for the first card starts once the microphone has opened.
  useChange(spoken.isOpening, () => cards.length === 1 && setRun({ cards, since: now() }));
  const isWaiting = spoken.isOpening && cards.length === 1;
  const endsAt = isWaiting ? null : Math.max(since + waitMs, (spoken.begunAt ?? -Infinity) + SPEECH_HOLD_MS);
  const timeUp = useEffectEvent(() => judge(null));
  const name = wording.card(card);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the same kind of card is announced again
  useEffect(() => announce(name, { urgent: true }), [cards, name]);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setTimeout(timeUp, endsAt - now());
    return () => clearTimeout(timer);
  }, [endsAt]);
  useEffect(loadVoice, []);
  useWakeLock();

  return (
    <div className={styles.screen}>
      <TableBar
        controls={
          <>
            {spoken.button}
            <IconButton label={t('stop')} onClick={stop}>
              <X />
            </IconButton>
          </>
        }
      >
        {t(drill ? 'drill' : 'title')}
      </TableBar>
      <main className={classes(styles.live, styles.twoHalves)}>
        <div className={styles.stage}>
          <Pile card={card} size={cards.length} />
        </div>
        <p className={classes(styles.status, styles.wraps, isNew && styles.myStatus)}>
          {isNew ? ruleText(`card.${card}`) : begun?.cards === cards && begun.text}
        </p>
        <Fuse since={isWaiting ? null : since} limitMs={limitMs} now={now} urgent />
        <Pad words={[]} onWord={tap} />
      </main>
    </div>
  );
}
