import { merged, progressSchema } from '../../../games/mission007/training.ts';
import type { Options } from '../../../games/mission007/types.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { definePart, type GameProfile } from '../../player/profile-part.ts';
import { days } from './daily/attempts.ts';
import { training } from './training/store.ts';

export { days };

const texts = defineTexts('history', 'mission007');

export const parts = [definePart('mission007-training', training, progressSchema, merged)];

const MOST_MARKS = 20;

export const marksOn: GameProfile['marksOn'] = async (date) => {
  await days.load();
  const { outcome } = days.get()[date] ?? {};
  if (!outcome) return null;
  const piles = outcome.piles.slice(-MOST_MARKS).map((isOwn) => (isOwn ? '🟥' : '🟩'));
  return `${piles.join('')}${outcome.cardsLeft === 0 ? '🏆' : `🏁 ${outcome.cardsLeft}`}`;
};

export const variantOf: GameProfile['variantOf'] = (options, language) => {
  const t = texts.in(language);
  const { judge, cardsEach, customWord }: Partial<Options> = options;
  return [
    t(judge === 'aloud' || judge === 'referee' ? judge : 'table'),
    typeof cardsEach === 'number' ? t('cardsEach', { count: cardsEach }) : t('wholeDeck'),
    ...(customWord ? [t('customWord')] : []),
  ];
};
