import { defineTexts } from '../../locales/i18n.ts';

export const useGuideTexts = defineTexts('guide');
