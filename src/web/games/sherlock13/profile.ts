import { defineTexts } from '../../locales/i18n.ts';
import type { GameProfile } from '../../player/profile-part.ts';

import { days } from './daily/store.ts';
import { accuracyPart } from './progress/accuracy.ts';
import { bestStreakPart } from './puzzles/store.ts';

export { days };

const texts = defineTexts('history', 'sherlock13');

export const parts: GameProfile['parts'] = [accuracyPart, bestStreakPart];

const MOST_HINTS = 12;

export const marksOn: GameProfile['marksOn'] = async (date) => {
  await days.load();
  const { solvedOn, hints = 0, wrong = [] } = days.get()[date] ?? {};
  return solvedOn ? `${'💡'.repeat(Math.min(hints, MOST_HINTS))}${'❌'.repeat(wrong.length)}✅` : null;
};

export const variantOf: GameProfile['variantOf'] = (options, language) => [
  texts.in(language)(Object(options).expert ? 'expert' : 'basic'),
];
