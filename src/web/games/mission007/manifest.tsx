import { Mic, Timer } from 'lucide-react';
import type { Mission007 } from '../../../games/mission007/types.ts';
import { defineManifest } from '../../game-api/manifest.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { lazyScreen } from '../../ui/lazy-screen.ts';
import { Status } from './daily/Status.tsx';
import Emblem from './Emblem.tsx';

const useTexts = defineTexts('app', 'mission007');

const PAGES = [
  ['voice', Mic],
  ['train', Timer],
] as const;

export const manifest = defineManifest<Mission007>({
  Emblem,
  DailyStatus: Status,
  sharedPage: 'aloud',
  solo: { options: { players: 3, cardsEach: 10 } },
  room: { options: { players: 2, cardsEach: 10 } },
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
  pages: {
    guide: lazyScreen(() => import('./pages/guide.tsx')),
    box: lazyScreen(() => import('./pages/box.tsx')),
    learn: lazyScreen(() => import('./pages/learn.tsx')),
    rules: lazyScreen(() => import('./pages/rules.tsx')),
    daily: lazyScreen(() => import('./pages/daily.tsx')),
    aloud: lazyScreen(() => import('./pages/aloud.tsx')),
    voice: lazyScreen(() => import('./pages/voice.tsx')),
    train: lazyScreen(() => import('./pages/train.tsx')),
  },
  Replay: lazyScreen(() => import('./replay/Replay.tsx')),
  loadUi: () => import('./ui.ts'),
  loadGuide: () => import('./guide/guide.tsx'),
  loadProfile: () => import('./profile.ts'),
});
