import { defineTexts } from '../../../locales/i18n.ts';

export const useTableTexts = defineTexts('mission007', 'table');
