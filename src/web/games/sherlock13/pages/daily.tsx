import { CalendarDays, Flame, Gavel, Share2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useParams } from 'wouter';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { type Case, dailyCase, GRADES, makeCase } from '../../../../games/sherlock13/cases.ts';
import { Section } from '../../../kit/Article.tsx';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { useLanguage } from '../../../kit/language.ts';
import { useValue } from '../../../kit/observable.ts';
import { BackLink, Page, useTitle } from '../../../kit/Page.tsx';
import { shareText } from '../../../kit/share.ts';
import { TableBar } from '../../../kit/TableBar.tsx';
import { toast } from '../../../kit/toast.ts';
import { NotFound } from '../../../Recovery.tsx';
import { botNames } from '../../../room/handle.ts';
import { linkTo } from '../../../server.ts';
import { Card } from '../art/Card.tsx';
import { MoreCases, stars, useDateText } from '../daily/MoreCases.tsx';
import { type CaseResult, isPublished, results, streakOn, today, UNTRIED } from '../daily/results.ts';
import { useDailyTexts } from '../daily/texts.ts';
import { useNames } from '../names.ts';
import { Proof } from '../replay/Replay.tsx';
import desk from '../sheet/Desk.module.css';
import { Desk } from '../sheet/Desk.tsx';
import { INNOCENT, useMarks } from '../sheet/marks.ts';
import { Hand } from '../table/Hand.tsx';
import styles from '../table/Table.module.css';
import { useTexts } from '../texts.ts';

interface CaseProps {
  readonly puzzle: Case;
  readonly title: string;
  /** Null for practice. */
  readonly date: string | null;
  readonly names: readonly string[];
  readonly result: CaseResult;
}

function Solved({
  puzzle: { notes, culprit, grade },
  title,
  date,
  names,
  result: { wrong, hints },
}: CaseProps) {
  const t = useDailyTexts();
  const streak = streakOn(today(), useValue(results));
  const [unshared, setUnshared] = useState('');
  const share = async () => {
    const { url, isLocal } = linkTo(`/#/sherlock13/daily/${date}`);
    const marks = `${'💡'.repeat(hints)}${'❌'.repeat(wrong.length)}✅`;
    const text = [
      `Parlour · ${t('title')} ${date}`,
      `${stars(grade)} ${marks}`,
      streak > 1 && `🔥 ${t('streak', { count: streak })}`,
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
              <Flame size={16} /> {t('streak', { count: streak })}
            </p>
          )}
        </div>
      </div>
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

function Unsolved({
  puzzle: { notes, culprit, grade },
  title,
  date,
  names,
  result,
  id,
}: CaseProps & { readonly id: string }) {
  const t = useDailyTexts();
  const table = useTexts();
  const words = useNames();
  const marks = useMarks(`case/${id}`);
  const [browsing, setBrowsing] = useState(false);
  const save = (change: Partial<CaseResult>) =>
    results.update((all) => ({ ...all, [date ?? 'practice']: { ...result, ...change } }));
  const accuse = (suspect: Suspect) => {
    if (suspect === culprit) return save({ solvedOn: today() });
    save({ wrong: [...new Set([...result.wrong, suspect])] });
    if (marks.of({ kind: 'suspect', suspect }) !== INNOCENT)
      marks.toggle({ kind: 'suspect', suspect }, INNOCENT);
    return toast(t('wrong', { name: words.short(suspect) }));
  };
  useTitle(title);
  return (
    <div className={desk.screen}>
      <TableBar
        controls={
          <IconButton label={t('more')} onClick={() => setBrowsing(true)}>
            <CalendarDays />
          </IconButton>
        }
      >
        <BackLink /> {title}
      </TableBar>
      <main className={styles.main}>
        <Desk
          data={notes}
          names={names}
          marks={marks}
          notes={notes}
          help="none"
          puzzle={{
            subject: { suspect: culprit },
            onStep: (step) => save({ hints: Math.max(result.hints, step + 1) }),
          }}
          news={
            <p className={desk.news}>
              <span className={desk.latest}>{t('task')}</span>
              <span role="img" aria-label={t('grade', { grade: grade + 1, grades: GRADES.length })}>
                {grade + 1}★
              </span>
            </p>
          }
          hand={<Hand cards={notes.hand} expert={false} />}
          actions={(spot, close) =>
            spot.kind === 'suspect' && (
              <Button
                size="small"
                variant="danger"
                icon={<Gavel />}
                data-move
                onClick={() => {
                  close();
                  accuse(spot.suspect);
                }}
              >
                {table('panel.accuse')}
              </Button>
            )
          }
        />
      </main>
      <Dialog open={browsing} title={t('more')} onClose={() => setBrowsing(false)}>
        <MoreCases />
      </Dialog>
    </div>
  );
}

/** `daily`, `daily/DATE`, or `daily/practice/GRADE/KEY`. */
export default function Daily() {
  const t = useDailyTexts();
  const dateText = useDateText();
  const [id] = useState(useParams()['*'] || today());
  const date = isPublished(id) ? id : null;
  const grade = Number(/^practice\/([0-6])\/\w+$/.exec(id)?.[1] ?? Number.NaN);
  const puzzle = useMemo(
    () => (date ? dailyCase(date) : grade >= 0 ? makeCase(id, grade) : null),
    [id, date, grade],
  );
  const names = [useTexts()('you'), ...botNames(useLanguage())];
  const result = useValue(results)[date ?? 'practice'] ?? UNTRIED;
  if (!puzzle) return <NotFound />;
  const title = !date ? t('practice') : date === today() ? t('title') : dateText(date);
  const props = { puzzle, title, date, names, result };
  return result.solvedOn ? <Solved {...props} /> : <Unsolved {...props} id={id} />;
}
