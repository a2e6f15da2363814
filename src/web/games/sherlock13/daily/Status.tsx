import { defineTexts } from '../../../locales/i18n.ts';
import { useValue } from '../../../platform/observable.ts';
import { useDateText, useToday } from './calendar.ts';
import { streakOn } from './results.ts';
import { results } from './store.ts';

// These are apart from the page's texts, which the first page does not load.
export const useStatusTexts = defineTexts('sherlock13-daily-status', {
  en: {
    about: 'One puzzle a day, the same for everyone',
    done: 'Solved',
    open: 'Unsolved',
    streak_one: '{{count}} day in a row',
    streak_other: '{{count}} days in a row',
  },
  ko: {
    about: '하루 한 문제, 모두에게 같은 사건',
    done: '해결',
    open: '미해결',
    streak_other: '{{count}}일 연속',
  },
});

/** The line under the daily case's link on the first page. */
export function DailyStatus() {
  const t = useStatusTexts();
  const today = useToday();
  const all = useValue(results);
  const streak = streakOn(today, all);
  const state = all[today]?.solvedOn ? 'done' : streak > 0 ? 'open' : 'about';
  return [useDateText()(today), t(state), streak > 0 && t('streak', { count: streak })]
    .filter(Boolean)
    .join(' · ');
}
