import { defineTexts } from '../../../locales/i18n.ts';

export const useRuleTexts = defineTexts('mission007', 'rules');
