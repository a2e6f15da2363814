import { defineTexts } from '../../locales/i18n.ts';

export const usePartyTexts = defineTexts('party');
