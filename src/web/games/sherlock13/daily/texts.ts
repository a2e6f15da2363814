import { defineTexts } from '../../../locales/i18n.ts';

export const useDailyTexts = defineTexts('sherlock13-daily');
