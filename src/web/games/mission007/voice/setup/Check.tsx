import { useStore } from '@nanostores/react';
import { RotateCcw, Check as Tick } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../ui/Button.tsx';
import { useWording } from '../../table/wording.ts';
import type { Trouble } from '../session.ts';
import { storedVoiceprint } from '../stores.ts';
import { useCue, useSession } from '../use-session.ts';
import { taughtWordOf } from '../words.ts';
import { Board } from './Board.tsx';
import { useSetupTexts } from './texts.ts';

/** More pairs than this are not a matter of one or two words. */
const MOST_PAIRS_NAMED = 3;

interface CheckProps {
  onAgain(): void;
  onDone(): void;
  onTrouble(trouble: Trouble): void;
}

/** Says which words sound alike, and shows what Parlour makes of anything that the player says. */
export function Check({ onAgain, onDone, onTrouble }: CheckProps) {
  const t = useSetupTexts();
  const wording = useWording();
  const voiceprint = useStore(storedVoiceprint);
  const alike = voiceprint?.alike ?? [];
  const nameOf = (word: string) => wording.word(taughtWordOf(word));
  const [heard, setHeard] = useState({ count: 0, caption: t('check.try'), word: '' });
  const show = (caption: string, word: string) => setHeard({ count: heard.count + 1, caption, word });
  const session = useSession(voiceprint !== null, {
    onTrouble,
    onReport(report) {
      if (report.type === 'call') show(t('check.heard'), report.words.map(nameOf).join());
      if (report.type === 'no-call' && report.why !== 'noise') show(t(`check.${report.why}`), '?');
    },
  });
  useCue(session, 'check', () => ({ id: 'check', type: 'identify' }));
  const pairs = alike.map(([one, other]) => t('check.pair', { one: nameOf(one), other: nameOf(other) }));
  const warning =
    alike.length > MOST_PAIRS_NAMED ? t('check.manyAlike') : t('check.alike', { pairs: pairs.join(', ') });
  return (
    <div className="stack tight">
      <p data-check>{alike.length === 0 ? t('check.distinct') : <strong>{warning}</strong>}</p>
      {alike.length > 0 && <p className="soft">{t('check.otherWay')}</p>}
      <Board isOpen={session !== null} caption={heard.caption} wordKey={heard.count} word={heard.word} />
      <Button size="large" variant="primary" icon={<Tick />} onClick={onDone}>
        {t('done')}
      </Button>
      <Button size="small" icon={<RotateCcw />} onClick={onAgain}>
        {t('again')}
      </Button>
    </div>
  );
}
