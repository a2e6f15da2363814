import { defineTexts } from '../../../locales/i18n.ts';

export const useAloudTexts = defineTexts('mission007', 'aloud');
