import { defineTexts } from '../../locales/i18n.ts';

export const useStorageTexts = defineTexts('app', 'storage');
