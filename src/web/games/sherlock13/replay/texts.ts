import { defineTexts } from '../../../locales/i18n.ts';

export const useReplayTexts = defineTexts('sherlock13-replay');
