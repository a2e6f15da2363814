import { defineTexts } from '../../../locales/i18n.ts';

export const useTrainingTexts = defineTexts('mission007-training');
