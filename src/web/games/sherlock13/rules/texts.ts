import { defineTexts } from '../../../locales/i18n.ts';

export const useRuleTexts = defineTexts('sherlock13', 'rules');
