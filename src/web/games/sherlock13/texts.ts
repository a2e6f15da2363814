import { defineTexts } from '../../locales/i18n.ts';

export const useTexts = defineTexts('sherlock13', 'game');
