import { useStore } from '@nanostores/react';
import { defineTexts } from '../../../locales/i18n.ts';
import { useDateText, useToday } from './calendar.ts';
import { streakOn } from './results.ts';
import { results } from './store.ts';

// These are apart from the page's texts, which the first page does not load.
export const useStatusTexts = defineTexts('app', 'daily');

/** The line under the daily case's link on the first page. */
export function DailyStatus() {
  const t = useStatusTexts();
  const today = useToday();
  const all = useStore(results);
  const streak = streakOn(today, all);
  const state = all[today]?.solvedOn ? 'done' : streak > 0 ? 'open' : 'about';
  return [useDateText()(today), t(state), streak > 0 && t('streak', { count: streak })]
    .filter(Boolean)
    .join(' · ');
}
