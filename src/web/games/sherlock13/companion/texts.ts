import { defineTexts } from '../../../locales/i18n.ts';

export const useCompanionTexts = defineTexts('sherlock13-companion');
