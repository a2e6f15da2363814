import { defineTexts } from '../../../locales/i18n.ts';

export const useAnalysisTexts = defineTexts('sherlock13-analysis');
