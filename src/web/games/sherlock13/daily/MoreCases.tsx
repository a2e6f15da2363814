import { Check, Search } from 'lucide-react';
import { range } from '../../../../core/lists.ts';
import { GRADES, gradeOn } from '../../../../games/sherlock13/cases.ts';
import { Section } from '../../../kit/Article.tsx';
import { Chip } from '../../../kit/Chip.tsx';
import forms from '../../../kit/forms.module.css';
import { LinkList } from '../../../kit/LinkList.tsx';
import { useLanguage } from '../../../kit/language.ts';
import { navigate } from '../../../kit/navigation.ts';
import { useValue } from '../../../kit/observable.ts';
import { randomToken } from '../../../kit/random.ts';
import { daysBefore, isPublished, results, today, UNTRIED } from './results.ts';
import { useDailyTexts } from './texts.ts';

export const stars = (grade: number): string => '★'.repeat(grade + 1) + '☆'.repeat(GRADES.length - grade - 1);

export function useDateText(): (date: string) => string {
  const format = new Intl.DateTimeFormat(useLanguage(), {
    month: 'short',
    day: 'numeric',
    weekday: 'short',
    timeZone: 'UTC',
  });
  return (date) => format.format(Date.parse(date));
}

function practise(grade: number): void {
  results.update((all) => ({ ...all, practice: UNTRIED }));
  navigate(`/sherlock13/daily/practice/${grade}/${randomToken().slice(0, 8)}`);
}

export function MoreCases() {
  const t = useDailyTexts();
  const dateText = useDateText();
  const all = useValue(results);
  const links = range(7).map((days) => {
    const date = daysBefore(today(), days);
    const isSolved = all[date]?.solvedOn;
    return {
      to: `/sherlock13/daily/${date}`,
      icon: isSolved ? <Check /> : <Search />,
      title: dateText(date),
      text: `${stars(gradeOn(date))} · ${t(isSolved ? 'done' : 'open')}`,
    };
  });
  return (
    <div className="stack">
      <Section title={t('another')}>
        <div className="row">
          {range(GRADES.length).map((grade) => (
            <Chip
              key={grade}
              aria-label={t('grade', { grade: grade + 1, grades: GRADES.length })}
              onClick={() => practise(grade)}
            >
              {grade + 1}★
            </Chip>
          ))}
        </div>
      </Section>
      <Section title={t('past')}>
        <LinkList links={links} />
        <label className={forms.textRow}>
          {t('date')}
          <input
            type="date"
            max={today()}
            onChange={({ target: { value } }) =>
              value >= '2000' && isPublished(value) && navigate(`/sherlock13/daily/${value}`)
            }
          />
        </label>
      </Section>
    </div>
  );
}
