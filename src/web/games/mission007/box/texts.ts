import { defineTexts } from '../../../locales/i18n.ts';

export const useBoxTexts = defineTexts('mission007-guide', 'helpers');
