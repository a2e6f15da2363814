import { defineTexts } from '../../../locales/i18n.ts';

export const useVoiceTexts = defineTexts('mission007', 'voice');
