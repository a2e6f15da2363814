import { defineTexts } from '../../../../locales/i18n.ts';

export const useSetupTexts = defineTexts('mission007-voice');
