import { defineTexts } from '../../locales/i18n.ts';

export const useClubTexts = defineTexts('club');
