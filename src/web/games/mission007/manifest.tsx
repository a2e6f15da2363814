import { BookOpen, Megaphone, Timer } from 'lucide-react';
import { defineTexts } from '../../locales/i18n.ts';
import type { GameEntry } from '../manifest.ts';
import Emblem from './Emblem.tsx';

const useTexts = defineTexts('mission007-entry', {
  en: {
    title: 'Mission 007',
    tagline: 'Count to seven and back. Don’t slip.',
    facts: '2–6 players · 15 min',
    aloud: { title: 'Aloud, on one device', text: 'Lay it flat, flip and shout' },
    train: { title: 'Training', text: 'It speeds up until you slip' },
    rules: { title: 'Rules', text: 'With a counted round' },
  },
  ko: {
    title: '미션 007',
    tagline: '7까지 갔다가 거꾸로. 틀리면 벌칙!',
    facts: '2–6명 · 15분',
    aloud: { title: '기기 하나로 소리 내어 하기', text: '가운데 놓고 뒤집고 외쳐요' },
    train: { title: '훈련', text: '틀릴 때까지 점점 빨라져요' },
    rules: { title: '규칙', text: '한 라운드 예시와 함께' },
  },
});

const PAGES = [
  ['aloud', Megaphone],
  ['train', Timer],
  ['rules', BookOpen],
] as const;

export const entry: GameEntry = {
  Emblem,
  solo: { options: { players: 3, cardsEach: 15 } },
  room: { options: { players: 2 } },
  describe(language) {
    const t = useTexts.in(language);
    return {
      title: t('title'),
      tagline: t('tagline'),
      facts: t('facts'),
      links: PAGES.map(([page, Icon]) => ({
        to: `/mission007/${page}`,
        icon: <Icon />,
        title: t(`${page}.title`),
        text: t(`${page}.text`),
      })),
    };
  },
};
