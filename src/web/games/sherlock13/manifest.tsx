import { NotebookPen, Puzzle } from 'lucide-react';
import type { Sherlock13 } from '../../../games/sherlock13/types.ts';
import { defineManifest } from '../../game-api/manifest.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { lazyScreen } from '../../ui/lazy-screen.ts';
import { Status } from './daily/Status.tsx';
import Emblem from './Emblem.tsx';

const useTexts = defineTexts('app', 'sherlock13');

const PAGES = [
  ['puzzles', Puzzle],
  ['companion', NotebookPen],
] as const;

export const manifest = defineManifest<Sherlock13>({
  Emblem,
  DailyStatus: Status,
  sharedPage: 'pass',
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
    puzzles: lazyScreen(() => import('./pages/puzzles.tsx')),
    companion: lazyScreen(() => import('./pages/companion.tsx')),
    retry: lazyScreen(() => import('./pages/retry.tsx')),
    pass: lazyScreen(() => import('./pages/pass.tsx')),
  },
  Progress: lazyScreen(() => import('./progress/Progress.tsx')),
  Replay: lazyScreen(() => import('./review/Review.tsx')),
  loadUi: () => import('./ui.ts'),
  loadGuide: () => import('./guide/guide.tsx'),
  loadProfile: () => import('./profile.ts'),
  loadPrintables: () => import('./paper.tsx'),
});
