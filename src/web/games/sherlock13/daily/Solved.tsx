import { Flame } from 'lucide-react';
import { useStatusTexts } from '../../../features/daily/DailyStatus.tsx';
import { ShareDay } from '../../../features/daily/ShareDay.tsx';
import { Section } from '../../../ui/Article.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { Proof } from '../sheet/Proof.tsx';
import styles from '../table/Table.module.css';
import { type CaseProps, TodayLink, YesterdayLink } from './case.tsx';
import { MoreCases, stars } from './MoreCases.tsx';
import { countsForStreak, streakOn } from './results.ts';
import { days } from './store.ts';
import { useDailyTexts } from './texts.ts';

export function Solved({ puzzle: { notes, culprit, grade }, title, date, names, today, result }: CaseProps) {
  const t = useDailyTexts();
  const status = useStatusTexts();
  const { wrong, hints } = result;
  const streak = streakOn(today, days.useAll());
  return (
    <Page title={title} className="stack loose">
      <div className={styles.confirm}>
        <Card suspect={culprit} />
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
      {date && (date === today ? <YesterdayLink /> : <TodayLink />)}
      {date && (
        <ShareDay
          route={`/sherlock13/daily/${date}`}
          heading={`${t('title')} ${date}`}
          marks={`${stars(grade)} ${'💡'.repeat(hints)}${'❌'.repeat(wrong.length)}✅`}
          streak={streak}
        />
      )}
      <Section title={t('proof')}>
        <Proof notes={notes} culprit={culprit} names={names} unnumbered />
      </Section>
      <MoreCases />
    </Page>
  );
}
