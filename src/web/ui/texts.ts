import { defineTexts } from '../locales/i18n.ts';

export const useControlTexts = defineTexts('app', 'controls');
