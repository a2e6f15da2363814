import { defineTexts } from '../../../locales/i18n.ts';

export const useReviewTexts = defineTexts('sherlock13-review');
