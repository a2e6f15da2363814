import { defineTexts } from '../../locales/i18n.ts';

export const useTexts = defineTexts('mission007', 'game');
