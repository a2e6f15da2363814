import { BookOpen, CalendarDays, NotebookPen, Tablet } from 'lucide-react';
import { defineTexts } from '../../locales/i18n.ts';
import type { GameEntry } from '../manifest.ts';
import { DailyStatus } from './daily/Status.tsx';
import Emblem from './Emblem.tsx';

const useTexts = defineTexts('sherlock13-entry', {
  en: {
    title: 'Sherlock 13',
    tagline: 'Ask, deduce, and name the culprit first.',
    facts: '2–4 players · 15 min',
    daily: { title: 'Daily case' },
    companion: { title: 'Clue sheet for the boxed game', text: 'Note the answers at a real table' },
    pass: { title: 'Pass one device', text: 'A tablet for the whole table' },
    rules: { title: 'Rules', text: 'With a worked example' },
  },
  ko: {
    title: '셜록 13',
    tagline: '묻고 추리해서 범인을 먼저 찾아요.',
    facts: '2–4명 · 15분',
    daily: { title: '오늘의 사건' },
    companion: { title: '실물 게임용 단서 시트', text: '보드게임을 하면서 대답을 기록해요' },
    pass: { title: '기기 하나로 돌려 하기', text: '태블릿 한 대로 다 같이' },
    rules: { title: '규칙', text: '풀이 예시와 함께' },
  },
});

const PAGES = [
  ['daily', CalendarDays],
  ['companion', NotebookPen],
  ['pass', Tablet],
  ['rules', BookOpen],
] as const;

export const entry: GameEntry = {
  Emblem,
  solo: { options: { players: 3 }, settings: { help: 'hints' } },
  room: { options: { players: 2 } },
  describe(language) {
    const t = useTexts.in(language);
    return {
      title: t('title'),
      tagline: t('tagline'),
      facts: t('facts'),
      links: PAGES.map(([page, Icon]) => ({
        to: `/sherlock13/${page}`,
        icon: <Icon />,
        title: t(`${page}.title`),
        text: page === 'daily' ? <DailyStatus /> : t(`${page}.text`),
      })),
    };
  },
};
