import { Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { itemAt } from '../../../../../core/lists.ts';
import type { Take } from '../../../../../hearing/matching.ts';
import { useWakeLock } from '../../../../platform/wake-lock.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useWording } from '../../table/wording.ts';
import type { Trouble } from '../session.ts';
import { TAUGHT_WORDS } from '../stores.ts';
import { useCue, useSession } from '../use-session.ts';
import { taughtWordOf } from '../words.ts';
import { Board } from './Board.tsx';
import styles from './Setup.module.css';
import { useSetupTexts } from './texts.ts';

/** Up, down and up again, as in a round, and then the rest. Every word comes three times, and never twice running. */
const PROMPTS = [...'12345678', ...'7654321', ...'2345678', 'cough', '1', 'cough', '8', 'cough'];
/** In frames. A longer take is several words. */
const LONGEST_TAKE = 130;
/** After this long with no word, the player is told that none has been heard. */
const PATIENCE_MS = 6000;

type Advice = 'faint' | 'slower' | 'silent';

/** Asks for each word in turn, and moves on as soon as it has been said. */
export function Prompts({ onTaught, onTrouble }: { onTaught(): void; onTrouble(trouble: Trouble): void }) {
  const t = useSetupTexts();
  const wording = useWording();
  const [takes, setTakes] = useState<readonly Take[]>([]);
  const [advice, setAdvice] = useState<Advice | null>(null);
  const prompt = PROMPTS[takes.length];
  const session = useSession(true, {
    onTrouble,
    onReport(report) {
      if (report.type === 'taught') onTaught();
      if (report.type === 'no-call') setAdvice('faint');
      if (report.type !== 'take' || report.cue !== `${takes.length}`) return;
      const isOneWord = report.take.length <= LONGEST_TAKE;
      setAdvice(isOneWord ? null : 'slower');
      if (isOneWord) setTakes([...takes, report.take]);
    },
  });
  useCue(session, prompt ? `${takes.length}` : null, () => ({ id: `${takes.length}`, type: 'collect' }));
  useWakeLock();
  useEffect(() => {
    if (!session) return;
    if (takes.length < PROMPTS.length) {
      const timer = setTimeout(setAdvice, PATIENCE_MS, 'silent');
      return () => clearTimeout(timer);
    }
    const takesOf = (word: string) => takes.filter((_, index) => itemAt(PROMPTS, index) === word);
    session.send({
      type: 'teach',
      takes: Object.fromEntries(TAUGHT_WORDS.map((word) => [word, takesOf(word)])),
    });
  }, [session, takes]);

  return (
    <div className="stack tight">
      <Board
        isOpen={session !== null}
        caption={t(prompt === 'cough' ? 'cough' : prompt ? 'say' : 'learning')}
        wordKey={takes.length}
        word={prompt ? wording.word(taughtWordOf(prompt)) : '…'}
      >
        <progress
          className={styles.progress}
          aria-label={t('progress')}
          value={takes.length}
          max={PROMPTS.length}
        />
      </Board>
      <p className={styles.advice} role="status">
        {t(`advice.${advice ?? 'usual'}`)}
      </p>
      <Button
        size="small"
        icon={<Undo2 />}
        disabled={takes.length === 0 || !prompt}
        onClick={() => setTakes(takes.slice(0, -1))}
      >
        {t('back')}
      </Button>
    </div>
  );
}
