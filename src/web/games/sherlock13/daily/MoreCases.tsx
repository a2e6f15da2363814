import { useStore } from '@nanostores/react';
import { Check, Search } from 'lucide-react';
import { range } from '../../../../core/lists.ts';
import { GRADES, gradeOn } from '../../../../games/sherlock13/cases.ts';
import { navigate } from '../../../platform/navigation.ts';
import { randomToken } from '../../../platform/random.ts';
import { Section } from '../../../ui/Article.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import forms from '../../../ui/forms.module.css';
import { LinkList } from '../../../ui/LinkList.tsx';
import { useDateText, useToday } from './calendar.ts';
import { daysBefore, isDate } from './dates.ts';
import { useStatusTexts } from './Status.tsx';
import { results } from './store.ts';
import { useDailyTexts } from './texts.ts';

export const stars = (grade: number): string => '★'.repeat(grade + 1) + '☆'.repeat(GRADES.length - grade - 1);

function practise(grade: number): void {
  navigate(`/sherlock13/daily/practice/${grade}/${randomToken().slice(0, 8)}`);
}

export function MoreCases() {
  const t = useDailyTexts();
  const dateText = useDateText();
  const status = useStatusTexts();
  const today = useToday();
  const all = useStore(results);
  const links = range(7).map((days) => {
    const date = daysBefore(today, days);
    const isSolved = all[date]?.solvedOn;
    return {
      to: `/sherlock13/daily/${date}`,
      icon: isSolved ? <Check /> : <Search />,
      title: dateText(date),
      text: `${stars(gradeOn(date))} · ${status(isSolved ? 'done' : 'open')}`,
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
            max={today}
            onChange={({ target: { value } }) =>
              value >= '2000' && value <= today && isDate(value) && navigate(`/sherlock13/daily/${value}`)
            }
          />
        </label>
      </Section>
    </div>
  );
}
