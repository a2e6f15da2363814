import { useStore } from '@nanostores/react';
import { Flame, Share2 } from 'lucide-react';
import { useState } from 'react';
import { linkTo } from '../../../app/server.ts';
import { shareText } from '../../../platform/share.ts';
import { Section } from '../../../ui/Article.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { toast } from '../../../ui/toast.ts';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { Proof } from '../replay/Replay.tsx';
import styles from '../table/Table.module.css';
import { type CaseProps, TodayLink } from './case.tsx';
import { MoreCases, stars } from './MoreCases.tsx';
import { countsForStreak, streakOn } from './results.ts';
import { useStatusTexts } from './Status.tsx';
import { results } from './store.ts';
import { useDailyTexts } from './texts.ts';

export function Solved({ puzzle: { notes, culprit, grade }, title, date, names, today, result }: CaseProps) {
  const t = useDailyTexts();
  const status = useStatusTexts();
  const { wrong, hints } = result;
  const streak = streakOn(today, useStore(results));
  const [unshared, setUnshared] = useState('');
  const share = async () => {
    const { url, isLocal } = linkTo(`/#/sherlock13/daily/${date}`);
    const marks = `${'💡'.repeat(hints)}${'❌'.repeat(wrong.length)}✅`;
    const text = [
      `Parlour · ${t('title')} ${date}`,
      `${stars(grade)} ${marks}`,
      streak > 1 && `🔥 ${status('streak', { count: streak })}`,
      !isLocal && url,
    ]
      .filter(Boolean)
      .join('\n');
    const outcome = await shareText(text);
    if (outcome === 'copied') toast(t('copied'));
    if (outcome === 'failed') setUnshared(text);
  };
  return (
    <Page title={title} className="stack loose">
      <div className={styles.confirm}>
        <Card suspect={culprit} className={styles.unmasked} />
        <div>
          <h2>{t('solved', { name: useNames().suspect(culprit) })}</h2>
          <p>{t('tally', { wrong: wrong.length, hints })}</p>
          {date && streak > 0 && (
            <p>
              <Flame size={16} /> {status('streak', { count: streak })}
            </p>
          )}
        </div>
      </div>
      {date && !countsForStreak(date, result) && <p>{t('late')}</p>}
      {date && date > today && <p>{t('early')}</p>}
      {date && date !== today && <TodayLink />}
      {date && (
        <Button variant="primary" icon={<Share2 />} onClick={share}>
          {t('share')}
        </Button>
      )}
      {unshared && <p>{unshared}</p>}
      <Section title={t('proof')}>
        <Proof notes={notes} culprit={culprit} names={names} />
      </Section>
      <MoreCases />
    </Page>
  );
}
