import { defineTexts } from '../../locales/i18n.ts';

export const useTabletTexts = defineTexts('tablet');
