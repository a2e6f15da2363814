import { defineTexts } from '../locales/i18n.ts';

export const useHomeTexts = defineTexts('app', 'home');
