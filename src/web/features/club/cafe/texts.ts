import { defineTexts } from '../../../locales/i18n.ts';

export const useCafeTexts = defineTexts('cafe');
