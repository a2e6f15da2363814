import { defineTexts } from '../../locales/i18n.ts';

export const useTournamentTexts = defineTexts('tournament');
